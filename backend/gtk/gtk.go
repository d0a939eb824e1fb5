// Package gtk does for the Linux window what Wails has no call for. On other
// systems, and in a build with no window, it does nothing.
package gtk

import "minesweeper/backend/internal/desktop"

// Prepare comes before wails.Run.
func Prepare() { desktop.PrepareGTK() }

// Resize resizes the window, or reports that this is for Wails to do.
func Resize(width, height int) (handled bool) { return desktop.ResizeGTK(width, height) }

// PreferDark darkens the menu and the file dialogs, or leaves them to the desktop.
func PreferDark(dark bool) { desktop.PreferDarkGTK(dark) }
