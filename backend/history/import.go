package history

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
)

// Import adds replays, folders and zips of them, exports and database files to s.
// A bad file goes into the report; an error means that the store failed or ctx
// ended, and what the report counts is stored even so. progress may be nil.
func Import(ctx context.Context, s *store.Store, paths []string, progress func(done, total int)) (Report, error) {
	return ImportWithInput(ctx, s, paths, nil, progress)
}

// ImportWithInput is Import for a command, to which the path - means one replay
// on standard input.
func ImportWithInput(ctx context.Context, s *store.Store, paths []string, stdin io.Reader, progress func(done, total int)) (Report, error) {
	return (&importer{ctx: ctx, store: s, progress: progress, stdin: stdin, demanded: paths}).save(paths)
}

// ImportAsking is Import for a window. It merges only the exports whose own paths
// are agreed, and reports what each of the others would change.
func ImportAsking(ctx context.Context, s *store.Store, paths, agreed []string, progress func(done, total int)) (Report, error) {
	return (&importer{ctx: ctx, store: s, progress: progress, asks: func(path string) bool {
		return !slices.ContainsFunc(agreed, func(other string) bool { return filepath.Clean(other) == filepath.Clean(path) })
	}}).save(paths)
}

// MergeExport merges the one export that a report names as waiting.
func MergeExport(ctx context.Context, s *store.Store, name string, withSettings bool, progress func(done, total int)) (Report, error) {
	im := &importer{ctx: ctx, store: s, progress: progress, skipsReplays: true, only: name, keepsSettings: !withSettings}
	report, err := im.save([]string{holder(name)})
	if err == nil && len(report.Exports)+len(report.Failed) == 0 {
		report.fail(name, os.ErrNotExist)
	}
	return report, err
}

// holder returns the zip that a name lies in, or else the name.
func holder(name string) string {
	for path := name; path != filepath.Dir(path); path = filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			return path
		}
	}
	return name
}

// An importer is one import. It holds one zip open at a time, and a batch of games in memory.
type importer struct {
	ctx      context.Context
	store    *store.Store
	progress func(done, total int)
	stdin    io.Reader
	demanded []string // the paths that fail if they are no replays

	asks          func(path string) bool // whether the exports in a zip, database or folder must wait
	only          string                 // the one export that is wanted, if any
	skipsReplays  bool
	keepsSettings bool

	report      Report
	done, total int
}

func (im *importer) save(paths []string) (Report, error) {
	if !im.store.Saving() {
		report := newReport()
		report.Stopped = true
		return report, im.store.Trouble()
	}
	return im.run(paths)
}

func (im *importer) run(paths []string) (Report, error) {
	im.report = newReport()
	found := lister{ctx: im.ctx, store: im.store}
	for _, path := range paths {
		if input := im.stdin; path == "-" && input != nil {
			im.stdin = strings.NewReader("") // it can be read only once
			found.files = append(found.files, file{name: path, open: func() (io.ReadCloser, error) { return io.NopCloser(input), nil }})
		} else {
			found.add(path)
		}
	}
	err := im.addListed(found.files)
	if err == nil {
		err = im.ctx.Err()
	}
	im.report.Stopped = err != nil
	return im.report, err
}

func (im *importer) addListed(files []file) error {
	var loose, holders []file
	var shares []int // of the total, until each holder is open
	for _, f := range files {
		share := 1
		if f.kind == zipped {
			share = countZip(f.name)
		}
		if im.total += share; f.kind == plain {
			loose = append(loose, f)
		} else if im.only == "" || f.name == holder(im.only) {
			holders, shares = append(holders, f), append(shares, share)
		}
	}
	err := im.addFiles(loose, file{})
	for i := 0; i < len(holders) && err == nil; i++ {
		if im.total -= shares[i]; holders[i].kind == zipped {
			err = im.addZip(holders[i])
		} else {
			err = im.addDatabase(holders[i])
		}
	}
	return err
}

func (im *importer) addZip(f file) error {
	data, err := os.Open(f.name)
	if err != nil {
		im.report.fail(f.name, err)
		return nil
	}
	defer data.Close()
	return im.addZipped(f, data)
}

func (im *importer) addZipped(f file, data *os.File) error {
	files, err := listZip(f.name, data)
	if errors.Is(err, errBadIndex) && len(files) > 0 {
		im.report.warn(f.name, err)
	} else if err != nil {
		im.report.fail(f.name, err)
	}
	im.total += len(files)
	return im.addFiles(files, f)
}

// addDatabase makes an export of all that can be read in the file, and imports that.
func (im *importer) addDatabase(f file) error {
	im.total++
	im.advance(0) // so that the work shows, and can be stopped
	defer im.advance(1)
	old, loss, err := store.Salvage(im.ctx, f.name)
	if err != nil {
		im.refuse(f.name, format.InFile(f.name, err), errors.Is(err, i18n.New("store.notOurs")))
		return im.ctx.Err()
	}
	defer old.Close()
	if err := loss.Err(); err != nil {
		im.report.fail(f.name, err)
	}
	data, err := os.CreateTemp("", "minesweeper-*.zip")
	if err != nil {
		return format.InFile(os.TempDir(), err)
	}
	defer os.Remove(data.Name())
	defer data.Close()
	if err := writeExport(im.ctx, old, data, nil); err != nil {
		return format.InFile(data.Name(), err)
	}
	return im.addZipped(f, data)
}

// addFiles imports what lies in a zip or a database, or on the disk if within is zero.
func (im *importer) addFiles(files []file, within file) error {
	exports, replays := findExports(files, within)
	if im.skipsReplays {
		replays = nil
	}
	if err := im.addBatches(replays, readReplays, im.addReplays); err != nil {
		return err
	}
	for _, e := range exports {
		if im.only != "" && e.name != im.only {
			continue
		}
		if err := im.addExport(e); err != nil {
			return err
		}
	}
	return im.ctx.Err()
}

func (im *importer) addReplays(_ []file, entries []store.Entry) ([]store.Added, error) {
	return im.store.AddEntries(entries)
}

// refuse takes an error that names its file.
func (im *importer) refuse(name string, err error, foreign bool) {
	if foreign && !slices.Contains(im.demanded, name) {
		im.report.Skipped = append(im.report.Skipped, failure(name, err))
	} else {
		im.report.Failed = append(im.report.Failed, failure(name, err))
	}
}

func (im *importer) advance(files int) {
	if im.done += files; im.progress != nil {
		im.progress(im.done, im.total)
	}
}
