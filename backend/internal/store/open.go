package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	// patience is how long a call waits for another process, a moment at a time.
	patience = 10 * time.Second
	moment   = 5 * time.Millisecond
	// Writers lock at once, since a reader that turns writer cannot wait its turn.
	// Without fullfsync, macOS would leave what is flushed in the disk's own cache.
	options = "_txlock=immediate&_pragma=foreign_keys(1)&_pragma=fullfsync(1)"
)

// A database is the open file, or what stands in for it.
type database struct {
	readers *sql.DB
	// writer has one connection, and so queues this process's writers.
	writer                 *sql.DB
	saving, loaded, closed bool
	trouble                error
}

func (d *database) close() error { return errors.Join(d.readers.Close(), d.writer.Close()) }

// openFile writes nothing until it has seen that the file is ours, not too new,
// and sound at a glance or, to be thorough, everywhere.
func openFile(path string, thorough bool) (*database, error) {
	if isStub(path) {
		return nil, errDamaged
	}
	uri, err := fileURI(path)
	if err != nil {
		return nil, err
	}
	d := &database{readers: connect(uri, patience), writer: connect(uri, moment, "_pragma=synchronous(NORMAL)"), saving: true, loaded: true}
	d.writer.SetMaxOpenConns(1)
	if err := prepare(d.readers, path, thorough); err != nil {
		_ = d.close() // err is the cause
		return nil, err
	}
	return d, nil
}

// connect cannot fail, since nothing is opened until the first query.
func connect(uri string, wait time.Duration, more ...string) *sql.DB {
	more = append(more, options, fmt.Sprintf("_pragma=busy_timeout(%d)", wait.Milliseconds()))
	db, err := sql.Open("sqlite", uri+"?"+strings.Join(more, "&"))
	if err != nil {
		panic(err) // the driver is linked in
	}
	return db
}

// fileURI escapes path, in which ? and # would otherwise start options.
func fileURI(path string) (string, error) {
	path, err := filepath.Abs(path)
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	if strings.HasPrefix(path, `\\`) {
		uri.Path = filepath.ToSlash(path) // a network share keeps both slashes
	}
	return uri.String(), err
}

func prepare(db *sql.DB, path string, thorough bool) error {
	if err := checkWritable(db); err != nil {
		return err
	}
	pending, err := pendingMigrations(db)
	if err != nil {
		return err
	}
	if err := view(db, func(tx *sql.Tx) error { return glance(tx, path) }); err != nil {
		return err
	}
	if hasTables := len(pending) < len(migrationNames()); thorough && hasTables {
		if err := view(db, examine); err != nil {
			return err
		}
	}
	if err := useWAL(db); err != nil || len(pending) == 0 {
		return err
	}
	return migrate(db)
}

// checkWritable is needed because SQLite opens a read-only file without a word.
// It comes before any read, which would leave a read-only log behind.
func checkWritable(db *sql.DB) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(raw any) error {
		if file, ok := raw.(interface{ IsReadOnly(string) (bool, error) }); ok {
			if readOnly, err := file.IsReadOnly("main"); err != nil || !readOnly {
				return err
			}
		}
		return fs.ErrPermission
	})
}

// useWAL lets readers and a writer work at once.
func useWAL(db *sql.DB) error {
	_, err := db.Exec("PRAGMA journal_mode = WAL")
	return err
}

// syncLog waits until every commit is on the disk. SQLite could do so as part of
// a commit, but would keep the next one waiting. It holds no lock on this file.
func (s *Store) syncLog() error {
	return s.use(func(d *database) error {
		if !d.saving {
			return nil
		}
		log, err := os.OpenFile(s.path+"-wal", os.O_RDWR, 0)
		if err != nil {
			return ignoreMissing(err)
		}
		return cmp.Or(log.Sync(), log.Close())
	})
}
