//go:build linux && (desktop || dev) && !bindings

package gtk

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>
#include <stdbool.h>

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

static gboolean apply_size(gpointer data) {
	GtkRequisition *size = data;
	if (first) gtk_window_resize(first, size->width, size->height);
	gtk_requisition_free(size);
	return G_SOURCE_REMOVE;
}

static void resize(int width, int height) {
	g_idle_add(apply_size, gtk_requisition_copy(&(GtkRequisition){width, height}));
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

// Resize resizes the window from GTK's own thread. Wails does so from any other,
// which now and then freezes the window for good.
func Resize(width, height int) (handled bool) {
	C.resize(C.int(width), C.int(height))
	return true
}

// PreferDark darkens the menu and the file dialogs, or leaves them to the desktop.
func PreferDark(dark bool) { C.prefer_dark(C.bool(dark)) }
