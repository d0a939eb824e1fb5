package desktop

import (
	"errors"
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
