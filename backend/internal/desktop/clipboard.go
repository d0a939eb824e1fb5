package desktop

import wails "github.com/wailsapp/wails/v2/pkg/runtime"

// Copy puts text on the clipboard.
func (w *Window) Copy(text string) error { return wails.ClipboardSetText(w.handle(), text) }
