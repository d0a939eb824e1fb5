package store

import (
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
)

// Migrations run in the order of their names, and a file's schema version is
// the number of them that it has had. Once released, one never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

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

func migrationNames() []string {
	names, _ := fs.Glob(migrations, "migrations/*.sql") // only a bad pattern fails
	return names
}

func migrate(db *sql.DB) error {
	return transact(db, func(tx *sql.Tx) error {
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
