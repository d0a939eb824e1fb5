//go:build linux && (desktop || dev) && !bindings

package desktop

/*
#include <gtk/gtk.h>

// Returns the clipboard's content in one format, or NULL if its owner does not offer that.
static GtkSelectionData *clipboard_as(const char *format) {
	GtkClipboard *clipboard = gtk_clipboard_get(GDK_SELECTION_CLIPBOARD);
	GdkAtom target = gdk_atom_intern(format, FALSE);
	return gtk_clipboard_wait_is_target_available(clipboard, target) ? gtk_clipboard_wait_for_contents(clipboard, target) : NULL;
}
*/
import "C"

import "unsafe"

// pastePictureGTK takes the picture as its owner encoded it, so GTK decodes nothing.
func pastePictureGTK() []byte {
	return askGTK(func() []byte {
		var texts cStrings
		defer texts.free()
		for _, format := range []string{"image/png", "image/jpeg"} {
			if content := C.clipboard_as(texts.add(format)); content != nil {
				defer C.gtk_selection_data_free(content)
				return C.GoBytes(unsafe.Pointer(C.gtk_selection_data_get_data(content)), max(C.gtk_selection_data_get_length(content), 0))
			}
		}
		return nil
	})
}
