package store

import (
	"bytes"
	"database/sql"

	"minesweeper/backend/internal/record"
)

// SaveProgress stores r as the game in progress. The caller has saved its first
// from events already, so only the rest is written; 0 replaces the game. If what
// is stored is not those events, as when another window has saved since, all of
// r is written.
func (s *Store) SaveProgress(r record.Record, from, elapsedMs int) error {
	return s.writeLightly(func(tx *sql.Tx) error { return saveProgress(tx, r, from, elapsedMs) })
}

func saveProgress(tx *sql.Tx, r record.Record, from, elapsedMs int) error {
	head, err := record.Record{Rules: r.Rules, Origin: r.Origin, Layout: r.Layout}.MarshalBinary()
	if err != nil {
		return err
	}
	continues, err := scanOne(tx.QueryRow("SELECT 1 FROM progress WHERE head = ? AND events = ?", head, from), new(int))
	if err != nil {
		return err
	}
	if !continues || from > len(r.Events) {
		from = 0
		if err := clearProgress(tx); err != nil {
			return err
		}
	}
	if from < len(r.Events) {
		if _, err := tx.Exec("INSERT INTO progress_chunks VALUES (?, ?)", from, r.AppendEvents(nil, from)); err != nil {
			return err
		}
	}
	_, err = tx.Exec("REPLACE INTO progress VALUES (1, ?, ?, ?)", head, len(r.Events), elapsedMs)
	return err
}

// Progress returns the game in progress and the time on its clock.
func (s *Store) Progress() (r record.Record, elapsedMs int, found bool, err error) {
	var data []byte
	err = s.read(func(tx *sql.Tx) (err error) {
		data, elapsedMs, err = loadProgress(tx)
		return err
	})
	if err != nil || data == nil {
		return r, 0, false, err
	}
	r, err = record.Unmarshal(data)
	return r, elapsedMs, err == nil, err
}

// loadProgress returns the stored form of the game in progress, or nil.
func loadProgress(tx *sql.Tx) (data []byte, elapsedMs int, err error) {
	if found, err := scanOne(tx.QueryRow("SELECT head, elapsed_ms FROM progress"), &data, &elapsedMs); !found {
		return nil, 0, err
	}
	chunks, err := scanAll(tx, whole[[]byte], "SELECT data FROM progress_chunks ORDER BY first_event")
	return append(data, bytes.Join(chunks, nil)...), elapsedMs, err
}

func clearProgress(tx *sql.Tx) error {
	_, err := tx.Exec("DELETE FROM progress; DELETE FROM progress_chunks")
	return err
}
