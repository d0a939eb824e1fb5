package store

import (
	"context"
	"database/sql"
	"errors"
	"os"

	"modernc.org/sqlite"

	"minesweeper/backend/internal/i18n"
)

// maxCopy is the largest file that is copied into memory.
const maxCopy = 256 << 20

// SQLite's names for databases that last only while they are open. A temporary
// one moves to the disk when it outgrows the cache.
const (
	inMemory  = ":memory:"
	temporary = "file:"
)

func scratch(name string) *database {
	db := connect(name, 0)
	db.SetMaxOpenConns(1) // each connection would have a database of its own
	return &database{readers: db, writer: db, loaded: true}
}

// blank returns a database in memory with every table, and none of the file's rows.
func blank() *database {
	d := scratch(inMemory)
	if d.loaded = false; migrate(d.writer) != nil {
		panic("the migrations fail") // they are embedded, and tested
	}
	return d
}

// standIn returns a database for when the file cannot be used. If the file can be
// read, as on a full disk, that starts as a copy, so the player keeps their
// settings and can still look at their games and export them.
func (s *Store) standIn(cause error, damaged bool) *database {
	trouble := i18n.New("store.notSaving", "cause", s.explain(cause))
	d, err := scratch(inMemory), cause
	switch {
	case errors.Is(cause, errNewer):
	case damaged:
		err = errDamaged
	default:
		if err = copyFile(d.writer, s.path); err == nil {
			err = migrate(d.writer)
		}
	}
	if isDamage(err) {
		_ = d.close() // it holds nothing of use
		d = scratch(temporary)
		var loss Loss
		if loss, err = salvage(context.Background(), s.path, d.writer); err == nil {
			trouble = i18n.New("store.notSavingDamaged", "cause", s.explain(cause), "loss", loss.message())
		}
	}
	if err != nil {
		_ = d.close() // it holds nothing of use
		d = blank()
	}
	d.trouble = trouble
	return d
}

func copyFile(db *sql.DB, path string) error {
	if info, err := os.Stat(path); err != nil || info.Size() > maxCopy {
		return errors.ErrUnsupported
	}
	if isSuspect(path) {
		return errDamaged
	}
	uri, err := fileURI(path)
	if err != nil {
		return err
	}
	// Reading a log needs an index beside it, which cannot be made now. With no
	// log there is no writer, and the file can be read as it is.
	uri += "?mode=ro"
	if log, err := os.Stat(path + "-wal"); err != nil || log.Size() == 0 {
		uri += "&immutable=1"
	}
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(raw any) error {
		memory, ok := raw.(interface {
			NewRestore(string) (*sqlite.Backup, error)
		})
		if !ok {
			return errors.ErrUnsupported
		}
		restore, err := memory.NewRestore(uri)
		if err != nil {
			return err
		}
		_, err = restore.Step(-1)
		return errors.Join(err, restore.Finish())
	})
}
