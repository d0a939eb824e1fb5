package solver

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/solver/solvertest"
)

// perfectPlay is the endgame search's slow twin: it tries every cell at every turn.
type perfectPlay struct {
	board.Position
	layouts []solvertest.Layout
	known   map[string]int
}

// winsAfter counts the layouts, of those numbered, that are won by opening c next.
func (g perfectPlay) winsAfter(layouts []int, c board.Cell) (wins int) {
	var byNumber [9][]int
	for _, i := range layouts {
		if l := g.layouts[i]; !l[c] {
			byNumber[l.Number(g.Size, c)] = append(byNumber[l.Number(g.Size, c)], i)
		}
	}
	for _, part := range byNumber {
		if len(part) < len(layouts) { // or else the move changes nothing
			wins += g.wins(part)
		}
	}
	return wins
}

func (g perfectPlay) wins(layouts []int) int {
	if len(layouts) <= 1 {
		return len(layouts)
	}
	key := fmt.Sprint(layouts)
	if g.known[key] == 0 {
		for c := range board.Cell(g.Area()) {
			if !g.Cells[c].IsOpen() {
				g.known[key] = max(g.known[key], g.winsAfter(layouts, c))
			}
		}
	}
	return g.known[key]
}

func TestEndgameGuessWinsAsOftenAsPerfectPlay(t *testing.T) {
	guesses, notSafest := 0, 0
	for _, p := range smallPositions(8000, 9) {
		a := mustSolve(t, p)
		best := mustBest(t, p, a)
		if len(a.Safe) > 0 {
			if !slices.Contains(a.Safe, best) {
				t.Fatalf("%s\n%d is a needless guess", draw(p), best)
			}
			continue
		}
		g := perfectPlay{p, solvertest.Layouts(p), map[string]int{}}
		all := make([]int, len(g.layouts))
		for i := range all {
			all[i] = i
		}
		if got, want := g.winsAfter(all, best), g.wins(all); got != want {
			t.Fatalf("%s\ncell %d wins %d layouts, but %d can be won", draw(p), best, got, want)
		}
		guesses++
		if slices.ContainsFunc(a.Risk, func(risk float64) bool { return 0 < risk && risk < a.Risk[best]-1e-9 }) {
			notSafest++
		}
	}
	if guesses < 2000 || notSafest < 20 {
		t.Errorf("too few telling cases: %d guesses, %d of them not the safest", guesses, notSafest)
	}
}

func TestACellCalledDeadHasOnlyOneNumberToShow(t *testing.T) {
	dead := 0
	for _, p := range smallPositions(3000, 14) {
		var f field
		f.load(p)
		f.deduce()
		layouts := solvertest.Layouts(p)
		for c, at := range f.each {
			if p.Cells[c].IsOpen() || f.spots[at].status == mined || !f.dead(at) {
				continue
			}
			dead++
			numbers := map[int]bool{}
			for _, l := range layouts {
				if !l[c] {
					numbers[l.Number(p.Size, c)] = true
				}
			}
			if len(numbers) > 1 {
				t.Fatalf("%s\ncell %d can show %v", draw(p), c, numbers)
			}
		}
	}
	if dead < 1000 {
		t.Errorf("only %d dead cells", dead)
	}
}

func TestTheFirstGuessIsACorner(t *testing.T) {
	for _, l := range []board.Level{board.Beginner, board.Expert, level(255, 255, 13000)} {
		p := board.HiddenPosition(l)
		if best := mustBest(t, p, mustSolve(t, p)); best != 0 {
			t.Errorf("%v: cell %d", l, best)
		}
	}
}

func TestAnUnavoidableFiftyFiftyIsTakenBeforeSaferGuesses(t *testing.T) {
	p := boardtest.Position(t, 10, `
		..F...........
		14F...........
		--F...........
		..............`)
	a := mustSolve(t, p)
	if best := mustBest(t, p, a); len(a.Safe) > 0 || best > 1 {
		t.Errorf("cell %d with risk %v; safe %v", best, a.Risk[best], a.Safe)
	}
}

func TestThereIsNoBestMoveOnAClearedBoard(t *testing.T) {
	p := boardtest.Position(t, 1, "01.")
	if _, err := Best(t.Context(), p, mustSolve(t, p)); !errors.Is(err, i18n.New("solver.nothingToOpen")) {
		t.Errorf("got %v", err)
	}
}
