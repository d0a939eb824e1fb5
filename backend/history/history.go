// Package history is the player's stored games: their list, their statistics,
// and their way in and out by import and export.
//
// Every game is listed, but only one that counts feeds a statistic: it had no
// help, and was played here or imported under a name marked as the player's own.
package history

import (
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
)

// History answers the history and statistics screens.
type History struct {
	store *store.Store
}

// New returns the history kept in s.
func New(s *store.Store) *History { return &History{s} }

const maxPageSize = 1000

// HistoryPage returns one page of games, filtered and sorted.
func (h *History) HistoryPage(query store.Query) (store.Page, error) {
	if query.Offset < 0 || query.Limit < 1 || query.Limit > maxPageSize {
		return store.Page{}, i18n.New("history.badPage", "max", maxPageSize)
	}
	return h.store.List(query)
}

// Choices are the values that the history can be filtered by.
type Choices struct {
	Levels  []board.Level  `json:"levels"`
	Players []store.Player `json:"players"`
}

// HistoryChoices returns the levels and the imported players that have games.
func (h *History) HistoryChoices() (Choices, error) {
	levels, err := h.store.Levels()
	if err != nil {
		return Choices{}, err
	}
	players, err := h.store.Players()
	return Choices{levels, players}, err
}

// DeleteGame removes a game from the history and from every statistic.
func (h *History) DeleteGame(id int) error { return h.store.DeleteGame(id) }

// SetOwnName says whether games imported under a name are the player's own.
func (h *History) SetOwnName(name string, own bool) error { return h.store.SetOwnName(name, own) }
