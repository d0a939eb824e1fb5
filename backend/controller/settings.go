package controller

import (
	"cmp"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
)

const settingsKey = "settings"

// The limits of Settings.CellSize, in CSS pixels.
const (
	minCellSize = 12
	maxCellSize = 96
)

// Settings are the player's choices.
type Settings struct {
	Setup         board.Setup `json:"setup"` // of the next game
	QuestionMarks bool        `json:"question_marks"`
	LeftChord     bool        `json:"left_chord"`

	Language    string `json:"language"` // empty for the system's
	Theme       string `json:"theme"`    // system, light, dark, classic or contrast
	ColourBlind bool   `json:"colour_blind"`
	CellSize    int    `json:"cell_size"` // 0 fits the board to the window
	Sound       bool   `json:"sound"`

	KeysAtPointer bool              `json:"keys_at_pointer"`
	Keys          map[string]string `json:"keys"` // by action, only those that were rebound
}

// DefaultSettings returns the settings of a new player.
func DefaultSettings() Settings {
	return Settings{
		Setup: board.DefaultSetup(board.Beginner), LeftChord: true, Theme: "system", Keys: map[string]string{},
	}
}

func (s Settings) check() error {
	if s.CellSize != 0 && (s.CellSize < minCellSize || s.CellSize > maxCellSize) {
		return i18n.New("settings.badCellSize", "min", minCellSize, "max", maxCellSize)
	}
	var languageErr error
	if s.Language != "" {
		languageErr = board.OneOf(i18n.Language(s.Language), i18n.Languages()...)
	}
	return cmp.Or(s.Setup.Check(), languageErr, board.OneOf(s.Theme, "system", "light", "dark", "classic", "contrast"))
}

// loadSettings reads over the defaults, so a setting that is newer than the
// stored ones has its default.
func loadSettings(from *store.Store) (Settings, error) {
	settings := DefaultSettings()
	_, err := from.Setting(settingsKey, &settings)
	if err := cmp.Or(err, settings.check()); err != nil {
		return DefaultSettings(), i18n.New("settings.unreadable", "cause", err)
	}
	return settings, nil
}

// Settings returns the current settings.
func (c *Controller) Settings() Settings {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.settings
}

// Configure changes the settings, unless one is out of range. A game that has
// started goes on, and the new Setup waits for the next.
func (c *Controller) Configure(settings Settings) (View, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := settings.check(); err != nil {
		return c.view(), err
	}
	c.adopt(settings)
	return c.view(), c.saver.settings(settings)
}

// Reload takes up what an import may have restored: the settings and, unless a
// game has been started here, the game in progress.
func (c *Controller) Reload() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	settings, err := loadSettings(c.options.Store)
	if err != nil {
		return err
	}
	c.adopt(settings)
	if phase := c.round.phase(); phase == Playing || phase == Paused {
		return nil
	}
	return c.restore()
}

func (c *Controller) adopt(settings Settings) {
	c.settings = settings
	if !c.round.dealt() && c.round.setup.Level != settings.Setup.Level {
		c.begin(freshRound(settings))
		return
	}
	c.round.follow(settings)
	c.lookUpBest()
}
