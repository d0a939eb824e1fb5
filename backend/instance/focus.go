//go:build !windows

package instance

import (
	"cmp"
	"os"
)

// passFocus returns the token with which this process was launched, since only
// that lets the window come to the front on Wayland.
func passFocus() (token string) {
	return cmp.Or(os.Getenv("XDG_ACTIVATION_TOKEN"), os.Getenv("DESKTOP_STARTUP_ID"))
}
