package store

import (
	"context"
	"database/sql"
	"errors"
	"os"

	"modernc.org/sqlite"
)

// maxCopy is the largest file that is copied into memory.
const maxCopy = 256 << 20

// openMemory returns a database in memory. If the file at path is readable, as on
// a full disk, that starts as a copy, so the player keeps their settings and can
// still look at their games and export them.
func openMemory(path string, readable bool) (db *sql.DB, copied bool) {
	db, err := sql.Open("sqlite", ":memory:?"+options)
	if err != nil {
		panic(err) // the driver is linked in
	}
	db.SetMaxOpenConns(1) // each connection would have a database of its own
	if !readable {
		if err := migrate(db); err != nil {
			panic(err) // the migrations are embedded, and tested
		}
		return db, false
	}
	if copyFile(db, path) == nil && migrate(db) == nil {
		return db, true
	}
	_ = db.Close() // it holds nothing of use
	return openMemory(path, false)
}

func copyFile(db *sql.DB, path string) error {
	if info, err := os.Stat(path); err != nil || info.Size() > maxCopy {
		return errors.ErrUnsupported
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
