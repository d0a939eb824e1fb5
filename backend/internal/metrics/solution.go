package metrics

import (
	"context"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/game"
)

// An Action is what a click does.
type Action string

// The actions.
const (
	Open  Action = "open"
	Flag  Action = "flag"
	Chord Action = "chord"
)

// A Click is one move of a solution.
type Click struct {
	Action Action
	Cell   board.Cell
}

// FewestClicks returns the shortest solution that it finds: clicks that win the
// layout when played in order on an untouched board. They are never more than
// its ZiNi, and are the same on every machine. It fails only if ctx ends.
func FewestClicks(ctx context.Context, layout board.Layout) ([]Click, error) {
	best, err := anneal(ctx, newGraph(layout), clearGreedily(layout).chords)
	if err != nil {
		return nil, err
	}
	return playOut(layout, best.chorded), nil
}

// playOut turns a set of chords into clicks. One click sets off each group of
// chords and openings, and then the numbers that are left take one each.
func playOut(layout board.Layout, chorded []bool) []Click {
	s := solution{layout: layout, chorded: chorded, game: game.On(layout)}
	for c := range board.Cell(layout.Area()) {
		if chorded[c] || layout.Face(c) == 0 {
			s.open(c)
		}
	}
	for c := range board.Cell(layout.Area()) {
		if !layout.IsMine(c) {
			s.open(c)
		}
	}
	return s.clicks
}

// A solution is a game that notes the clicks made in it.
type solution struct {
	layout  board.Layout
	chorded []bool
	game    *game.Game
	clicks  []Click
}

// open clicks c, and makes every chord that this leads to. The cell that was
// uncovered last goes first, so one chain is followed to its end before the next.
func (s *solution) open(c board.Cell) {
	if !s.game.CanOpen(c) {
		return
	}
	s.clicks = append(s.clicks, Click{Open, c})
	for uncovered := s.game.Reveal(c); len(uncovered) > 0; {
		c, uncovered = uncovered[len(uncovered)-1], uncovered[:len(uncovered)-1]
		if s.chorded[c] && s.opensSomething(c) {
			uncovered = append(uncovered, s.chord(c)...)
		}
	}
}

func (s *solution) opensSomething(chord board.Cell) bool {
	for n := range s.layout.Neighbours(chord) {
		if !s.layout.IsMine(n) && s.game.CanOpen(n) {
			return true
		}
	}
	return false
}

func (s *solution) chord(c board.Cell) (uncovered []board.Cell) {
	for n := range s.layout.Neighbours(c) {
		if s.layout.IsMine(n) && s.game.CanOpen(n) {
			s.clicks = append(s.clicks, Click{Flag, n})
			s.game.Flag(n, false)
		}
	}
	s.clicks = append(s.clicks, Click{Chord, c})
	return s.game.Chord(c)
}
