package store

import (
	"database/sql"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"

	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/record"
)

// A Backup is all that a store holds besides its games, ready for JSON.
type Backup struct {
	Games     int              `json:"games"`
	Progress  []byte           `json:"progress,omitempty"` // the stored form of the game in progress
	ElapsedMs int              `json:"elapsed_ms,omitempty"`
	Tables    map[string][]Row `json:"tables"`
}

// A Row holds values by the names of their columns.
type Row map[string]any

// plainTables lists the tables that a backup copies row by row: all but those
// of the games, so a table that a migration adds is backed up with no more code.
func plainTables(tx *sql.Tx) ([]string, error) {
	tables, err := tableNames(tx)
	return slices.DeleteFunc(tables, func(table string) bool {
		return slices.Contains([]string{"games", "records", "tallies", "progress", "progress_chunks"}, table)
	}), err
}

// Dump hands the whole store, as it is at one moment, to head and then to game,
// once for the stored form of each record. They must not call the store, and
// their errors are returned as they are.
func (s *Store) Dump(head func(Backup) error, game func(id int, data []byte) error) error {
	var stopped error
	err := s.read(func(tx *sql.Tx) error {
		backup, err := readBackup(tx)
		if err != nil {
			return err
		}
		stopped = head(backup)
		rows, err := tx.Query("SELECT game_id, data FROM records ORDER BY game_id")
		if err != nil {
			return err
		}
		defer rows.Close()
		for stopped == nil && rows.Next() {
			var id int
			var data sql.RawBytes
			if err := rows.Scan(&id, &data); err != nil {
				return err
			}
			stopped = game(id, data)
		}
		return rows.Err()
	})
	if err != nil {
		return err
	}
	return stopped
}

func readBackup(tx *sql.Tx) (b Backup, err error) {
	if err := tx.QueryRow("SELECT count(*) FROM games").Scan(&b.Games); err != nil {
		return b, err
	}
	if b.Progress, b.ElapsedMs, err = loadProgress(tx); err != nil {
		return b, err
	}
	tables, err := plainTables(tx)
	b.Tables = map[string][]Row{}
	for _, table := range tables {
		if b.Tables[table], err = readRows(tx, table); err != nil {
			return b, err
		}
	}
	return b, err
}

type column struct {
	name string
	blob bool
	game bool // it refers to a game, whose id differs from store to store
}

func columnsOf(tx *sql.Tx, table string) ([]column, error) {
	return scanAll(tx, func(c *column) []any { return []any{&c.name, &c.blob, &c.game} },
		`SELECT name, type = 'BLOB', name IN (SELECT "from" FROM pragma_foreign_key_list(?1) WHERE "table" = 'games')
		FROM pragma_table_info(?1)`, table)
}

func readRows(tx *sql.Tx, table string) ([]Row, error) {
	columns, err := columnsOf(tx, table)
	if err != nil {
		return nil, err
	}
	return scanAll(tx, func(row *Row) (fields []any) {
		*row = Row{}
		for _, c := range columns {
			fields = append(fields, new(any))
			(*row)[c.name] = fields[len(fields)-1]
		}
		return fields
	}, "SELECT * FROM "+quote(table))
}

// Restore merges a backup, read back from JSON, into the store in one
// transaction. Its settings replace the store's; of anything else that both
// have, the store's stays, but for merges. newIDs maps the backup's games to
// their ids here.
func (s *Store) Restore(b Backup, newIDs map[int]int) error {
	return s.write(func(tx *sql.Tx) error {
		tables, err := plainTables(tx)
		if err != nil {
			return err
		}
		for _, table := range tables {
			if err := restoreRows(tx, table, b.Tables[table], newIDs); err != nil {
				return err
			}
		}
		return restoreProgress(tx, b)
	})
}

// merges keep the further progress: in a lesson, and with a drill that was never answered here.
var merges = map[string]string{
	"lessons": "ON CONFLICT DO UPDATE SET solved = max(solved, excluded.solved)",
	"drills":  "ON CONFLICT DO UPDATE SET rung = excluded.rung, turn = excluded.turn, due_ms = excluded.due_ms WHERE due_ms = 0",
}

func restoreRows(tx *sql.Tx, table string, rows []Row, newIDs map[int]int) error {
	columns, err := columnsOf(tx, table)
	if err != nil {
		return err
	}
	verb := "INSERT OR IGNORE"
	if table == "settings" {
		verb = "REPLACE"
	}
	for _, row := range rows {
		var names []string
		var values []any
		for _, c := range columns {
			if value, given := row[c.name]; given {
				names, values = append(names, quote(c.name)), append(values, c.restore(value, newIDs))
			}
		}
		places := strings.TrimSuffix(strings.Repeat("?,", len(names)), ",")
		query := fmt.Sprintf("%s INTO %s (%s) VALUES (%s) %s", verb, quote(table), strings.Join(names, ","), places, merges[table])
		if _, err := tx.Exec(query, values...); err != nil {
			return blameBackup(table, err)
		}
	}
	return nil
}

// blameBackup tells a row that does not fit from a failure of the store's file.
func blameBackup(table string, err error) error {
	switch code(err) {
	case 0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH:
		return i18n.New("store.badBackup", "table", table)
	}
	return err
}

// restore undoes what JSON did to a value. Numbers arrive as their digits, which
// SQLite converts by the column's type.
func (c column) restore(value any, newIDs map[int]int) any {
	switch text := fmt.Sprint(value); {
	case value == nil:
	case c.game:
		var old int
		if _, err := fmt.Sscan(text, &old); err != nil || newIDs[old] == 0 {
			return nil
		}
		return newIDs[old]
	case c.blob:
		if data, err := base64.StdEncoding.DecodeString(text); err == nil {
			return data
		}
	}
	return value
}

// restoreProgress never displaces a game in progress, nor brings back one that
// has ended since the backup was made.
func restoreProgress(tx *sql.Tx, b Backup) error {
	if b.Progress == nil {
		return nil
	}
	r, err := record.Unmarshal(b.Progress)
	if err != nil {
		return err
	}
	var unwanted bool
	err = tx.QueryRow("SELECT EXISTS (SELECT 1 FROM progress) OR EXISTS (SELECT 1 FROM games WHERE started_ms = ? AND NOT imported)",
		r.Origin.Started.UnixMilli()).Scan(&unwanted)
	if err != nil || unwanted {
		return err
	}
	return saveProgress(tx, r, 0, b.ElapsedMs)
}
