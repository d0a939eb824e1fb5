package history

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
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

// An export is one that is being imported.
type export struct {
	path   string
	backup store.Backup
	twins  map[store.Fingerprint]int // how many of its games so far had each
	newIDs map[int]int
}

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
		f.addReplay(path, func() (io.ReadCloser, error) { return os.Open(path) })
	}
}

// addFolder skips what is hidden, and links to folders, which can form a loop.
func (f *finder) addFolder(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		f.addFailure(folder, err)
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if f.ctx.Err() == nil && !isHidden(entry.Name()) && !linksToFolder(entry, path) {
			f.addPath(path)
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

func (f *finder) addReplay(name string, open func() (io.ReadCloser, error)) {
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

var errBadZip = i18n.New("history.badZip")

// addZip takes a zip without a manifest for a folder of replays. Nothing is
// unpacked to the disk, so the names inside it can do no harm.
func (f *finder) addZip(path string) {
	archive, err := zip.OpenReader(path)
	if err != nil {
		f.addFailure(path, errBadZip)
		return
	}
	f.archives = append(f.archives, archive)
	var restored *export
	if i := slices.IndexFunc(archive.File, func(file *zip.File) bool { return file.Name == manifestName }); i >= 0 {
		if restored = f.addManifest(path, archive.File[i]); restored == nil {
			return
		}
	}
	for _, file := range archive.File {
		name, id := path+"/"+file.Name, 0
		if _, err := fmt.Sscanf(file.Name, gameName, &id); err == nil && restored != nil {
			f.sources = append(f.sources, source{name, func() (record.Record, error) { return readGame(name, file) }, restored, id})
		} else if file.Name != manifestName && !file.FileInfo().IsDir() && !isHidden(file.Name) {
			f.addReplay(name, file.Open)
		}
	}
}

// addManifest returns nil for an export from a newer version. A damaged manifest
// is reported, and its games are still worth having.
func (f *finder) addManifest(path string, file *zip.File) *export {
	m, err := readManifest(file)
	restored := &export{path, m.Backup, map[store.Fingerprint]int{}, map[int]int{}}
	switch {
	case m.Version > exportVersion:
		f.addFailure(path, i18n.New("history.newerExport"))
		return nil
	case err != nil:
		f.addFailure(path+"/"+file.Name, errBadZip)
	default:
		f.exports = append(f.exports, restored)
	}
	return restored
}

func readManifest(file *zip.File) (m manifest, err error) {
	data, err := unpack(file)
	if err != nil {
		return m, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber() // a float64 would round large integers
	err = decoder.Decode(&m)
	return m, err
}

func readGame(name string, file *zip.File) (r record.Record, err error) {
	data, err := unpack(file)
	if err == nil {
		r, err = record.Unmarshal(data)
	}
	if err != nil {
		return r, format.InFile(name, err)
	}
	return r, nil
}

// maxUnpacked is far more than the longest record or any real manifest takes.
const maxUnpacked = 256 << 20

// unpack relies on package zip to stop at the stated size and check the checksum.
func unpack(file *zip.File) ([]byte, error) {
	content, err := file.Open()
	if err != nil || file.UncompressedSize64 > maxUnpacked {
		return nil, errBadZip
	}
	defer content.Close()
	data, err := io.ReadAll(content)
	if err != nil {
		return nil, errBadZip
	}
	return data, nil
}
