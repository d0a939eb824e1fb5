// Package desktop is the native window, and what is reached through it: dialogs,
// the clipboard and the menu. It knows nothing of the game, and is the only
// package that calls the Wails runtime.
package desktop

import (
	"context"
	"runtime"
	"sync/atomic"

	"github.com/wailsapp/wails/v2/pkg/menu"
	wails "github.com/wailsapp/wails/v2/pkg/runtime"
)

// A Window is the one that Wails opens. Emit, SetMenu and Raise may come at any
// time, and the other methods only after Attach.
type Window struct {
	life     context.Context
	attached atomic.Pointer[context.Context]
}

// New returns a window that sends events until life ends.
func New(life context.Context) *Window { return &Window{life: life} }

// Attach takes the context by which Wails knows the window, once it has started.
func (w *Window) Attach(handle context.Context) { w.attached.Store(&handle) }

func (w *Window) handle() context.Context { return *w.attached.Load() }

func (w *Window) isOpen() bool { return w.attached.Load() != nil && w.life.Err() == nil }

// Emit sends an event to the frontend, if there is one.
func (w *Window) Emit(event string, data any) {
	if w.isOpen() {
		wails.EventsEmit(w.handle(), event, data)
	}
}

// SetMenu replaces the menu. On Linux, Wails cannot replace one that is showing,
// and trying breaks it, so there it stays until the next start.
func (w *Window) SetMenu(bar *menu.Menu) {
	if runtime.GOOS != "linux" && w.isOpen() {
		wails.MenuSetApplicationMenu(w.handle(), bar)
	}
}

// Quit closes the window, as its close button does.
func (w *Window) Quit() { wails.Quit(w.handle()) }
