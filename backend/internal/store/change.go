package store

import (
	"database/sql"
	"encoding/json"

	"minesweeper/backend/internal/record"
)

// A change is a game that ended, the game in progress, or a setting.
type change struct {
	Ended *storedRecord `json:"ended,omitempty"`

	Progress  *storedRecord `json:"progress,omitempty"`
	ElapsedMs int           `json:"elapsed_ms,omitempty"`

	Key    string          `json:"key,omitempty"`
	Before json.RawMessage `json:"before,omitempty"`
	After  json.RawMessage `json:"after,omitempty"`

	entry    Entry        // of Ended
	then     func(id int) // nil for a leftover
	added    Added
	leftover bool // it is in a file of leftovers
}

func (c *change) apply(tx *sql.Tx, savedEvents *int) error {
	switch {
	case c.Ended != nil:
		*savedEvents = 0
		return c.endGame(tx)
	case c.Progress != nil:
		from := *savedEvents
		*savedEvents = len(c.Progress.Events)
		if err := makeWayFor(tx, c.Progress.Record); err != nil {
			return err
		}
		return saveProgress(tx, c.Progress.Record, from, c.ElapsedMs)
	}
	stored, err := getSetting(tx, c.Key)
	if err != nil {
		return err
	}
	return putSetting(tx, c.Key, merge(stored, c.Before, c.After))
}

func (c *change) endGame(tx *sql.Tx) error {
	if c.then == nil { // its process may have died just after storing it
		if stored, err := scanOne(tx.QueryRow("SELECT 1 FROM games WHERE fingerprint = ? AND started_ms = ?",
			c.entry.Fingerprint[:], c.entry.summary.StartedMs), new(int)); stored || err != nil {
			return err
		}
	}
	inProgress, err := isInProgress(tx, c.Ended.Record)
	if err != nil {
		return err
	}
	if c.added, err = addGame(tx, c.entry, true); err != nil || !inProgress {
		return err
	}
	return clearProgress(tx)
}

// A storedRecord is, in JSON, the stored form of a record.
type storedRecord struct{ record.Record }

func (r storedRecord) MarshalJSON() ([]byte, error) {
	data, err := r.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return json.Marshal(data)
}

func (r *storedRecord) UnmarshalJSON(text []byte) (err error) {
	var data []byte
	if err = json.Unmarshal(text, &data); err == nil {
		r.Record, err = record.Unmarshal(data)
	}
	return err
}
