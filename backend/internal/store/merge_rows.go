package store

import (
	"bytes"
	"database/sql"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"
)

// clashes say what becomes of a row that both have. Without one, the store's stays.
var clashes = map[string]string{
	SettingsTable: "ON CONFLICT DO UPDATE SET value = excluded.value WHERE value != excluded.value",
	"lessons":     "ON CONFLICT DO UPDATE SET solved = excluded.solved WHERE solved < excluded.solved",
	"drills": "ON CONFLICT DO UPDATE SET rung = excluded.rung, turn = excluded.turn, due_ms = excluded.due_ms " +
		"WHERE due_ms = 0 AND excluded.due_ms IS NOT 0",
}

var errUnfit = errors.New("the row does not fit its table")

// decodeRow returns nil for what is no object.
func decodeRow(data []byte) (row Row) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber() // a float64 would round large integers
	if decoder.Decode(&row) != nil {
		return nil
	}
	return row
}

// A target is a table that takes an export's rows in one transaction.
type target struct {
	tx      *sql.Tx
	table   string
	columns []column
	inserts map[string]*sql.Stmt // by their columns; they end with tx
}

func (t target) insert(row Row, newIDs map[int]int) (changes bool, err error) {
	var names []string
	var values []any
	for _, c := range t.columns {
		if value, given := row[c.name]; given {
			names, values = append(names, quote(c.name)), append(values, c.restore(value, newIDs))
		}
	}
	if len(names) == 0 {
		return false, errUnfit
	}
	list := strings.Join(names, ",")
	if t.inserts[list] == nil {
		t.inserts[list], err = t.tx.Prepare(fmt.Sprintf("INSERT OR IGNORE INTO %s (%s) VALUES (?%s) %s",
			quote(t.table), list, strings.Repeat(",?", len(names)-1), clashes[t.table]))
		if err != nil {
			return false, err
		}
	}
	changes, err = changedRows(t.inserts[list].Exec(values...))
	if err != nil && slices.Contains([]int{0, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH}, code(err)) {
		return false, errUnfit // and no failure of the store's file
	}
	return changes, err
}

func changedRows(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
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
