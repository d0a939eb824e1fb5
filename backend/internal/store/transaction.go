package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// write runs change as one transaction, after those that are queued, and waits
// for its turn and for the disk. change may be run again, as may any look.
func (s *Store) write(change func(*sql.Tx) error) error {
	if err := s.writeLightly(change); err != nil {
		return err
	}
	return s.syncLog()
}

// writeLightly is write without the wait for the disk. The change survives the
// end of the process, though perhaps not a power cut.
func (s *Store) writeLightly(change func(*sql.Tx) error) error {
	for start := time.Now(); ; time.Sleep(moment) {
		_ = s.Flush() // which tells of its own trouble
		if err := s.tryWrite(change); !errors.Is(err, errBusy) || time.Since(start) > patience {
			return err
		}
	}
}

// tryWrite gives up after a moment if another process is writing.
func (s *Store) tryWrite(change func(*sql.Tx) error) error {
	saving := s.Saving()
	return s.use(func(d *database) error {
		if saving && !d.saving {
			return d.trouble // the caller counts on the file
		}
		return transact(d.writer, change)
	})
}

// read runs look on one unchanging view of the store, which has the queued
// changes unless saving is delayed. It blocks no writer.
func (s *Store) read(look func(*sql.Tx) error) error {
	_ = s.Flush() // which tells of its own trouble
	return s.readAsIs(look)
}

// readAsIs is read without the queued changes.
func (s *Store) readAsIs(look func(*sql.Tx) error) error {
	return s.use(func(d *database) error { return view(d.readers, look) })
}

// readOnce is read for a look that cannot be run again, and so fails at damage.
func (s *Store) readOnce(look func(*sql.Tx) error) error {
	_ = s.Flush() // which tells of its own trouble
	_, err := s.useOnce(func(d *database) error { return view(d.readers, look) })
	return s.explain(err)
}

// use runs work on the database. If that meets damage, it mends the file and
// runs work again.
func (s *Store) use(work func(*database) error) error {
	used, err := s.useOnce(work)
	if isDamage(err) {
		s.reopen(used)
		_, err = s.useOnce(work)
	}
	return s.explain(err)
}

func (s *Store) useOnce(work func(*database) error) (*database, error) {
	s.using.RLock()
	defer s.using.RUnlock()
	d := s.database.Load()
	switch {
	case d.closed:
		return d, errClosed
	case d.saving && isSuspect(s.path):
		return d, errDamaged
	}
	return d, work(d)
}

func transact(db *sql.DB, change func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	return finish(tx, change)
}

func view(db *sql.DB, look func(*sql.Tx) error) error {
	tx, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return err
	}
	return finish(tx, look)
}

// finish runs work, and commits tx only if that succeeds.
func finish(tx *sql.Tx, work func(*sql.Tx) error) error {
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite has often rolled back already, and err is the cause
		return err
	}
	return tx.Commit()
}

type execer interface {
	Exec(statement string, args ...any) (sql.Result, error)
}

// A bulk compiles each statement once, which takes longer than running it.
type bulk struct {
	tx       *sql.Tx
	compiled map[string]*sql.Stmt // they end with tx
}

func inBulk(tx *sql.Tx) bulk { return bulk{tx, map[string]*sql.Stmt{}} }

func (b bulk) Exec(statement string, args ...any) (_ sql.Result, err error) {
	if b.compiled[statement] == nil {
		if b.compiled[statement], err = b.tx.Prepare(statement); err != nil {
			return nil, err
		}
	}
	return b.compiled[statement].Exec(args...)
}

// scanOne reads the first row of a query, if it has one.
func scanOne(row *sql.Row, into ...any) (found bool, err error) {
	if err = row.Scan(into...); errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	return err == nil, err
}

// scanAll reads every row of a query into the fields that fields points out.
func scanAll[T any](db querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.Query(query, args...)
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

// tableNames lists our tables in the order of their creation.
func tableNames(tx *sql.Tx) ([]string, error) {
	return scanAll(tx, whole[string], "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid")
}

func quote(name string) string { return `"` + name + `"` }
