package store

import (
	"database/sql"
	"encoding/json"

	"minesweeper/backend/internal/i18n"
)

// Setting decodes the JSON stored under key, if there is any.
func (s *Store) Setting(key string, into any) (found bool, err error) {
	var value []byte
	if found, err = scanOne(s.db.QueryRow("SELECT value FROM settings WHERE key = ?", key), &value); !found {
		return false, s.explain(err)
	}
	if err := json.Unmarshal(value, into); err != nil {
		return false, i18n.New("store.badSetting", "key", key, "cause", err)
	}
	return true, nil
}

// SetSetting stores value as JSON under key.
func (s *Store) SetSetting(key string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return i18n.New("store.badSetting", "key", key, "cause", err)
	}
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("REPLACE INTO settings VALUES (?, ?)", key, string(text))
		return err
	})
}
