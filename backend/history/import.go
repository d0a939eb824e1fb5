package history

import (
	"context"
	"io"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
)

// batchSize is the games in one transaction: enough to share the wait for the
// disk, and few enough that a window's own saves get in between.
const batchSize = 50

// A Report says what an import did.
type Report struct {
	Imported   int       `json:"imported"`
	Duplicates int       `json:"duplicates"`
	Failed     []Failure `json:"failed"`
	// Players are the names in the replays that were added.
	Players []string `json:"players"`
	// Restored means that an export was among the files, so the settings and the
	// game in progress may have changed.
	Restored bool `json:"restored"`
	// Stopped means that the import ended before it had tried every file.
	Stopped bool `json:"stopped"`
}

// A Failure is a file that could not be imported.
type Failure struct {
	File  string `json:"file"`
	Error string `json:"error"` // names the file and the cause; in English until Report.In
	cause error
}

// In returns the report with its failures in tr's language.
func (r Report) In(tr *i18n.Translator) Report {
	r.Failed = slices.Clone(r.Failed)
	for i, failure := range r.Failed {
		r.Failed[i].Error = tr.Explain(failure.cause)
	}
	return r
}

func (r *Report) fail(file string, err error) {
	r.Failed = append(r.Failed, Failure{file, err.Error(), err})
}

// Import adds replays, folders and zips of them, and exports to s. A bad file
// goes into the report; an error means that the store failed or ctx ended, and
// what the report counts is stored even so. progress may be nil.
func Import(ctx context.Context, s *store.Store, paths []string, progress func(done, total int)) (Report, error) {
	return ImportWithInput(ctx, s, paths, nil, progress)
}

// ImportWithInput is Import for a command, to which the path - means one replay
// on standard input.
func ImportWithInput(ctx context.Context, s *store.Store, paths []string, stdin io.Reader, progress func(done, total int)) (Report, error) {
	report := Report{Failed: []Failure{}, Players: []string{}, Stopped: true}
	if !s.Saving() {
		return report, s.Trouble()
	}
	found := finder{ctx: ctx, store: s}
	defer found.close()
	for _, path := range paths {
		if input := stdin; path == "-" && input != nil {
			stdin = strings.NewReader("") // it can be read only once
			found.addReplay(path, func() (io.ReadCloser, error) { return io.NopCloser(input), nil })
		} else {
			found.addPath(path)
		}
	}
	done := 0
	for batch := range slices.Chunk(found.sources, batchSize) {
		if err := importBatch(ctx, s, batch, &report); err != nil {
			return report, err
		}
		for range batch {
			if done++; progress != nil {
				progress(done, len(found.sources))
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return report, err
	}
	report.Stopped = false
	for _, export := range found.exports {
		if err := s.Restore(export.backup, export.newIDs); err != nil {
			report.fail(export.path, format.InFile(export.path, err))
			continue
		}
		report.Restored = true
	}
	return report, nil
}

func importBatch(ctx context.Context, s *store.Store, batch []source, report *Report) error {
	all, failures, err := readBatch(ctx, batch)
	if err != nil {
		return err
	}
	var entries []store.Entry
	var origins []source
	for i, from := range batch {
		if failures[i] != nil {
			report.fail(from.name, failures[i])
			continue
		}
		if from.export != nil {
			all[i].Twins = from.export.twins[all[i].Fingerprint]
			from.export.twins[all[i].Fingerprint]++
		}
		entries, origins = append(entries, all[i]), append(origins, from)
	}
	added, err := s.AddEntries(entries)
	if err != nil {
		return err
	}
	for i, from := range origins {
		if from.export != nil {
			from.export.newIDs[from.oldID] = added[i].ID
		}
		if added[i].Duplicate {
			report.Duplicates++
			continue
		}
		report.Imported++
		if g := entries[i].Summary(); g.Imported && !slices.Contains(report.Players, g.Player) {
			report.Players = append(report.Players, g.Player)
		}
	}
	return nil
}

// readBatch parses and measures on every core, outside any transaction.
func readBatch(ctx context.Context, batch []source) (entries []store.Entry, failures []error, err error) {
	entries, failures = make([]store.Entry, len(batch)), make([]error, len(batch))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i, from := range batch {
		readers.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			r, err := from.read()
			if err == nil {
				entries[i], err = store.NewEntry(r)
			}
			failures[i] = err
			return ctx.Err() // a read that was interrupted is no fault of its file
		})
	}
	return entries, failures, readers.Wait()
}
