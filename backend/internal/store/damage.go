package store

import (
	"bytes"
	"cmp"
	"database/sql"
	"errors"
	"io/fs"
	"os"

	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/record"
)

// isSuspect reports whether the file is marked, missing or cut short.
func isSuspect(path string) bool {
	_, err := os.Stat(path + suspectSuffix)
	return err == nil || isStub(path)
}

// isStub reports whether there is not even one page. SQLite would take that for
// a new file, and delete its log.
func isStub(path string) bool {
	const leastPage = 512
	info, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() < leastPage
}

// glance looks for damage at both ends of the file and at the root of each table,
// which takes the same time for any history.
func glance(tx *sql.Tx, path string) error {
	var pageSize int64
	var writeVersion []byte // over 2, SQLite takes the file to be read-only
	err := tx.QueryRow("SELECT length(data), substr(data, 19, 1) FROM sqlite_dbpage WHERE pgno = 1").Scan(&pageSize, &writeVersion)
	if err != nil {
		return err
	}
	if info, err := os.Stat(path); writeVersion[0] > 2 || err == nil && info.Size()%pageSize != 0 {
		return errDamaged
	}
	tables, err := tableNames(tx)
	for _, table := range tables {
		if _, err := scanOne(tx.QueryRow("SELECT 1 FROM "+quote(table)+" NOT INDEXED LIMIT 1"), new(int)); err != nil {
			return err
		}
	}
	return err
}

func examineFile(path string) error {
	d, err := openFile(path, true)
	if err != nil {
		return err
	}
	return d.close()
}

// examine looks for damage everywhere. SQLite checks only its own structure, and
// would not see a record whose last page was wiped.
func examine(tx *sql.Tx) error {
	var verdict string
	if err := tx.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err != nil || verdict != "ok" {
		return cmp.Or(err, errDamaged)
	}
	if sound, err := schemaIsSound(tx); !sound {
		return cmp.Or(err, errDamaged)
	}
	if sound, err := progressIsSound(tx); !sound {
		return cmp.Or(err, errDamaged)
	}
	rows, err := tx.Query("SELECT data, fingerprint FROM games LEFT JOIN records ON game_id = id")
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var data, fingerprint sql.RawBytes
		if err := rows.Scan(&data, &fingerprint); err != nil {
			return err
		}
		r, err := record.Unmarshal(data)
		if errors.Is(err, i18n.New("record.newer")) {
			continue
		}
		if err != nil || !play(r).fingerprint.is(fingerprint) {
			return errDamaged
		}
	}
	return rows.Err()
}

func (f Fingerprint) is(stored []byte) bool { return bytes.Equal(f[:], stored) }

// schemaIsSound passes an older schema, which is checked once it has been migrated.
func schemaIsSound(tx *sql.Tx) (bool, error) {
	if pending, err := pendingMigrations(tx); err != nil || len(pending) > 0 {
		return err == nil, err
	}
	schema, err := schemaOf(tx)
	return err == nil && hasOurSchema(schema), err
}

func progressIsSound(tx *sql.Tx) (bool, error) {
	var events int
	if found, err := scanOne(tx.QueryRow("SELECT events FROM progress"), &events); !found {
		return err == nil, err
	}
	r, found, err := gameInProgress(tx)
	return found && len(r.Events) == events, err
}
