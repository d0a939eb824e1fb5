package metrics_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/metrics"
)

func TestZiNiChordsOnlyWhereThatSavesClicks(t *testing.T) {
	for text, want := range map[string]int{
		"... ... ..*": 1,
		".*.*.":       3,
		"... .*. ...": 5, // a click, the flag and three chords, against a 3BV of 8
	} {
		if got := metrics.ZiNi(boardtest.Layout(t, text)); got != want {
			t.Errorf("%s has ZiNi %d, want %d", text, got, want)
		}
	}
}

func TestZiNiMatchesTryingEveryChord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := boardtest.Layouts(8).Draw(t, "layout")
		if got, want := metrics.ZiNi(layout), slowZiNi(layout); got != want {
			t.Fatalf("ZiNi is %d, want %d, for %v", got, want, layout.Rows())
		}
	})
}

// slowZiNi finds each premium by making the chord in a copy of a real game.
func slowZiNi(layout board.Layout) (clicks int) {
	var safe []board.Cell
	for rank := range layout.Area() {
		if c := layout.At(rank%layout.Height, rank/layout.Height); !layout.IsMine(c) {
			safe = append(safe, c)
		}
	}
	for g := game.On(layout); !g.Over(); {
		best, bestPremium, bestCost := g, -1, 1
		for _, c := range safe {
			trial, cost := tryChord(layout, g, c)
			premium := layout.SolvedBBBV(trial.Position()) - layout.SolvedBBBV(g.Position()) - cost
			if premium > bestPremium {
				best, bestPremium, bestCost = trial, premium, cost
			}
		}
		if g, clicks = best, clicks+bestCost; bestPremium < 0 {
			g.Reveal(safe[slices.IndexFunc(safe, func(c board.Cell) bool {
				trial := g.Clone()
				trial.Reveal(c)
				return layout.SolvedBBBV(trial.Position()) > layout.SolvedBBBV(g.Position())
			})])
		}
	}
	return clicks
}

func tryChord(layout board.Layout, g *game.Game, c board.Cell) (trial *game.Game, cost int) {
	trial, cost = g.Clone(), 1
	if trial.Reveal(c) != nil {
		cost++
	}
	for n := range layout.Neighbours(c) {
		if layout.IsMine(n) && g.CanOpen(n) {
			trial.Flag(n, false)
			cost++
		}
	}
	trial.Chord(c)
	return trial, cost
}

func BenchmarkZiNiOfTheLargestBoard(b *testing.B) {
	layout := randomLayout(b, 1, board.MaxSide, board.MaxSide, board.MaxSide*board.MaxSide/5)
	for b.Loop() {
		metrics.ZiNi(layout)
	}
}
