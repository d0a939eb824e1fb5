package store

import (
	"database/sql"
	"slices"
)

// A Snapshot is all that a store holds at one moment. It reads a row at a time,
// so a history of any length takes the same memory.
type Snapshot struct {
	Games     int
	Progress  []byte // the stored form of the game in progress, or nil
	ElapsedMs int
	Tables    []string // those that are copied row by row

	store *Store
	tx    *sql.Tx
}

// Dump hands a snapshot to read, which must not call the store, and whose error
// is returned as it is.
func (s *Store) Dump(read func(Snapshot) error) error {
	if len(s.queued()) > 0 { // wait for a lock that holds them up; the queue tells if it lasts
		_ = s.writeLightly(func(*sql.Tx) error { return nil })
	}
	var stopped error
	err := s.readOnce(func(tx *sql.Tx) (err error) {
		all := Snapshot{store: s, tx: tx}
		if err := tx.QueryRow("SELECT count(*) FROM games").Scan(&all.Games); err != nil {
			return err
		}
		if all.Progress, all.ElapsedMs, err = loadProgress(tx); err != nil {
			return err
		}
		if all.Tables, err = plainTables(tx); err == nil {
			stopped = read(all)
		}
		return err
	})
	if stopped != nil {
		return stopped
	}
	return err
}

// plainTables lists all tables but those of the games, so a table that a
// migration adds is exported and restored with no more code.
func plainTables(tx *sql.Tx) ([]string, error) {
	tables, err := tableNames(tx)
	return slices.DeleteFunc(tables, func(table string) bool {
		return slices.Contains([]string{"games", "records", "tallies", "progress", "progress_chunks"}, table)
	}), err
}

// Records hands the stored form of each game to each, in the order of their ids.
func (all Snapshot) Records(each func(id int, data []byte) error) error {
	return all.Rows("records", func(row Row) error {
		id, _ := row["game_id"].(int64)
		data, _ := row["data"].([]byte)
		return each(int(id), data)
	})
}

// Rows hands each row of a table to each, whose error is returned as it is.
func (all Snapshot) Rows(table string, each func(Row) error) error {
	rows, err := all.tx.Query("SELECT * FROM " + quote(table))
	if err != nil {
		return all.store.explain(err)
	}
	defer rows.Close()
	for rows.Next() {
		row, err := scanRow(rows)
		if err != nil {
			return all.store.explain(err)
		}
		if staysHere(table, row) {
			continue
		}
		if err := each(row); err != nil {
			return err
		}
	}
	return all.store.explain(rows.Err())
}

func scanRow(rows *sql.Rows) (Row, error) {
	names, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	values, fields := make([]any, len(names)), make([]any, len(names))
	for i := range values {
		fields[i] = &values[i]
	}
	err = rows.Scan(fields...)
	row := Row{}
	for i, name := range names {
		row[name] = values[i]
	}
	return row, err
}

// staysHere picks the row that tells of this file, not of the player.
func staysHere(table string, row Row) bool { return table == SettingsTable && row["key"] == LossKey }
