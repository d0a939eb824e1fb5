package desktop

import wails "github.com/wailsapp/wails/v2/pkg/runtime"

// Raise brings the window in front of the others, even if it is minimised. The
// token, which may be empty, is a launcher's proof that the user asked for that.
func (w *Window) Raise(token string) {
	switch {
	case hasGTK:
		raiseGTK(token)
	case w.isOpen():
		if wails.WindowIsMinimised(w.handle()) { // on Windows, this would also undo maximising
			wails.WindowUnminimise(w.handle())
		}
		wails.WindowShow(w.handle())
	}
}

// Hidden reports whether the window is out of sight. On Wayland, that shows only
// over several calls.
func (w *Window) Hidden() bool { return wails.WindowIsMinimised(w.handle()) || starvedOfFrames() }
