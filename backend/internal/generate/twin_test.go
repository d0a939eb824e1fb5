package generate

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/solver"
)

// What a layout needs, besides the three logics.
const (
	nothing board.Logic = "nothing" // the first click wins
	harder  board.Logic = "harder"  // more than was allowed
)

// A twin is the deducer's slow and obvious double. It has no rule for pairs: it
// tries every way to share out the mines.
type twin struct {
	layout  board.Layout
	seen    board.Position
	flagged []bool
}

// needs returns the simplest logic, up to allowed, that clears a layout.
func needs(t boardtest.T, layout board.Layout, start board.Cell, allowed board.Logic) board.Logic {
	t.Helper()
	p := twin{layout, board.HiddenPosition(layout.Level), make([]bool, layout.Area())}
	p.open(t, start)
	if p.won() {
		return nothing
	}
	for _, logic := range logics[:slices.Index(logics, allowed)+1] {
		for p.advance(t, logic) {
			if p.won() {
				return logic
			}
		}
	}
	return harder
}

func (p twin) won() bool {
	hidden := 0
	for _, state := range p.seen.Cells {
		if state == board.Hidden {
			hidden++
		}
	}
	return hidden == p.layout.Mines
}

func (p twin) open(t boardtest.T, c board.Cell) {
	if p.layout.IsMine(c) {
		t.Fatalf("opened the mine at %d of\n%s", c, drawn(p.layout))
	}
	if p.seen.Cells[c] != board.Hidden {
		return
	}
	if p.seen.Cells[c] = p.layout.Face(c); p.seen.Cells[c] == 0 {
		for n := range p.seen.Neighbours(c) {
			p.open(t, n)
		}
	}
}

// read returns a clue's undecided neighbours, and how many of them are mines.
func (p twin) read(clue board.Cell) (cells []board.Cell, mines int) {
	if p.seen.Cells[clue] == board.Hidden {
		return nil, 0
	}
	mines = int(p.seen.Cells[clue])
	for n := range p.seen.Neighbours(clue) {
		if p.flagged[n] {
			mines--
		} else if p.seen.Cells[n] == board.Hidden {
			cells = append(cells, n)
		}
	}
	return cells, mines
}

// advance sweeps the board once, and reports whether it settled anything.
func (p twin) advance(t boardtest.T, logic board.Logic) (settled bool) {
	for a := range board.Cell(p.seen.Area()) {
		cells, mines := p.read(a)
		settled = p.settle(t, cells, mines, mines) || settled
		if logic == board.Single || len(cells) == 0 {
			continue
		}
		for _, shared := range cells {
			for b := range p.seen.Neighbours(shared) {
				settled = p.compare(t, a, b) || settled
			}
		}
	}
	return settled || logic == board.Full && p.askSolver(t)
}

func (p twin) askSolver(t boardtest.T) bool {
	analysis, err := solver.Solve(context.Background(), p.seen)
	if err != nil {
		t.Fatalf("%v in\n%s", err, drawn(p.layout))
	}
	return p.settle(t, analysis.Safe, 0, 0)
}

func (p twin) compare(t boardtest.T, a, b board.Cell) bool {
	ours, ourMines := p.read(a)
	theirs, theirMines := p.read(b)
	var own, shared []board.Cell
	for _, c := range ours {
		if slices.Contains(theirs, c) {
			shared = append(shared, c)
		} else {
			own = append(own, c)
		}
	}
	var possible []int // numbers of mines among the shared cells
	for n := range min(len(shared), ourMines, theirMines) + 1 {
		if ourMines-n <= len(own) && theirMines-n <= len(theirs)-len(shared) {
			possible = append(possible, n)
		}
	}
	least, most := slices.Min(possible), slices.Max(possible)
	return p.settle(t, shared, least, most) || p.settle(t, own, ourMines-most, ourMines-least)
}

// settle acts on cells that hold from least to most mines, if that is none or all.
func (p twin) settle(t boardtest.T, cells []board.Cell, least, most int) bool {
	for _, c := range cells {
		switch {
		case most == 0:
			p.open(t, c)
		case least == len(cells):
			p.flagged[c] = true
		default:
			return false
		}
	}
	return len(cells) > 0
}

func drawn(layout board.Layout) string { return strings.Join(layout.Rows(), "\n") }

// searchOn returns a search whose field is a given layout.
func searchOn(t testing.TB, layout board.Layout, start board.Cell, logic board.Logic) *search {
	s := newSearch(t.Context(), noGuessSetup(layout.Level, logic), start, 0, ignoreProgress)
	s.field.lay(s.field.spotsOf(layout.MineCells()))
	s.budget, s.limit = standardBudget, standardBudget
	return s
}

func TestDeducerAgreesWithItsTwin(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		width, height := rapid.IntRange(2, 14).Draw(rt, "width"), rapid.IntRange(2, 14).Draw(rt, "height")
		setup := board.DefaultSetup(level(width, height, rapid.IntRange(1, width*height/4).Draw(rt, "mines")))
		start := board.Cell(rapid.IntRange(0, setup.Area()-1).Draw(rt, "start"))
		first := rapid.Uint64().Draw(rt, "seed")
		for i := range uint64(10) {
			layout := deal(t, setup, start, first+i)
			for _, logic := range logics {
				s := searchOn(t, layout, start, logic)
				got, solved := s.solve()
				if !solved {
					got = harder
				} else if s.firstClickWins() {
					got = nothing
				}
				if want := needs(rt, layout, start, logic); got != want {
					rt.Fatalf("allowed %s, it needs %s, want %s:\n%s", logic, got, want, drawn(layout))
				}
			}
		}
	})
}
