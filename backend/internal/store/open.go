package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

// Migrations run in the order of their names, and a file's schema version is
// the number of them that it has had. Once released, one never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

const (
	// patience is how long a write waits for another process's write.
	patience = 10 * time.Second
	// Writers lock at once, since a reader that turns writer cannot wait its turn.
	options = "_txlock=immediate&_pragma=foreign_keys(1)"
	// leastSize is SQLite's smallest page. It takes some shorter files for empty.
	leastSize = 512
)

func openFile(path string) (*sql.DB, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && 0 < info.Size() && info.Size() < leastSize {
		return nil, errDamaged
	}
	uri, err := fileURI(path)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", fmt.Sprintf("%s?_pragma=busy_timeout(%d)&%s", uri, patience.Milliseconds(), options))
	if err != nil {
		return nil, err
	}
	if err := prepare(db, path); err != nil {
		_ = db.Close() // err is the cause
		return nil, err
	}
	return db, nil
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

// prepare makes the file ready for use. It writes nothing until it has seen
// that the file is ours, sound and not too new.
func prepare(db *sql.DB, path string) error {
	if err := checkWritable(db); err != nil {
		return err
	}
	pending, err := pendingMigrations(db)
	if err != nil {
		return err
	}
	if err := checkSound(db, path); err != nil {
		return err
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

// useWAL lets readers and a writer work at once. SQLite's busy timeout does not
// cover this switch, so two processes that create the file together retry.
func useWAL(db *sql.DB) error {
	for start := time.Now(); ; time.Sleep(5 * time.Millisecond) {
		_, err := db.Exec("PRAGMA journal_mode = WAL")
		if code(err) != sqlite3.SQLITE_BUSY || time.Since(start) > patience {
			return err
		}
	}
}

type querier interface {
	QueryRow(query string, args ...any) *sql.Row
}

func pendingMigrations(db querier) ([]string, error) {
	var version, tables int
	err := db.QueryRow("SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version").Scan(&version, &tables)
	if err != nil {
		return nil, err
	}
	names := migrationNames()
	switch {
	case version > len(names):
		return nil, errNewer
	case version < 0, (version == 0) != (tables == 0):
		return nil, errDamaged
	}
	return names[version:], nil
}

var errNewer = errors.New("the schema is newer")

func migrationNames() []string {
	names, _ := fs.Glob(migrations, "migrations/*.sql") // only a bad pattern fails
	return names
}

func migrate(db *sql.DB) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	return finish(tx, func(tx *sql.Tx) error {
		pending, err := pendingMigrations(tx) // again: another process may have been first
		if err != nil {
			return err
		}
		for _, name := range pending {
			script, err := migrations.ReadFile(name)
			if err != nil {
				return err
			}
			if _, err := tx.Exec(string(script)); err != nil {
				return err
			}
		}
		_, err = tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", len(migrationNames())))
		return err
	})
}
