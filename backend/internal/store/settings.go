package store

import (
	"bytes"
	"database/sql"
	"encoding/json"

	"minesweeper/backend/internal/i18n"
)

// Setting decodes the JSON stored or queued under key, if there is any.
func (s *Store) Setting(key string, into any) (found bool, err error) {
	queued := s.queued()
	var value []byte
	err = s.readAsIs(func(tx *sql.Tx) (err error) {
		value, err = getSetting(tx, key)
		return err
	})
	for _, c := range queued {
		if c.Key == key {
			value = merge(value, c.Before, c.After)
		}
	}
	if err != nil || value == nil {
		return false, err
	}
	if err := json.Unmarshal(value, into); err != nil {
		return false, i18n.New("store.badSetting", "key", key, "cause", err)
	}
	return true, nil
}

// SetSetting queues value to be stored as JSON under key.
func (s *Store) SetSetting(key string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return i18n.New("store.badSetting", "key", key, "cause", err)
	}
	s.ChangeSetting(key, nil, text)
	return nil
}

// ChangeSetting queues a change of the JSON object under key. A field that is the
// same before and after stays as it is stored, since an import may have changed it.
func (s *Store) ChangeSetting(key string, before, after json.RawMessage) {
	s.enqueue(&change{Key: key, Before: before, After: after})
}

func merge(stored, before, after []byte) []byte {
	var theirs, old, merged map[string]json.RawMessage
	if json.Unmarshal(stored, &theirs) != nil || json.Unmarshal(before, &old) != nil || json.Unmarshal(after, &merged) != nil {
		return after
	}
	for field, value := range theirs {
		if bytes.Equal(old[field], merged[field]) {
			merged[field] = value
		}
	}
	text, _ := json.Marshal(merged) // it was JSON a moment ago
	return text
}

func getSetting(db querier, key string) (value []byte, err error) {
	_, err = scanOne(db.QueryRow("SELECT value FROM settings WHERE key = ?", key), &value)
	return value, err
}

func putSetting(tx *sql.Tx, key string, value []byte) error {
	_, err := tx.Exec("REPLACE INTO settings VALUES (?, ?)", key, string(value))
	return err
}
