package backend

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"minesweeper/backend/history"
)

// transferEvent tells the frontend the {done, total} of an import or export.
const transferEvent = "transfer"

// A transfer is the import or export that is under way.
type transfer struct {
	mu   sync.Mutex
	stop context.CancelFunc
}

// Import adds files and folders to the history. An export brings its settings.
func (b *Backend) Import(ctx context.Context, paths []string, progress func(done, total int)) (history.Report, error) {
	if !b.store.Saving() {
		return history.Report{}, b.store.Trouble()
	}
	report, err := history.Import(ctx, b.store, paths, progress)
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
func (*Desktop) IsCollection(path string) bool { return IsCollection(path) }

// ImportFiles imports the files that the player chooses, or returns nil.
func (d *Desktop) ImportFiles() (*history.Report, error) {
	paths, err := d.Native.ChooseFiles(d.backend.Words().T("app.import"), d.filters(ReadablePatterns()+";*.zip"))
	if len(paths) == 0 || err != nil {
		return nil, err
	}
	return d.ImportPaths(paths)
}

// ImportFolder imports the folder that the player chooses, or returns nil.
func (d *Desktop) ImportFolder() (*history.Report, error) {
	path, err := d.Native.ChooseFolder(d.backend.Words().T("app.import"))
	if path == "" || err != nil {
		return nil, err
	}
	return d.ImportPaths([]string{path})
}

// ImportPaths imports replays, folders and exports.
func (d *Desktop) ImportPaths(paths []string) (*history.Report, error) {
	report, err := d.backend.Import(d.beginTransfer(), paths, d.transferred)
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
	return ctx
}

func (d *Desktop) transferred(done, total int) {
	if step := max(total/100, 1); done%step == 0 || done == total {
		d.Native.Emit(transferEvent, map[string]int{"done": done, "total": total})
	}
}
