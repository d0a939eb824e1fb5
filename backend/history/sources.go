package history

import (
	"archive/zip"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/store"
)

// A source is one game to import, or one failure to report.
type source struct {
	name string
	read func() (record.Record, error)

	export *export // nil for a replay
	oldID  int     // in that export
}

// An opener opens a file, on the disk or in a zip.
type opener = func() (io.ReadCloser, error)

func onDisk(path string) opener { return func() (io.ReadCloser, error) { return os.Open(path) } }

// A finder expands paths into sources, so that the total is known at the start.
type finder struct {
	ctx      context.Context
	store    *store.Store
	sources  []source
	exports  []*export
	archives []io.Closer
}

func (f *finder) close() {
	for _, archive := range f.archives {
		_ = archive.Close() // it was only read
	}
}

func (f *finder) addFailure(name string, cause error) {
	f.sources = append(f.sources, source{name: name, read: func() (record.Record, error) {
		return record.Record{}, format.InFile(name, cause)
	}})
}

func (f *finder) addPath(path string) {
	switch info, err := os.Stat(path); {
	case err != nil:
		f.addFailure(path, err)
	case info.IsDir():
		f.addFolder(path)
	case !info.Mode().IsRegular(): // reading a pipe could wait for ever
		f.addFailure(path, i18n.New("format.notRegular"))
	case f.store.Holds(path):
		f.addFailure(path, errOwnFile)
	case isZip(path):
		f.addZip(path)
	default:
		f.addReplay(path, onDisk(path))
	}
}

func (f *finder) addFolder(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		f.addFailure(folder, err)
	}
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == manifestName && e.Type().IsRegular() }) {
		f.addUnzipped(folder)
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return e.Name() == manifestName || e.Name() == gamesFolder })
	}
	for _, entry := range entries {
		f.addEntry(filepath.Join(folder, entry.Name()), entry)
	}
}

// addEntry skips what is hidden, and links to folders, which can form a loop.
func (f *finder) addEntry(path string, entry fs.DirEntry) {
	if f.ctx.Err() == nil && !isHidden(entry.Name()) && !linksToFolder(entry, path) {
		f.addPath(path)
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

func (f *finder) addReplay(name string, open opener) {
	f.sources = append(f.sources, source{name: name, read: func() (record.Record, error) {
		content, err := open()
		if err != nil {
			return record.Record{}, format.InFile(name, err)
		}
		defer content.Close()
		file, err := format.Read(name, content)
		if err == nil && file.Kind != format.Replay {
			err = format.InFile(name, i18n.New("history.notReplay"))
		}
		return file.Record, err
	}})
}

func isZip(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false // reading it as a replay reports why
	}
	defer file.Close()
	var magic [4]byte
	_, err = io.ReadFull(file, magic[:])
	return err == nil && string(magic[:]) == "PK\x03\x04"
}

// addZip takes a zip without a manifest for a folder of replays. Nothing is
// unpacked to the disk, so the names inside it can do no harm.
func (f *finder) addZip(path string) {
	archive, err := zip.OpenReader(path)
	if err != nil {
		f.addFailure(path, i18n.New("history.badZip"))
		return
	}
	f.archives = append(f.archives, archive)
	var restored *export
	if i := slices.IndexFunc(archive.File, func(file *zip.File) bool { return file.Name == manifestName }); i >= 0 {
		if restored = f.addManifest(path, archive.File[i].Open); restored == nil {
			return
		}
	}
	for _, file := range archive.File {
		name := path + "/" + file.Name
		if id, isGame := gameID(file.Name); isGame && restored != nil {
			f.addGame(name, file.Open, restored, id)
		} else if file.Name != manifestName && !file.FileInfo().IsDir() && !isHidden(file.Name) {
			f.addReplay(name, file.Open)
		}
	}
}
