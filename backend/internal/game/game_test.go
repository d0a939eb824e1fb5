package game_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/game"
)

func gameFrom(t *testing.T, text string) (g *game.Game, at func(row, col int) board.Cell) {
	t.Helper()
	layout := boardtest.Layout(t, text)
	return game.On(layout), layout.At
}

func want(t *testing.T, g *game.Game, result game.Result, position string) {
	t.Helper()
	boardtest.WantPosition(t, g.Position(), position)
	if g.Result() != result {
		t.Errorf("the game is %s, want %s", g.Result(), result)
	}
}

func TestFloodStopsAtFlagsButNotAtQuestionMarks(t *testing.T) {
	g, at := gameFrom(t, `
		...*
		....`)
	g.Flag(at(1, 0), true)
	g.Flag(at(1, 1), true)
	g.Flag(at(1, 1), true)
	g.Reveal(at(0, 0))
	want(t, g, game.Unfinished, `
		001.
		F01.`)
}

func TestAnOpeningMayClearTheFlagsInAndAroundIt(t *testing.T) {
	g, at := gameFrom(t, `
		...*
		....`)
	g.OpeningsClearFlags = true
	for _, flag := range []board.Cell{at(1, 0), at(1, 2), at(1, 3)} {
		g.Flag(flag, false)
	}
	g.Reveal(at(0, 0))
	want(t, g, game.Unfinished, `
		001.
		001F`)
	if g.MinesLeft() != 0 {
		t.Errorf("the counter shows %d", g.MinesLeft())
	}
}

func TestAChordNeedsExactlyItsNumberOfFlags(t *testing.T) {
	for flags, position := range []string{"... .1. ...", "", "FF. .1. ..."} {
		g, at := gameFrom(t, "*.. ... ...")
		g.Reveal(at(1, 1))
		for col := range flags {
			g.Flag(at(0, col), false)
		}
		changed := g.Chord(at(1, 1))
		if flags == 1 {
			want(t, g, game.Won, "F10 110 000")
		} else if want(t, g, game.Unfinished, position); changed != nil {
			t.Errorf("%d flags changed %v", flags, changed)
		}
	}
}

func TestALossShowsTheMinesTheFatalOneAndWrongFlags(t *testing.T) {
	g, at := gameFrom(t, `
		*..*
		....
		...*`)
	g.Reveal(at(1, 1))
	g.Flag(at(0, 1), false)
	g.Flag(at(2, 3), false)
	g.Chord(at(1, 1))
	want(t, g, game.Lost, `
		!X1*
		112.
		001F`)
}

func TestTheCounterGoesNegativeAndAWinZeroesIt(t *testing.T) {
	g, at := gameFrom(t, "*. ..")
	g.Flag(at(0, 1), false)
	g.Flag(at(1, 1), false)
	if g.MinesLeft() != -1 {
		t.Errorf("the counter shows %d, want -1", g.MinesLeft())
	}
	g.Flag(at(0, 1), false)
	g.Flag(at(1, 1), false)
	for c := range board.Cell(3) {
		g.Reveal(c + 1)
	}
	if want(t, g, game.Won, "F1 11"); g.MinesLeft() != 0 {
		t.Errorf("the counter shows %d after a win", g.MinesLeft())
	}
}

