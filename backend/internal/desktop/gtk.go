//go:build linux && (desktop || dev) && !bindings

package desktop

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>

static GtkWindow *first;
static void (*real_map)(GtkWidget *);

static void map_all_but_first(GtkWidget *window) {
	if (first) real_map(window);
	else first = GTK_WINDOW(window);
}

static void skip_first_map(void) {
	GtkWidgetClass *windows = g_type_class_ref(GTK_TYPE_WINDOW);
	real_map = windows->map;
	windows->map = map_all_but_first;
}

static GtkWindow *first_window(void) { return first; }
*/
import "C"

import (
	"os"

	"github.com/godbus/dbus/v5"
)

// PrepareGTK comes before wails.Run.
func PrepareGTK() {
	// Wails shows a window that starts hidden and then hides it, which would flash an empty frame.
	C.skip_first_map()

	// The game draws without the GPU, yet WebKit would take a tenth of a second to probe it.
	setUnlessChosen("WEBKIT_DISABLE_DMABUF_RENDERER", "1")

	// Wails insists on X11 unless the login session says otherwise, and panics if there is none.
	if os.Getenv("DISPLAY") == "" {
		setUnlessChosen("GDK_BACKEND", "wayland")
	}

	// Finding the bus may set a variable, which is unsafe once GTK is reading them.
	if bus, err := dbus.SessionBusPrivateNoAutoStartup(); err == nil {
		go followDarkStyle(bus)
	}
}

func setUnlessChosen(variable, value string) {
	if _, chosen := os.LookupEnv(variable); !chosen {
		_ = os.Setenv(variable, value) // only a bad name fails
	}
}

// gtkWindow returns the window that Wails made. It is for GTK's thread.
func gtkWindow() *C.GtkWindow { return C.first_window() }
