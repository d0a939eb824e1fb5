//go:build !linux || !(desktop || dev) || bindings

package desktop

const hasGTK = false

// PrepareGTK does nothing without GTK.
func PrepareGTK() {}

// PreferDarkGTK does nothing without GTK.
func PreferDarkGTK(bool) {}

// ResizeGTK leaves the window to Wails.
func ResizeGTK(_, _ int) (handled bool) { return false }

func raiseGTK(string)                          {}
func pastePictureGTK() []byte                  { return nil }
func starvedOfFrames() bool                    { return false }
func chooseFilesGTK(string, []Filter) []string { return nil }