func largestBoard(t testing.TB) board.Layout {
	t.Helper()
	layout, err := board.NewLayout(board.Size{Width: board.MaxSide, Height: board.MaxSide}, []board.Cell{0})
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

func TestTheLargestBoardFloodsInOneClick(t *testing.T) {
	layout := largestBoard(t)
	g := game.On(layout)
	if changed := g.Reveal(layout.Centre()); g.Result() != game.Won || len(changed) != layout.Area() {
		t.Errorf("the game is %s after %d changes", g.Result(), len(changed))
	}
}

func BenchmarkFlood255x255(b *testing.B) {
	layout := largestBoard(b)
	for b.Loop() {
		game.On(layout).Reveal(layout.Centre())
	}
}

// naive is the rules as they are told, with recursion and no counters.
type naive struct {
	layout board.Layout
	open   map[board.Cell]bool
	marks  map[board.Cell]board.State
}

func (n naive) around(c board.Cell, matches func(board.Cell) bool) (found []board.Cell) {
	row, col := n.layout.RowCol(c)
	for other := range board.Cell(n.layout.Area()) {
		r, k := n.layout.RowCol(other)
		if max(r-row, row-r, k-col, col-k) == 1 && matches(other) {
			found = append(found, other)
		}
	}
	return found
}

func (n naive) flagged(c board.Cell) bool { return n.marks[c] == board.Flag }

func (n naive) revealAround(c board.Cell) {
	for _, other := range n.around(c, func(board.Cell) bool { return true }) {
		n.reveal(other)
	}
}

func (n naive) reveal(c board.Cell) {
	if n.open[c] || n.flagged(c) {
		return
	}
	n.open[c] = true
	if !n.layout.IsMine(c) && n.around(c, n.layout.IsMine) == nil {
		n.revealAround(c)
	}
}

func (n naive) chord(c board.Cell) {
	if n.open[c] && len(n.around(c, n.flagged)) == len(n.around(c, n.layout.IsMine)) {
		n.revealAround(c)
	}
}

func (n naive) flag(c board.Cell, questionMarks bool) {
	switch {
	case n.open[c]:
	case n.marks[c] == 0:
		n.marks[c] = board.Flag
	case n.flagged(c) && questionMarks:
		n.marks[c] = board.Question
	default:
		delete(n.marks, c)
	}
}

func (n naive) result() game.Result {
	switch {
	case slices.ContainsFunc(n.layout.MineCells(), func(c board.Cell) bool { return n.open[c] }):
		return game.Lost
	case len(n.open) == n.layout.Area()-n.layout.Mines:
		return game.Won
	}
	return game.Unfinished
}

func (n naive) shows(c board.Cell) board.State {
	mine, result := n.layout.IsMine(c), n.result()
	switch {
	case n.open[c] && mine:
		return board.FatalMine
	case n.open[c]:
		return board.State(len(n.around(c, n.layout.IsMine)))
	case result == game.Won:
		return board.Flag
	case result == game.Lost && mine && !n.flagged(c):
		return board.Mine
	case result == game.Lost && !mine && n.flagged(c):
		return board.WrongFlag
	case n.marks[c] != 0:
		return n.marks[c]
	}
	return board.Hidden
}

func TestTheRulesAgreeWithTheirNaiveTwin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := boardtest.Layouts(7).Draw(t, "layout")
		g, twin := game.On(layout), naive{layout, map[board.Cell]bool{}, map[board.Cell]board.State{}}
		for moves := 0; moves < 60 && !g.Over(); moves++ {
			before := g.Position().Clone()
			c := board.Cell(rapid.IntRange(0, layout.Area()-1).Draw(t, "cell"))
			var changed []board.Cell
			switch move := rapid.IntRange(0, 19).Draw(t, "move"); {
			case move < 6:
				changed = g.Chord(c)
				twin.chord(c)
			case move < 9 || layout.IsMine(c) && move < 19: // mostly spare the mines, so that games last
				changed = g.Flag(c, move%2 == 0)
				twin.flag(c, move%2 == 0)
			default:
				changed = g.Reveal(c)
				twin.reveal(c)
			}
			var differ []board.Cell
			for c := range board.Cell(layout.Area()) {
				if got := g.Position().Cells[c]; got != twin.shows(c) {
					t.Fatalf("cell %d shows %c, want %c", c, got.Char(), twin.shows(c).Char())
				} else if got != before.Cells[c] {
					differ = append(differ, c)
				}
			}
			if slices.Sort(changed); !slices.Equal(changed, differ) || g.Result() != twin.result() {
				t.Fatalf("%s and changed %v, want %s and %v", g.Result(), changed, twin.result(), differ)
			}
		}
	})
}
