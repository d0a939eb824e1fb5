package backend

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"minesweeper/backend/history"
	"minesweeper/backend/internal/store"
)

// transferEvent tells the frontend the {done, total} of an import or export.
const transferEvent = "transfer"

// A transfer is the import or export that is under way.
type transfer struct {
	mu      sync.Mutex
	stop    context.CancelFunc
	percent atomic.Int64 // the latest that the frontend was told
}

// Import adds files and folders to the history. An export brings its settings.
func (b *Backend) Import(ctx context.Context, paths []string, progress func(done, total int)) (history.Report, error) {
	return b.imported(history.Import(ctx, b.store, paths, progress))
}

// imported follows every import: it takes up the settings and the game in
// progress, and words the report.
func (b *Backend) imported(report history.Report, err error) (history.Report, error) {
	if errors.Is(err, context.Canceled) {
		err = nil // what the report counts is stored
	}
	if report.Restored {
		err = cmp.Or(err, b.Game.Reload())
	}
	return report.In(b.Words()), err
}

// Export writes everything that is stored to a zip file.
func (b *Backend) Export(ctx context.Context, path string, progress func(done, total int)) error {
	return history.Export(ctx, b.store, path, progress)
}

// IsCollection reports whether a dropped path is for importing, not for opening.
func (d *Desktop) IsCollection(path string) bool {
	return IsCollection(path) || strings.EqualFold(filepath.Ext(path), ".evfs") || d.backend.store.Holds(path) || store.IsDatabase(path)
}

// ImportFiles is ImportAsking for the files that the player chooses, or returns nil.
func (d *Desktop) ImportFiles() (*history.Report, error) {
	paths, err := d.Native.ChooseFiles(d.backend.Words().T("app.import"), d.filters(ReadablePatterns()+";*.zip;*.db"))
	if len(paths) == 0 || err != nil {
		return nil, err
	}
	return d.ImportAsking(paths)
}

// ImportFolder is ImportAsking for the folder that the player chooses, or returns nil.
func (d *Desktop) ImportFolder() (*history.Report, error) {
	path, err := d.Native.ChooseFolder(d.backend.Words().T("app.import"))
	if path == "" || err != nil {
		return nil, err
	}
	return d.ImportAsking([]string{path})
}

// ImportAsking imports replays, and says what each export or database would change.
func (d *Desktop) ImportAsking(paths []string) (*history.Report, error) {
	return d.imported(history.ImportAsking(d.beginTransfer(), d.backend.store, paths, nil, d.transferred))
}

// ImportPaths is ImportAsking, but merges at once the exports that paths name.
func (d *Desktop) ImportPaths(paths []string) (*history.Report, error) {
	return d.imported(history.ImportAsking(d.beginTransfer(), d.backend.store, paths, paths, d.transferred))
}

// MergeExport merges an export that a report names as waiting.
func (d *Desktop) MergeExport(file string, withSettings bool) (*history.Report, error) {
	return d.imported(history.MergeExport(d.beginTransfer(), d.backend.store, file, withSettings, d.transferred))
}

func (d *Desktop) imported(report history.Report, err error) (*history.Report, error) {
	report, err = d.backend.imported(report, err)
	return &report, err
}

// ExportAll exports everything to a file that the player chooses, and returns
// its path, or "".
func (d *Desktop) ExportAll() (string, error) {
	path, err := d.askWhereToSave(d.backend.Words().T("app.export"), ".zip", time.Now())
	if path != "" && err == nil {
		err = d.backend.Export(d.beginTransfer(), path, d.transferred)
	}
	if errors.Is(err, context.Canceled) {
		return "", nil
	}
	return path, err
}

// CancelTransfer stops the import or export that is under way.
func (d *Desktop) CancelTransfer() { d.beginTransfer() }

// beginTransfer ends the transfer before it, so that only one runs.
func (d *Desktop) beginTransfer() context.Context {
	d.transfer.mu.Lock()
	defer d.transfer.mu.Unlock()
	if d.transfer.stop != nil {
		d.transfer.stop()
	}
	ctx, stop := context.WithCancel(d.life)
	d.transfer.stop = stop
	d.transfer.percent.Store(-1)
	return ctx
}

func (d *Desktop) transferred(done, total int) {
	if percent := int64(100 * done / max(total, 1)); d.transfer.percent.Swap(percent) != percent {
		d.Native.Emit(transferEvent, map[string]int{"done": done, "total": total})
	}
}
