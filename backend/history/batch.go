package history

import (
	"context"
	"errors"
	"io"
	"iter"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/store"
)

const (
	// batchSize is the games in one transaction: enough to share the wait for the
	// disk, and few enough that a window's own saves get in between.
	batchSize = 50
	// batchBytes bounds the files that are read together. A larger one is read alone.
	batchBytes = 8 << 20
)

// A reader yields the games in a file, and errors that name the file.
type reader func(file) iter.Seq2[record.Record, error]

// A reading is one game that is ready to store, or why there is none.
type reading struct {
	from  file
	entry store.Entry
	err   error
}

// addBatches reads files and hands their games to add, each beside its file.
func (im *importer) addBatches(files []file, read reader, add func([]file, []store.Entry) ([]store.Added, error)) error {
	for len(files) > 0 {
		n, size := 1, files[0].size
		for ; n < min(len(files), batchSize) && size+files[n].size <= batchBytes; n++ {
			size += files[n].size
		}
		readings, err := readBatch(im.ctx, files[:n], read)
		if err != nil {
			return err
		}
		for batch := range slices.Chunk(readings, batchSize) {
			if err := im.addBatch(batch, add); err != nil {
				return err
			}
		}
		files = files[n:]
		im.advance(n)
	}
	return nil
}

// readBatch parses and measures on every core, outside any transaction.
func readBatch(ctx context.Context, files []file, read reader) ([]reading, error) {
	readings := make([][]reading, len(files))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i, f := range files {
		readers.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			for r, err := range read(f) {
				if ctx.Err() != nil { // a read that was interrupted is no fault of its file
					return ctx.Err()
				}
				next := reading{from: f, err: err}
				if err == nil {
					next.entry, next.err = store.NewEntry(r)
				}
				readings[i] = append(readings[i], next)
			}
			return nil
		})
	}
	err := readers.Wait()
	return slices.Concat(readings...), err
}

func (im *importer) addBatch(batch []reading, add func([]file, []store.Entry) ([]store.Added, error)) error {
	var files []file
	var entries []store.Entry
	for _, r := range batch {
		if r.err != nil {
			im.refuse(r.from.name, r.err, isForeign(r.from, r.err))
		} else {
			files, entries = append(files, r.from), append(entries, r.entry)
		}
	}
	if err := im.ctx.Err(); err != nil || len(entries) == 0 {
		return err
	}
	added, err := add(files, entries)
	if err != nil {
		return err
	}
	for i, entry := range entries {
		im.report.count(files[i].name, entry.Summary(), added[i])
	}
	return nil
}

var errNotReplay = i18n.New("history.notReplay")

func readReplays(f file) iter.Seq2[record.Record, error] {
	return func(yield func(record.Record, error) bool) {
		var content io.ReadCloser
		err := f.err
		if err == nil {
			content, err = f.open()
		}
		if err != nil {
			yield(record.Record{}, format.InFile(f.name, err))
			return
		}
		defer content.Close()
		for game, err := range format.ReadAll(f.name, content) {
			if err == nil && game.Kind != format.Replay {
				err = format.InFile(f.name, errNotReplay)
			}
			if !yield(game.Record, err) {
				return
			}
		}
	}
}

// isForeign tells a file that is no replay at all from one that is damaged. Several
// formats have no mark of their own, so any bytes can pass for a damaged replay,
// and the name decides.
func isForeign(f file, err error) bool {
	_, isGame := gameID(f.name)
	switch {
	case errors.Is(err, errNotReplay), errors.Is(err, errOwnFile):
		return true
	case f.err != nil, isGame, format.IsReplayName(f.name):
		return false
	}
	return filepath.Ext(f.name) != "" || errors.Is(err, i18n.New("format.unknown"))
}
