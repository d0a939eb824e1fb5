package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"minesweeper/backend/internal/i18n"
)

var errDamaged = errors.New("the file is damaged")

// suspectSuffix names a marker beside a file in which damage was met. Reading
// the whole file would slow every start, so only a marked one is read whole.
const suspectSuffix = "-suspect"

// code returns SQLite's primary result code for err, or 0.
func code(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

func isDamage(err error) bool {
	return errors.Is(err, errDamaged) || code(err) == sqlite3.SQLITE_CORRUPT || code(err) == sqlite3.SQLITE_NOTADB
}

// explain turns a failure of the file into a message that names its cause.
func (s *Store) explain(err error) error {
	if _, worded := errors.AsType[i18n.Message](err); worded || err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	dir := filepath.Dir(s.path)
	switch {
	case isDamage(err):
		_ = os.WriteFile(s.path+suspectSuffix, nil, 0o600) // failing that, the damage is met again
		return i18n.New("store.damaged", "path", s.path)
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

// checkSound looks for damage: in the whole of a suspect file, and otherwise
// only at the root of each table, which takes the same time for any history.
func checkSound(db *sql.DB, path string) error {
	if _, err := os.Stat(path + suspectSuffix); err == nil {
		var verdict string
		if err := db.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
			return err
		}
		if verdict != "ok" {
			return errDamaged
		}
		return ignoreMissing(os.Remove(path + suspectSuffix))
	}
	tx, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return err
	}
	return finish(tx, func(tx *sql.Tx) error {
		tables, err := tableNames(tx)
		for _, table := range tables {
			if _, err := scanOne(tx.QueryRow("SELECT 1 FROM "+quote(table)+" NOT INDEXED LIMIT 1"), new(int)); err != nil {
				return err
			}
		}
		return err
	})
}

// tableNames lists our tables in the order of their creation.
func tableNames(tx *sql.Tx) ([]string, error) {
	return scanAll(tx, whole[string], "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid")
}

func quote(name string) string { return `"` + name + `"` }

// setAside renames a damaged file and its log, and returns the new path.
func setAside(path string) (string, error) {
	stem := filepath.Join(filepath.Dir(path), "damaged-"+time.Now().Format("2006-01-02"))
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s-%d.db", stem, n)
		if _, err := os.Lstat(aside); err == nil {
			continue
		}
		// The log goes first: left behind, it would be taken for the new file's.
		for _, suffix := range fileSuffixes {
			if err := ignoreMissing(os.Rename(path+suffix, aside+suffix)); err != nil {
				return "", err
			}
		}
		return aside, ignoreMissing(os.Remove(path + suspectSuffix))
	}
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
