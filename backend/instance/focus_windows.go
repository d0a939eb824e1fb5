package instance

import "golang.org/x/sys/windows"

// passFocus lets the window come to the front, which Windows allows only to the
// process that the user has just started, and to those that it names.
func passFocus() (token string) {
	const anyProcess = 0xFFFFFFFF // ASFW_ANY
	// If this is refused, the window's button flashes in the taskbar instead.
	_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("AllowSetForegroundWindow").Call(anyProcess)
	return ""
}
