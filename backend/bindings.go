//go:build bindings

package backend

// GeneratingBindings is true while Wails runs the program only to read App's methods.
const GeneratingBindings = true
