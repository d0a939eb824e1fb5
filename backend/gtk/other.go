//go:build !linux || !(desktop || dev) || bindings

package gtk

// Prepare does nothing without GTK.
func Prepare() {}

// Resize leaves the window to Wails.
func Resize(_, _ int) (handled bool) { return false }

// PreferDark does nothing without GTK.
func PreferDark(bool) {}
