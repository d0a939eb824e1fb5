package store

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"minesweeper/backend/internal/i18n"
)

var (
	errDamaged = errors.New("the file is damaged")
	errNewer   = errors.New("the schema is newer")
	errInUse   = errors.New("the file is damaged, and another process has it open")
	errClosed  = errors.New("the store is closed")
	errBusy    = i18n.New("store.busy")
)

// code returns SQLite's primary result code for err, or 0.
func code(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// isDamage counts a statement that SQLite cannot compile, since ours suit a sound
// schema. Nothing is replaced until examine agrees.
func isDamage(err error) bool {
	return errors.Is(err, errDamaged) || slices.Contains([]int{sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}, code(err))
}

// explain turns a failure of the file into a message that names its cause.
func (s *Store) explain(err error) error {
	if _, worded := errors.AsType[i18n.Message](err); worded || err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	dir := filepath.Dir(s.path)
	switch {
	case isDamage(err):
		return i18n.New("store.damaged", "path", s.path)
	case errors.Is(err, errInUse):
		return i18n.New("store.inUse", "path", s.path)
	case errors.Is(err, errNewer):
		return i18n.New("store.newer", "path", s.path)
	case code(err) == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC):
		return i18n.New("store.full", "dir", dir)
	case code(err) == sqlite3.SQLITE_READONLY, code(err) == sqlite3.SQLITE_CANTOPEN,
		errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return i18n.New("store.readOnly", "dir", dir)
	case code(err) == sqlite3.SQLITE_IOERR:
		return i18n.New("store.diskFailed", "dir", dir, "cause", err)
	case code(err) == sqlite3.SQLITE_BUSY:
		return i18n.New("store.busy", "path", s.path)
	}
	return i18n.New("store.failed", "path", s.path, "cause", err)
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
