package history

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
)

// A file lies on the disk or in a zip, and is open only while it is being read.
type file struct {
	name string
	kind kind
	size int64
	open func() (io.ReadCloser, error)
	err  error // why it cannot be read, if that is known already
}

type kind int

const (
	plain kind = iota
	zipped
	database
)

// A lister expands paths into files.
type lister struct {
	ctx   context.Context
	store *store.Store
	files []file
}

func (l *lister) add(path string) {
	switch info, err := os.Stat(path); {
	case err != nil:
		l.fail(path, err)
	case info.IsDir():
		l.addFolder(path)
	case !info.Mode().IsRegular(): // reading a pipe could wait for ever
		l.fail(path, i18n.New("format.notRegular"))
	case l.store.Holds(path):
		l.fail(path, errOwnFile)
	default:
		l.files = append(l.files, file{name: path, kind: kindOf(path), size: info.Size(), open: func() (io.ReadCloser, error) { return os.Open(path) }})
	}
}

func (l *lister) fail(path string, cause error) {
	l.files = append(l.files, file{name: path, err: cause})
}

// addFolder skips what is hidden, and links to folders, which can form a loop.
func (l *lister) addFolder(folder string) {
	entries, err := os.ReadDir(folder)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		l.fail(folder, failed.Err) // with its path, InFile would blame it for being a folder
	}
	for _, entry := range entries {
		if path := filepath.Join(folder, entry.Name()); l.ctx.Err() == nil && !isHidden(path) && !linksToFolder(entry, path) {
			l.add(path)
		}
	}
}

func isHidden(name string) bool { return strings.HasPrefix(filepath.Base(name), ".") }

func linksToFolder(entry fs.DirEntry, path string) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func kindOf(path string) kind {
	switch {
	case isZip(path):
		return zipped
	case store.IsDatabase(path):
		return database
	}
	return plain
}

func hasExtension(name, extension string) bool {
	return strings.EqualFold(filepath.Ext(name), extension)
}
