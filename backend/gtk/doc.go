// Package gtk does for the Linux window what Wails has no call for. On other
// systems, and in a build with no window, it does nothing.
package gtk
