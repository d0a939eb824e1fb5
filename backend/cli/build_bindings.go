//go:build bindings

package cli

// Wails generates its bindings by running main with no arguments, and needs it
// to reach the window even where there is no display.
const builtWithWindow, generatingBindings = true, true
