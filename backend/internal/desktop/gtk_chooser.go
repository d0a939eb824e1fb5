//go:build linux && (desktop || dev) && !bindings

package desktop

/*
#include <gtk/gtk.h>
#include <stdlib.h>
*/
import "C"

import (
	"strings"
	"unsafe"
)

// chooseFilesGTK stands in for Wails' dialog, which drops all but the first 1,024 files.
func chooseFilesGTK(title string, filters []Filter) []string {
	return askGTK(func() (paths []string) {
		var texts cStrings
		defer texts.free()
		dialog := C.gtk_file_chooser_native_new(texts.add(title), gtkWindow(), C.GTK_FILE_CHOOSER_ACTION_OPEN, nil, nil)
		defer C.g_object_unref(C.gpointer(dialog))
		chooser := (*C.GtkFileChooser)(unsafe.Pointer(dialog))
		C.gtk_file_chooser_set_select_multiple(chooser, C.TRUE)
		for _, filter := range filters {
			kind := C.gtk_file_filter_new()
			C.gtk_file_filter_set_name(kind, texts.add(filter.DisplayName))
			for pattern := range strings.SplitSeq(filter.Pattern, ";") {
				C.gtk_file_filter_add_pattern(kind, texts.add(pattern))
			}
			C.gtk_file_chooser_add_filter(chooser, kind)
		}
		if C.gtk_native_dialog_run((*C.GtkNativeDialog)(unsafe.Pointer(dialog))) != C.GTK_RESPONSE_ACCEPT {
			return nil
		}
		chosen := C.gtk_file_chooser_get_filenames(chooser)
		defer C.g_slist_free_full(chosen, C.GDestroyNotify(C.g_free))
		for file := chosen; file != nil; file = file.next {
			paths = append(paths, C.GoString((*C.char)(file.data)))
		}
		return paths
	})
}

// cStrings are copies of strings for C, which are freed together.
type cStrings []*C.char

func (s *cStrings) add(text string) *C.char {
	copied := C.CString(text)
	*s = append(*s, copied)
	return copied
}

func (s *cStrings) free() {
	for _, copied := range *s {
		C.free(unsafe.Pointer(copied))
	}
}
