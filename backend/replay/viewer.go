// Package replay lets the window watch a game again, and wind it both ways.
//
// Every frame comes from record.Playback, so a replay cannot disagree with the
// game. A moment is a count of the events that have been played.
package replay

import (
	"sync"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/store"
)

// ErrNothingOpen means that no game is being watched.
var ErrNothingOpen = i18n.New("replay.nothingOpen")

// A Viewer holds the game that is being watched. The frontend calls its methods.
type Viewer struct {
	store *store.Store

	mu       sync.Mutex
	film     *Film
	unstored record.Record // what game 0 stands for
	asked    int           // counts the games asked for, so that a slow one cannot replace a later one
}

// A Replay describes the game that is being watched.
type Replay struct {
	Level      board.Level `json:"level"`
	Mode       board.Mode  `json:"mode"`
	Result     game.Result `json:"result"`
	Player     string      `json:"player"`     // empty unless the game came from a file
	StartedMs  int         `json:"started_ms"` // Unix time, or 0 if unknown
	Imported   bool        `json:"imported"`   // it came from a file
	Assisted   bool        `json:"assisted"`
	DurationMs int         `json:"duration_ms"`
	Moves      int         `json:"moves"`
	End        int         `json:"end"` // the last moment
}

// New returns a Viewer of the games in s, with nothing open.
func New(s *store.Store) *Viewer { return &Viewer{store: s} }

// Show opens a record that is not in the store. It becomes game 0.
func Show(v *Viewer, r record.Record) {
	v.mu.Lock()
	v.unstored = r
	v.mu.Unlock()
	v.watch(r, v.ask())
}

// Current returns the record that is being watched, if any.
func Current(v *Viewer) (record.Record, bool) {
	film, err := CurrentFilm(v)
	if err != nil {
		return record.Record{}, false
	}
	return film.record, true
}

// CurrentFilm returns the film that is being watched, or ErrNothingOpen.
func CurrentFilm(v *Viewer) (*Film, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.film == nil {
		return nil, ErrNothingOpen
	}
	return v.film, nil
}

// ReplayOpen starts to watch a stored game or, with id 0, the record last given to Show.
func (v *Viewer) ReplayOpen(id int) (Replay, error) {
	turn := v.ask()
	r, err := v.find(id)
	if err != nil {
		return Replay{}, err
	}
	return v.watch(r, turn).describe(), nil
}

// ReplaySeek returns the frame at a moment, or at the nearer end of the replay.
func (v *Viewer) ReplaySeek(moment int) (Frame, error) {
	film, err := CurrentFilm(v)
	if err != nil {
		return Frame{}, err
	}
	return film.frame(moment), nil
}

// ReplaySeekTime returns the frame at a reading of the game's clock.
func (v *Viewer) ReplaySeekTime(timeMs int) (Frame, error) {
	film, err := CurrentFilm(v)
	if err != nil {
		return Frame{}, err
	}
	frame := film.frame(film.momentAt(timeMs))
	frame.TimeMs = min(max(timeMs, 0), film.timeAt(film.end()))
	return frame, nil
}

// ReplaySeekMove returns the frame just after the nth move that changed the
// board, counted from 1. Move 0 is the untouched board.
func (v *Viewer) ReplaySeekMove(n int) (Frame, error) {
	film, err := CurrentFilm(v)
	if err != nil {
		return Frame{}, err
	}
	return film.frame(film.afterMove(n)), nil
}

func (v *Viewer) find(id int) (record.Record, error) {
	if id != 0 {
		return v.store.Game(id)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.unstored.Layout.IsZero() {
		return record.Record{}, ErrNothingOpen
	}
	return v.unstored, nil
}

func (v *Viewer) ask() (turn int) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.asked++
	return v.asked
}

func (v *Viewer) watch(r record.Record, turn int) *Film {
	film := newFilm(r)
	v.mu.Lock()
	defer v.mu.Unlock()
	if turn != v.asked {
		film.retire()
		return film
	}
	if v.film != nil {
		v.film.retire()
	}
	v.film = film
	return film
}

func (f *Film) describe() Replay {
	r := f.record
	replay := Replay{
		Level:      r.Layout.Level,
		Mode:       r.Rules.Mode,
		Result:     f.PlayTo(f.end()).Game.Result(),
		Player:     r.Origin.Player,
		Imported:   r.Origin.Format != "",
		Assisted:   r.Assisted(),
		DurationMs: f.timeAt(f.end()),
		Moves:      len(f.moves),
		End:        f.end(),
	}
	if !r.Origin.Started.IsZero() {
		replay.StartedMs = int(r.Origin.Started.UnixMilli())
	}
	return replay
}
