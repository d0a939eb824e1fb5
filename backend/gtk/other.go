//go:build !linux || !(desktop || dev) || bindings

package gtk

// Prepare does nothing without GTK.
func Prepare() {}

// PreferDark does nothing without GTK.
func PreferDark(bool) {}
