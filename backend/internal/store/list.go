package store

import (
	"database/sql"
	"fmt"
	"maps"
	"slices"
	"strings"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/game"
)

// A Filter picks games. A field that is unset lets every game through.
type Filter struct {
	Level    *board.Level `json:"level"`
	Mode     board.Mode   `json:"mode"`
	Result   game.Result  `json:"result"`
	Assisted *bool        `json:"assisted"`
	Imported *bool        `json:"imported"`
	Player   *string      `json:"player"` // of an imported game
}

// where suits both games and tallies.
func (f Filter) where() (condition string, args []any) {
	terms := []string{"TRUE"}
	add := func(term string, values ...any) { terms, args = append(terms, term), append(args, values...) }
	if f.Level != nil {
		add("(width, height, mines) = (?, ?, ?)", f.Level.Width, f.Level.Height, f.Level.Mines)
	}
	if f.Mode != "" {
		add("mode = ?", f.Mode)
	}
	if f.Result != "" {
		add("result = ?", f.Result)
	}
	if f.Assisted != nil {
		add("barred & 1 = ?", *f.Assisted)
	}
	if f.Imported != nil {
		add("imported = ?", *f.Imported)
	}
	if f.Player != nil {
		add("imported AND player = ?", *f.Player)
	}
	return strings.Join(terms, " AND "), args
}

// orders holds each sort with its index. A game that ended early has a short
// time and often a high speed, so wins come first whichever way those run.
var orders = map[string]struct{ index, terms string }{
	"date":       {"games_by_date", "started_ms %[1]s, id %[1]s"},
	"bbbv":       {"games_by_bbbv", "bbbv %[1]s, id %[1]s"},
	"time":       {"games_by_time", "result DESC, time_ms %[1]s, id %[1]s"},
	"speed":      {"games_by_speed", "result DESC, speed %[1]s, id %[1]s"},
	"efficiency": {"games_by_efficiency", "result DESC, efficiency %[1]s, id %[1]s"},
}

// A Query asks for one page of the history.
type Query struct {
	Filter     Filter `json:"filter"`
	Sort       string `json:"sort"` // date, bbbv, time, speed or efficiency
	Descending bool   `json:"descending"`
	Offset     int    `json:"offset"`
	Limit      int    `json:"limit"`
}

// A Page is the answer to a Query.
type Page struct {
	Games []Summary `json:"games"`
	Total int       `json:"total"` // the games that pass the filter, on all pages
}

// List returns a page of games.
func (s *Store) List(q Query) (page Page, err error) {
	if err := board.OneOf(q.Sort, slices.Sorted(maps.Keys(orders))...); err != nil {
		return page, err
	}
	order, direction := orders[q.Sort], "ASC"
	if q.Descending {
		direction = "DESC"
	}
	condition, args := q.Filter.where()
	err = s.read(func(tx *sql.Tx) error {
		if err := tx.QueryRow("SELECT ifnull(sum(games), 0) FROM tallies WHERE "+condition, args...).Scan(&page.Total); err != nil {
			return err
		}
		// Knowing how many there are, the scan can stop at the last of them.
		limit := max(min(q.Limit, page.Total-q.Offset), 0)
		page.Games, err = summaries(tx, "INDEXED BY "+order.index+" WHERE "+condition+
			" ORDER BY "+fmt.Sprintf(order.terms, direction)+" LIMIT ? OFFSET ?", append(args, limit, q.Offset)...)
		return err
	})
	return page, err
}

func summaries(tx *sql.Tx, clauses string, args ...any) ([]Summary, error) {
	return scanAll(tx, func(g *Summary) []any {
		return append(g.fields(), &g.StartedMs, &g.Result, &g.Assisted, &g.UnrealTime, &g.Imported, &g.Player, &g.Counts,
			&g.TimeMs, &g.BBBV, &g.BBBVSolved, &g.Clicks, &g.BBBVPerSecond, &g.Efficiency, &g.ID)
	}, "SELECT "+categoryColumns+", started_ms, result, barred & 1, barred >> 1 & 1, "+figureColumns+", id FROM games "+clauses, args...)
}

// Levels lists the levels of the stored games, smallest first.
func (s *Store) Levels() ([]board.Level, error) {
	return readAll(s, func(l *board.Level) []any { return []any{&l.Width, &l.Height, &l.Mines} },
		"SELECT DISTINCT width, height, mines FROM tallies ORDER BY width * height, width, mines")
}

// A Player is a name in imported replays.
type Player struct {
	Name  string `json:"name"`
	Games int    `json:"games"`
	Own   bool   `json:"own"`
}

// Players lists the names in imported games, the most frequent first.
func (s *Store) Players() ([]Player, error) {
	return readAll(s, func(p *Player) []any { return []any{&p.Name, &p.Games, &p.Own} },
		"SELECT player, sum(games), player IN own_names FROM tallies WHERE imported GROUP BY player ORDER BY 2 DESC, 1")
}

// SetOwnName says whether the imported games of a name, now and in future, are
// the player's own, and so count.
func (s *Store) SetOwnName(name string, own bool) error {
	change := "DELETE FROM own_names WHERE name = ?"
	if own {
		change = "INSERT OR IGNORE INTO own_names VALUES (?)"
	}
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(change, name)
		return err
	})
}
