//go:build linux && (desktop || dev) && !bindings

package desktop

/*
#include <glib.h>
#include <stdint.h>

extern gboolean runOnGTK(uintptr_t);

static inline void add_idle(uintptr_t work) { g_idle_add((GSourceFunc)runOnGTK, (gpointer)work); }
*/
import "C"

import "runtime/cgo"

// tellGTK has GTK's own thread do work, once the window exists. No other may call GTK.
func tellGTK(work func()) { C.add_idle(C.uintptr_t(cgo.NewHandle(work))) }

// askGTK is tellGTK with a wait for the answer.
func askGTK[T any](question func() T) T {
	answer := make(chan T, 1)
	tellGTK(func() { answer <- question() })
	return <-answer
}

//export runOnGTK
func runOnGTK(work C.uintptr_t) (again C.gboolean) {
	handle := cgo.Handle(work)
	defer handle.Delete()
	handle.Value().(func())()
	return C.FALSE
}
