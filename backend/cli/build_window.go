//go:build (desktop || dev) && !bindings

package cli

const builtWithWindow, generatingBindings = true, false
