package history

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/store"
)

// An export is one that is being imported.
type export struct {
	path   string
	backup store.Backup
	twins  map[store.Fingerprint]int // how many of its games so far had each
	newIDs map[int]int
}

// gameID reads the id from the name of a game in an export.
func gameID(name string) (id int, isGame bool) {
	_, err := fmt.Sscanf(name, gameName, &id)
	return id, err == nil
}

// addUnzipped adds an export that was unpacked, as some browsers do with a download.
func (f *finder) addUnzipped(folder string) {
	restored := f.addManifest(folder, onDisk(filepath.Join(folder, manifestName)))
	if restored == nil {
		return
	}
	games := filepath.Join(folder, gamesFolder)
	entries, err := os.ReadDir(games)
	if err != nil && restored.backup.Games > 0 {
		f.addFailure(games, err)
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return cmp.Compare(len(a.Name()), len(b.Name())) }) // by id
	for _, entry := range entries {
		path := filepath.Join(games, entry.Name())
		if id, isGame := gameID(gamesFolder + "/" + entry.Name()); isGame && entry.Type().IsRegular() {
			f.addGame(path, onDisk(path), restored, id)
		} else {
			f.addEntry(path, entry)
		}
	}
}

// addManifest returns nil for an export from a newer version. A damaged manifest
// is reported, and its games are still worth having.
func (f *finder) addManifest(path string, open opener) *export {
	m, err := readManifest(open)
	restored := &export{path, m.Backup, map[store.Fingerprint]int{}, map[int]int{}}
	switch {
	case m.Version > exportVersion:
		f.addFailure(path, i18n.New("history.newerExport"))
		return nil
	case err != nil:
		f.addFailure(path+"/"+manifestName, err)
	default:
		f.exports = append(f.exports, restored)
	}
	return restored
}

var errBadPart = i18n.New("history.badPart")

func readManifest(open opener) (m manifest, err error) {
	data, err := readPart(open)
	if err != nil {
		return m, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber() // a float64 would round large integers
	if decoder.Decode(&m) != nil {
		return m, errBadPart
	}
	return m, nil
}

func (f *finder) addGame(name string, open opener, from *export, id int) {
	f.sources = append(f.sources, source{name: name, export: from, oldID: id, read: func() (r record.Record, err error) {
		data, err := readPart(open)
		if err == nil {
			r, err = record.Unmarshal(data)
		}
		if err != nil {
			return r, format.InFile(name, err)
		}
		return r, nil
	}})
}

// maxPart is far more than the longest record or any real manifest takes.
const maxPart = 256 << 20

// readPart relies on package zip to check the checksum.
func readPart(open opener) ([]byte, error) {
	content, err := open()
	if os.IsPermission(err) {
		return nil, err
	} else if err != nil {
		return nil, errBadPart
	}
	defer content.Close()
	data, err := io.ReadAll(io.LimitReader(content, maxPart))
	if err != nil || len(data) == maxPart {
		return nil, errBadPart
	}
	return data, nil
}
