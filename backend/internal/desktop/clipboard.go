package desktop

import (
	"encoding/hex"
	"errors"
	"os/exec"
	"regexp"
	"runtime"
	"syscall"

	wails "github.com/wailsapp/wails/v2/pkg/runtime"
)

// Copy puts text on the clipboard.
func (w *Window) Copy(text string) error { return wails.ClipboardSetText(w.handle(), text) }

// Paste returns the text on the clipboard, or "" if it holds none.
func (w *Window) Paste() (string, error) {
	text, err := wails.ClipboardGetText(w.handle())
	if errors.Is(err, syscall.Errno(0)) { // how Wails says "no text" on Windows
		return "", nil
	}
	return text, err
}

// PastePicture returns the picture on the clipboard as a file's bytes, or nil if it
// holds none. On Windows it finds none, since there the page can read it itself.
func (*Window) PastePicture() ([]byte, error) {
	if runtime.GOOS != "darwin" {
		return pastePictureGTK(), nil
	}
	// WKWebView would ask the player at every paste. The script prints «data PNGf89504E47…».
	printed, err := exec.Command("osascript", "-e", "try", "-e", "the clipboard as «class PNGf»", "-e", "end try").Output()
	digits := regexp.MustCompile(`data PNGf([[:xdigit:]]+)`).FindSubmatch(printed)
	if digits == nil {
		return nil, err
	}
	return hex.AppendDecode(nil, digits[1])
}
