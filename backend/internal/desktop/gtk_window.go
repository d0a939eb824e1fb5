//go:build linux && (desktop || dev) && !bindings

package desktop

/*
#include <gtk/gtk.h>
#include <stdbool.h>
#include <stdlib.h>
#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/gdkwayland.h>
#endif
#ifdef GDK_WINDOWING_X11
#include <gdk/gdkx.h>
#endif

static bool on_wayland(void) { return g_str_equal(G_OBJECT_TYPE_NAME(gdk_display_get_default()), "GdkWaylandDisplay"); }

// A desktop gives the focus only for a recent act of the user's: Wayland wants the launcher's
// token, and X11 a time later than that of the last input to another window.
static void present(GtkWindow *window, const char *token) {
	if (!gtk_widget_get_mapped(GTK_WIDGET(window))) return;
	guint32 time = GDK_CURRENT_TIME;
#ifdef GDK_WINDOWING_WAYLAND
	if (on_wayland() && *token) gdk_wayland_display_set_startup_notification_id(gdk_display_get_default(), token);
#endif
#ifdef GDK_WINDOWING_X11
	if (GDK_IS_X11_DISPLAY(gdk_display_get_default())) time = gdk_x11_get_server_time(gtk_widget_get_window(GTK_WIDGET(window)));
#endif
	gtk_window_present_with_time(window, time);
	if (*token) gdk_notify_startup_complete_with_id(token); // which ends the launcher's busy pointer
}

static gint64 frame_asked_at; // 0 once the frame has come

static gboolean frame_came(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
	frame_asked_at = 0;
	return G_SOURCE_REMOVE;
}

// Asks for a frame, and returns how many microseconds the earliest such request has waited.
static gint64 wait_for_frame(GtkWindow *window) {
	if (frame_asked_at) return g_get_monotonic_time() - frame_asked_at;
	frame_asked_at = g_get_monotonic_time();
	gtk_widget_add_tick_callback(GTK_WIDGET(window), frame_came, NULL, NULL);
	gtk_widget_queue_draw_area(GTK_WIDGET(window), 0, 0, 1, 1);
	return 0;
}
*/
import "C"

import (
	"time"
	"unsafe"
)

const hasGTK = true

// ResizeGTK resizes the window from GTK's own thread. Wails does so from any
// other, which now and then freezes the window for good.
func ResizeGTK(width, height int) (handled bool) {
	tellGTK(func() { C.gtk_window_resize(gtkWindow(), C.int(width), C.int(height)) })
	return true
}

func raiseGTK(token string) {
	tellGTK(func() {
		text := C.CString(token)
		defer C.free(unsafe.Pointer(text))
		C.present(gtkWindow(), text)
	})
}

// longestFrame is far more than a window in view waits for its turn to draw.
const longestFrame = 400 * time.Millisecond

// starvedOfFrames is how a Wayland window learns that it is hidden: it is never
// told, but the compositor stops asking it to draw. Each call asks for a frame,
// and judges the request before it.
func starvedOfFrames() bool {
	return askGTK(func() bool {
		return bool(C.on_wayland()) && time.Duration(C.wait_for_frame(gtkWindow()))*time.Microsecond > longestFrame
	})
}
