// Package store keeps the settings, the games and the game in progress in one
// SQLite file, which several processes may use at once.
//
// Every change is one transaction, and a file that cannot be used is never
// written to: it is set aside or left alone, and the player is told.
package store

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/adrg/xdg"

	"minesweeper/backend/internal/i18n"
)

// FileName is the name of the database in its folder.
const FileName = "minesweeper.db"

// fileSuffixes make the names of SQLite's log, its index and the database itself.
var fileSuffixes = []string{"-wal", "-shm", ""}

// A Store is the player's data. It is safe for concurrent use.
type Store struct {
	db      *sql.DB
	path    string
	saving  bool
	loaded  bool
	trouble error
	// writing queues this process's writers, which SQLite would make poll.
	writing sync.Mutex
}

// DefaultDir returns MINESWEEPER_DATA_DIR, or else our folder in the system's
// place for application data.
func DefaultDir() string {
	if dir := os.Getenv("MINESWEEPER_DATA_DIR"); dir != "" {
		return dir
	}
	return filepath.Join(xdg.DataHome, "minesweeper")
}

// Open returns the store in dir, which it creates if need be. The store always
// works: if the file cannot be used it lives in memory, and Trouble says why.
func Open(dir string) *Store {
	s := &Store{path: filepath.Join(dir, FileName)}
	db, err := openFile(s.path)
	if isDamage(err) {
		var name string
		if name, err = setAside(s.path); err == nil {
			s.trouble = i18n.New("store.setAside", "name", name)
			db, err = openFile(s.path)
		}
	}
	if err != nil {
		s.trouble = i18n.New("store.notSaving", "cause", s.explain(err))
		s.db, s.loaded = openMemory(s.path, !errors.Is(err, errNewer) && !isDamage(err))
		return s
	}
	s.db, s.saving, s.loaded = db, true, true
	return s
}

// Trouble returns what the player must be told about opening the store, or nil.
func (s *Store) Trouble() error { return s.trouble }

// Saving reports whether changes reach the disk.
func (s *Store) Saving() bool { return s.saving }

// Loaded reports whether the store has the file's games. A store that is not
// Saving still does if it could copy them into memory.
func (s *Store) Loaded() bool { return s.loaded }

// Holds reports whether path is one of the store's own files. Nothing else in
// the process may open those: on Unix, closing one would drop SQLite's locks.
func (s *Store) Holds(path string) bool {
	file, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(fileSuffixes, func(suffix string) bool {
		ours, err := os.Stat(s.path + suffix)
		return err == nil && os.SameFile(file, ours)
	})
}

// Close releases the file.
func (s *Store) Close() error { return s.explain(s.db.Close()) }

// write runs change as one transaction, which is on the disk when it returns.
func (s *Store) write(change func(*sql.Tx) error) error {
	return s.transact("PRAGMA synchronous = FULL", change)
}

// writeLightly is write without the wait for the disk. The change survives the
// end of the process, though perhaps not a power cut.
func (s *Store) writeLightly(change func(*sql.Tx) error) error {
	return s.transact("PRAGMA synchronous = NORMAL", change)
}

func (s *Store) transact(durability string, change func(*sql.Tx) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	ctx := context.Background()
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return s.explain(err)
	}
	defer conn.Close()
	if _, err := conn.ExecContext(ctx, durability); err != nil {
		return s.explain(err)
	}
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return s.explain(err)
	}
	return s.explain(finish(tx, change))
}

// read runs look on one unchanging view of the store. It blocks no writer.
func (s *Store) read(look func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return s.explain(err)
	}
	return s.explain(finish(tx, look))
}

// finish runs work, and commits tx only if that succeeds.
func finish(tx *sql.Tx, work func(*sql.Tx) error) error {
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite has often rolled back already, and err is the cause
		return err
	}
	return tx.Commit()
}

// scanOne reads the first row of a query, if it has one.
func scanOne(row *sql.Row, into ...any) (found bool, err error) {
	if err = row.Scan(into...); errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	return err == nil, err
}

// scanAll reads every row of a query into the fields that fields points out.
func scanAll[T any](tx *sql.Tx, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	all := []T{}
	for rows.Next() {
		var one T
		if err := rows.Scan(fields(&one)...); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// readAll is scanAll in a transaction of its own.
func readAll[T any](s *Store, fields func(*T) []any, query string, args ...any) (all []T, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		all, err = scanAll(tx, fields, query, args...)
		return err
	})
	return all, err
}

// whole is the fields of a row with one column.
func whole[T any](value *T) []any { return []any{value} }
