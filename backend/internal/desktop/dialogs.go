package desktop

import (
	"path/filepath"
	"runtime"

	wails "github.com/wailsapp/wails/v2/pkg/runtime"
)

// A Filter is a kind of file that a dialog offers. Its Pattern is as "*.avf;*.evf".
type Filter = wails.FileFilter

// ChooseFile asks for a file to open, and returns "" if none is chosen.
func (w *Window) ChooseFile(title string, filters []Filter) (string, error) {
	return wails.OpenFileDialog(w.handle(), openDialog(title, filters))
}

// ChooseFiles asks for any number of files to open.
func (w *Window) ChooseFiles(title string, filters []Filter) ([]string, error) {
	if hasGTK {
		return chooseFilesGTK(title, filters), nil
	}
	return wails.OpenMultipleFilesDialog(w.handle(), openDialog(title, filters))
}

// ChooseFolder asks for a folder, and returns "" if none is chosen.
func (w *Window) ChooseFolder(title string) (string, error) {
	return wails.OpenDirectoryDialog(w.handle(), openDialog(title, nil))
}

func openDialog(title string, filters []Filter) wails.OpenDialogOptions {
	if runtime.GOOS == "darwin" { // where no filter can mean "all files"
		filters = nil
	}
	return wails.OpenDialogOptions{Title: title, Filters: filters}
}

// ChooseWhereToSave suggests a file's name, and returns the path that is chosen, or "".
func (w *Window) ChooseWhereToSave(title, name string) (string, error) {
	pattern := "*" + filepath.Ext(name)
	return wails.SaveFileDialog(w.handle(), wails.SaveDialogOptions{
		Title: title, DefaultFilename: name, CanCreateDirectories: true,
		Filters: []Filter{{DisplayName: pattern, Pattern: pattern}},
	})
}
