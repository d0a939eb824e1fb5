package store

import (
	"database/sql"
	"time"
)

// A Drill is an exercise from one of the player's games, and its place in the schedule.
type Drill struct {
	Exercise string // its stored form, which also identifies it
	Cause    string
	Rung     int
	Turn     int
}

// A PatternScore is how the player fared with one pattern in one game.
type PatternScore struct {
	Pattern                 string
	Met, Missed, ThinkingMs int
}

// An Agenda counts the drills at one moment.
type Agenda struct {
	Due, Waiting, Learned int
	NextMs                int64 // when the first of those waiting is due, in Unix time
}

// ownDrills leaves out the drills of a name that is no longer the player's own.
const ownDrills = "drills JOIN games ON id = game_id WHERE (NOT imported OR player IN own_names)"

// UnreviewedGames returns, latest first, the games not yet given to AddFindings among
// the latest reach played here, and the latest reach of each own name. So a name
// brings its games whenever it is claimed, however old they are.
func (s *Store) UnreviewedGames(reach int) ([]int, error) {
	return readAll(s, whole[int], `
		SELECT game.id FROM (SELECT 0 AS imported, '' AS player UNION ALL SELECT 1, name FROM own_names) AS own
		CROSS JOIN games AS game ON game.id IN (
			SELECT id FROM games WHERE imported = own.imported AND player = own.player
			ORDER BY started_ms DESC, id DESC LIMIT ?)
		WHERE game.id NOT IN studied_games ORDER BY game.started_ms DESC, game.id DESC`, reach)
}

// AddFindings stores what was found in a game, with the drills due at once. It does
// nothing if the game has been reviewed or deleted meanwhile.
func (s *Store) AddFindings(game int, drills []Drill, scores []PatternScore) error {
	return s.writeLightly(func(tx *sql.Tx) error {
		first, err := scanOne(tx.QueryRow(
			"INSERT OR IGNORE INTO studied_games SELECT id FROM games WHERE id = ? RETURNING game_id", game), new(int))
		if !first {
			return err
		}
		for place, d := range drills {
			if _, err := tx.Exec("INSERT OR IGNORE INTO drills VALUES (?, ?, ?, ?, ?, ?, 0)",
				d.Exercise, game, place, d.Cause, d.Rung, d.Turn); err != nil {
				return err
			}
		}
		for _, t := range scores {
			if _, err := tx.Exec("REPLACE INTO pattern_tallies VALUES (?, ?, ?, ?, ?)",
				game, t.Pattern, t.Met, t.Missed, t.ThinkingMs); err != nil {
				return err
			}
		}
		return nil
	})
}

// Agenda counts the drills as they stand at now.
func (s *Store) Agenda(now time.Time) (a Agenda, err error) {
	err = s.read(func(tx *sql.Tx) error {
		return tx.QueryRow(`SELECT count(*) FILTER (WHERE due_ms <= ?1), count(*) FILTER (WHERE due_ms > ?1),
			count(*) FILTER (WHERE due_ms IS NULL), coalesce(min(due_ms) FILTER (WHERE due_ms > ?1), 0)
			FROM `+ownDrills, now.UnixMilli()).Scan(&a.Due, &a.Waiting, &a.Learned, &a.NextMs)
	})
	return a, err
}

// DueFrom counts the drills of one game that are due.
func (s *Store) DueFrom(game int, now time.Time) (due int, err error) {
	err = s.read(func(tx *sql.Tx) error {
		return tx.QueryRow("SELECT count(*) FROM "+ownDrills+" AND id = ? AND due_ms <= ?", game, now.UnixMilli()).Scan(&due)
	})
	return due, err
}

// DueDrill returns, of the drills that are due, the first of the latest game.
func (s *Store) DueDrill(now time.Time) (d Drill, found bool, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		found, err = scanOne(tx.QueryRow("SELECT exercise, cause, rung, turn FROM "+ownDrills+
			" AND due_ms <= ? ORDER BY started_ms DESC, id DESC, place LIMIT 1", now.UnixMilli()),
			&d.Exercise, &d.Cause, &d.Rung, &d.Turn)
		return err
	})
	return d, found, err
}

// Reschedule stores a drill's rung and turn, and when it is due. With the zero
// time it is never due again.
func (s *Store) Reschedule(d Drill, due time.Time) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE drills SET rung = ?, turn = ?, due_ms = ? WHERE exercise = ?",
			d.Rung, d.Turn, sql.NullInt64{Int64: due.UnixMilli(), Valid: !due.IsZero()}, d.Exercise)
		return err
	})
}

// PatternScores returns the scores of the latest reviewed games that count, oldest first.
func (s *Store) PatternScores(games int) ([]PatternScore, error) {
	return readAll(s, func(t *PatternScore) []any { return []any{&t.Pattern, &t.Met, &t.Missed, &t.ThinkingMs} }, `
		SELECT pattern, met, missed, thinking_ms FROM (
			SELECT id, started_ms FROM studied_games CROSS JOIN games ON id = game_id
			WHERE counts ORDER BY started_ms DESC, id DESC LIMIT ?
		) CROSS JOIN pattern_tallies ON game_id = id ORDER BY started_ms, id`, games)
}

// SolvedInLessons returns the number of right answers in each lesson that has any.
func (s *Store) SolvedInLessons() (map[string]int, error) {
	type row struct {
		lesson string
		solved int
	}
	rows, err := readAll(s, func(r *row) []any { return []any{&r.lesson, &r.solved} }, "SELECT lesson, solved FROM lessons")
	solved := map[string]int{}
	for _, r := range rows {
		solved[r.lesson] = r.solved
	}
	return solved, err
}

// AddSolved counts a right answer in a lesson.
func (s *Store) AddSolved(lesson string) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT INTO lessons VALUES (?, 1) ON CONFLICT DO UPDATE SET solved = solved + 1", lesson)
		return err
	})
}
