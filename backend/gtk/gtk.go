//go:build linux && (desktop || dev) && !bindings

package gtk

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>
#include <stdbool.h>

static void (*real_map)(GtkWidget *);

static void map_all_but_first(GtkWidget *window) {
	static gboolean skipped;
	if (skipped) real_map(window);
	skipped = TRUE;
}

static void skip_first_map(void) {
	GtkWidgetClass *windows = g_type_class_ref(GTK_TYPE_WINDOW);
	real_map = windows->map;
	windows->map = map_all_but_first;
}

static gboolean apply_dark(gpointer dark) {
	const char *property = "gtk-application-prefer-dark-theme";
	static gpointer before;
	if (dark == before) return G_SOURCE_REMOVE; // any change has GTK read its whole theme again
	before = dark;
	if (dark) g_object_set(gtk_settings_get_default(), property, TRUE, NULL);
	else gtk_settings_reset_property(gtk_settings_get_default(), property);
	return G_SOURCE_REMOVE;
}

static void prefer_dark(bool dark) { g_idle_add(apply_dark, GINT_TO_POINTER(dark)); }
*/
import "C"

import "os"

// Prepare comes before wails.Run.
func Prepare() {
	// Wails shows a window that starts hidden and then hides it, which would flash an empty frame.
	C.skip_first_map()

	// The game draws without the GPU, yet WebKit would take a tenth of a second to probe it.
	const noProbe = "WEBKIT_DISABLE_DMABUF_RENDERER"
	if _, chosen := os.LookupEnv(noProbe); !chosen {
		_ = os.Setenv(noProbe, "1") // only a bad name fails
	}
}

// PreferDark darkens the menu and the file dialogs, or leaves them to the desktop.
func PreferDark(dark bool) { C.prefer_dark(C.bool(dark)) }
