package history

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"minesweeper/backend/controller"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/store"
)

// An export is one that is being imported: a folder, on the disk or at any depth in a zip.
type export struct {
	name     string
	within   file // its zip or database, if it has one
	manifest file
	games    []file
}

// gameID reads the id from the name of a game in an export.
func gameID(name string) (id int, isGame bool) {
	_, _ = fmt.Sscanf(filepath.Base(name), gameName, &id) // any other name differs below
	return id, filepath.Base(name) == fmt.Sprintf(gameName, id) && filepath.Base(filepath.Dir(name)) == gamesFolder
}

// findExports parts the files of exports from the rest. Games that have lost their
// manifest are still worth having.
func findExports(files []file, within file) (exports []*export, rest []file) {
	byName := map[string]*export{}
	in := func(name string) *export {
		if byName[name] == nil {
			byName[name] = &export{name: name, within: within, manifest: file{name: filepath.Join(name, manifestName), err: os.ErrNotExist}}
			exports = append(exports, byName[name])
		}
		return byName[name]
	}
	for _, f := range files {
		folder := filepath.Dir(f.name)
		if _, isGame := gameID(f.name); isGame {
			e := in(filepath.Dir(folder))
			e.games = append(e.games, f)
		} else if filepath.Base(f.name) == manifestName {
			in(folder).manifest = f
		} else {
			rest = append(rest, f)
		}
	}
	for _, e := range exports { // by id
		slices.SortFunc(e.games, func(a, b file) int { return cmp.Or(len(a.name)-len(b.name), cmp.Compare(a.name, b.name)) })
	}
	return exports, rest
}

// addExport merges an export, or only tries it if the player must be asked. One
// that would change nothing is not worth a question.
func (im *importer) addExport(e *export) error {
	trial := im.asks != nil && im.asks(cmp.Or(e.within.name, e.name))
	before := im.report
	if trial {
		im.report.Players = slices.Clone(before.Players)
	}
	merge := im.store.NewMerge(trial, controller.CheckSettings)
	read, err := im.merge(e, merge)
	waiting := trial && (merge.Changes.Adds() || merge.Changes.Settings)
	if waiting {
		before.Failed = im.report.Failed
		im.report = before
	}
	if read && (err == nil || !trial) {
		im.report.Restored = im.report.Restored || !trial
		im.report.Exports = append(im.report.Exports, ExportReport{File: e.name, Changes: merge.Changes, Waiting: waiting})
	}
	return err
}

// merge reads the manifest twice: its rows refer to the games, and are trusted only
// once all of it has been seen to be sound.
func (im *importer) merge(e *export, merge *store.Merge) (read bool, err error) {
	m, damage := readManifest(e.manifest, func(string, []json.RawMessage) error { return im.ctx.Err() })
	switch {
	case im.ctx.Err() != nil:
		return false, im.ctx.Err()
	case errors.Is(damage, errNewerExport):
		im.report.fail(e.name, damage)
		im.advance(len(e.games) + 1)
		return false, nil
	case damage != nil:
		im.report.fail(e.manifest.name, damage)
	case len(e.games) < m.Games:
		im.report.fail(e.name, i18n.New("history.missingGames", "count", m.Games-len(e.games), "games", m.Games))
	}
	err = im.addBatches(e.games, readGame, func(files []file, entries []store.Entry) ([]store.Added, error) {
		ids := make([]int, len(files))
		for i, f := range files {
			ids[i], _ = gameID(f.name)
		}
		return merge.AddGames(ids, entries)
	})
	if err == nil && damage == nil {
		err = cmp.Or(im.mergeRows(e, merge), im.mergeProgress(e, m, merge))
	}
	if e.manifest.open != nil {
		im.advance(1)
	}
	return damage == nil || len(e.games) > 0, err
}

// maxUnfit is the bad rows past which a manifest is not worth reading on.
const maxUnfit = 1000

func (im *importer) mergeRows(e *export, merge *store.Merge) error {
	var unfit int
	var hasSettings bool
	var stopped error
	_, damage := readManifest(e.manifest, func(table string, rows []json.RawMessage) error {
		if stopped = im.ctx.Err(); stopped != nil || table == store.SettingsTable && im.keepsSettings {
			return stopped
		}
		var n int
		n, stopped = merge.AddRows(table, rows)
		if unfit, hasSettings = unfit+n, hasSettings || table == store.SettingsTable; unfit > maxUnfit {
			return errBadPart
		}
		return stopped
	})
	switch {
	case stopped != nil:
		return stopped
	case damage != nil:
		im.report.fail(e.manifest.name, damage)
	case unfit > 0:
		im.report.fail(e.name, i18n.New("history.badRows", "count", unfit))
	case hasSettings && e.within.kind != database: // which may have lost them
		return merge.EndSettings()
	}
	return nil
}

func (im *importer) mergeProgress(e *export, m manifest, merge *store.Merge) error {
	if m.Progress == nil || im.ctx.Err() != nil {
		return nil
	}
	if r, err := record.Unmarshal(m.Progress); err == nil {
		if g := r.Play().Game; g.Started() && !g.Over() {
			return merge.AddProgress(r, m.ElapsedMs)
		}
	}
	im.report.fail(e.name, i18n.New("history.badProgress"))
	return nil
}

func readGame(f file) iter.Seq2[record.Record, error] {
	return func(yield func(record.Record, error) bool) {
		r, err := unmarshalGame(f)
		if err != nil {
			err = format.InFile(f.name, err)
		}
		yield(r, err)
	}
}

func unmarshalGame(f file) (record.Record, error) {
	content, err := openPart(f)
	if err != nil {
		return record.Record{}, err
	}
	defer content.Close()
	data, err := io.ReadAll(io.LimitReader(content, format.MaxSize+1))
	if err != nil || len(data) > format.MaxSize {
		return record.Record{}, errBadPart
	}
	return record.Unmarshal(data)
}
