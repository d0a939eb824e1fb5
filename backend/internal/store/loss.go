package store

import (
	"database/sql"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"time"

	"minesweeper/backend/internal/i18n"
)

// A Loss is what a salvage could and could not read.
type Loss struct {
	Saved     int  `json:"saved"` // games
	Lost      int  `json:"lost"`
	Uncounted bool `json:"uncounted"` // more games may be lost, since their count is too
	Others    bool `json:"others"`    // something else may be lost, such as a setting
	ours      bool
}

func (l Loss) isNone() bool { return l.Lost == 0 && !l.Uncounted && !l.Others }

// Err returns nil if nothing was lost.
func (l Loss) Err() error {
	if l.isNone() {
		return nil
	}
	return i18n.New("store.partlyRead", "loss", l.message())
}

func (l Loss) mended() error { return i18n.New("store.mended", "loss", l.message()) }

func (l Loss) message() i18n.Message {
	games := i18n.New("store.loss.games", "saved", l.Saved, "lost", l.Lost)
	switch {
	case l.Uncounted && l.Saved == 0:
		games = i18n.New("store.loss.all")
	case l.Uncounted:
		games = i18n.New("store.loss.uncounted", "saved", l.Saved)
	}
	if l.Others {
		return i18n.New("store.loss.others", "games", games)
	}
	return games
}

// LossKey is the setting that holds the latest Loss. It belongs to its folder.
const LossKey = "loss"

type datedLoss struct {
	At time.Time `json:"at"`
	Loss
}

func (l Loss) keep(tx *sql.Tx) error {
	value, err := json.Marshal(datedLoss{time.Now(), l})
	if err != nil || l.isNone() {
		return err
	}
	return putSetting(tx, LossKey, value)
}

// lossSince tells of a loss that another process has found, if there is one.
func lossSince(d *database, start time.Time) error {
	var last datedLoss
	value, _ := getSetting(d.readers, LossKey) // that process has told the player too
	if json.Unmarshal(value, &last) != nil || last.At.Before(start) {
		return nil
	}
	return last.mended()
}

// LastLoss returns when damage last cost this folder something, and what.
func (s *Store) LastLoss() (at time.Time, loss Loss, found bool) {
	var last datedLoss
	if found, _ = s.Setting(LossKey, &last); found {
		return last.At, last.Loss, true
	}
	// Release 1.0.0 salvaged nothing, and left no trace but the file that it set aside.
	entries, _ := os.ReadDir(filepath.Dir(s.path))
	for _, entry := range entries {
		date, isAside := strings.CutPrefix(entry.Name(), asidePrefix)
		day, err := time.ParseInLocation(time.DateOnly, date[:min(len(date), len(time.DateOnly))], time.Local)
		if isAside && err == nil {
			at, loss, found = day.AddDate(0, 0, 1), Loss{Uncounted: true, Others: true}, true
		}
	}
	return at, loss, found
}
