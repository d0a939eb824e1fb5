package solver

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/solver/solvertest"
)

func mustSolve(t boardtest.T, p board.Position) Analysis {
	a, err := Solve(context.Background(), p)
	if err != nil {
		t.Fatalf("%v in %s", err, draw(p))
	}
	return a
}

func draw(p board.Position) string {
	return p.Level.Name().Error() + "\n" + strings.Join(p.Rows(), "\n")
}

func level(width, height, mines int) board.Level {
	return board.Level{Size: board.Size{Width: width, Height: height}, Mines: mines}
}

// deal lays mines at random, but not in the spared cells.
func deal(rng *rand.Rand, l board.Level, spared ...board.Cell) board.Layout {
	taken := make([]bool, l.Area())
	for _, c := range spared {
		taken[c] = true
	}
	mines := make([]board.Cell, 0, l.Mines)
	for len(mines) < l.Mines {
		if c := rng.IntN(l.Area()); !taken[c] {
			taken[c] = true
			mines = append(mines, board.Cell(c))
		}
	}
	layout, err := board.NewLayout(l.Size, mines)
	if err != nil {
		panic(err)
	}
	return layout
}

// scatter opens each safe cell with the given chance.
func scatter(rng *rand.Rand, layout board.Layout, chance float64) board.Position {
	p := board.HiddenPosition(layout.Level)
	for c := range board.Cell(p.Area()) {
		if !layout.IsMine(c) && rng.Float64() < chance {
			p.Cells[c] = layout.Face(c)
		}
	}
	return p
}

// smallPositions returns possible positions with 2 to maxHidden hidden cells,
// some of them flagged at random, and now and then a blank.
func smallPositions(n, maxHidden int) (all []board.Position) {
	rng := rand.New(rand.NewPCG(1, uint64(maxHidden)))
	for len(all) < n {
		l := level(2+rng.IntN(6), 1+rng.IntN(5), 0)
		l.Mines = 1 + rng.IntN(l.Area()/2)
		p, hidden := scatter(rng, deal(rng, l), 0.1+0.7*rng.Float64()), 0
		for c, state := range p.Cells {
			if !state.IsOpen() {
				hidden++
				p.Cells[c] = []board.State{board.Hidden, board.Flag, board.Question}[rng.IntN(3)]
			} else if rng.IntN(20) == 0 {
				p.Cells[c] = board.Blank
			}
		}
		if hidden > l.Mines && hidden <= maxHidden {
			all = append(all, p)
		}
	}
	return all
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	for _, p := range smallPositions(5000, 16) {
		got, want := mustSolve(t, p), solvertest.Solve(p)
		near := func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }
		if !got.Exact || !slices.Equal(got.Safe, want.Safe) || !slices.Equal(got.Mines, want.Mines) ||
			!slices.EqualFunc(got.Risk, want.Risk, near) {
			t.Fatalf("%s\ngot %+v\nwant %v %v %v", draw(p), got, want.Safe, want.Mines, want.Risk)
		}
	}
}

func TestAlternativesAgreeWithBruteForce(t *testing.T) {
	seen := map[[2]bool]int{} // by whether a cell was safe, and whether the seal mattered
	for i, p := range smallPositions(5000, 12) {
		a := mustSolve(t, p)
		byRisk := func(x, y board.Cell) int { return cmp.Compare(a.Risk[x], a.Risk[y]) }
		for c := range board.Cell(p.Area()) {
			if (int(c)+i)%3 != 0 || a.Risk[c] == 0 || a.Risk[c] == 1 {
				continue
			}
			rivals := solvertest.Group(p, c)
			if rivals == nil {
				rivals = a.Safe
			}
			least := a.Risk[slices.MinFunc(rivals, byRisk)]
			got, exact := Alternatives(t.Context(), p, a, c)
			wrong := func(x board.Cell) bool { return !slices.Contains(rivals, x) || differ(a.Risk[x], least) }
			if !exact || len(got) == 0 || slices.ContainsFunc(got, wrong) || !wrong(c) && !slices.Equal(got, []board.Cell{c}) {
				t.Fatalf("%s\ncell %d: got %v, exact %v, want the safest of %v", draw(p), c, got, exact, rivals)
			}
			saferElsewhere := slices.ContainsFunc(a.Risk, func(risk float64) bool { return risk > 0 && exceeds(least, risk) })
			seen[[2]bool{len(a.Safe) > 0, saferElsewhere || len(a.Safe) > 0 && least > 0}]++
		}
	}
	if len(seen) < 4 {
		t.Errorf("too few kinds of case: %v", seen)
	}
}

func TestFitsAgreesWithBruteForce(t *testing.T) {
	for i, p := range smallPositions(3000, 11) {
		mine, empty := board.Cell(i%p.Area()), board.Cell(i/7%p.Area())
		assume := Assumptions{AnyMineCount: i%2 == 0, Mines: []board.Cell{mine}, Safe: []board.Cell{empty}}
		layouts := solvertest.Layouts(p)
		if assume.AnyMineCount {
			layouts = solvertest.LayoutsOfAnyCount(p)
		}
		want := slices.ContainsFunc(layouts, func(l solvertest.Layout) bool { return l[mine] && !l[empty] })
		if got, exact := Fits(t.Context(), p, assume); got != want || !exact {
			t.Fatalf("%s\n%+v: fits %v, exact %v, want %v", draw(p), assume, got, exact, want)
		}
	}
}
