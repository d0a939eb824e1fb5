// Package proof explains why a cell is safe or a mine, in the simplest way it
// can find: the lowest logic first, then the fewest steps.
//
// A proof stands on its own. With every number but its Clues withheld it still
// holds, and it never takes a flag for a mine.
package proof

import (
	"context"
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

// A Proof settles one cell. Its last step concludes that cell.
type Proof struct {
	Cell          board.Cell
	Mine          bool
	Logic         board.Logic // that of the hardest step
	Pattern       Pattern
	Clues         []board.Cell // the numbers of every step, in reading order
	UsesMineCount bool
	Steps         []Step
}

// A Step is a sentence or two, and the cells to highlight beside it.
type Step struct {
	Text        i18n.Message
	Clues       []board.Cell // the numbers that it reads
	Cells       []board.Cell // the hidden cells that it argues from
	Safe, Mines []board.Cell // what it concludes
	// Supposed marks a step within "suppose that...": its Safe and Mines are what
	// would follow, and are not facts.
	Supposed bool
}

// Simplest returns the simplest proof that any hidden cell is safe, or false if
// there is none. It does not check that p is possible; solver.Solve does.
func Simplest(ctx context.Context, p board.Position) (Proof, bool, error) {
	return prove(ctx, p, func(_ board.Cell, mine bool) bool { return !mine })
}

// For returns the simplest proof that cell is safe or that it is a mine, or false
// if it is open or uncertain. It does not check that p is possible.
func For(ctx context.Context, p board.Position, cell board.Cell) (Proof, bool, error) {
	if cell < 0 || int(cell) >= len(p.Cells) {
		return Proof{}, false, i18n.New("hint.noSuchCell", "cell", int(cell), "last", len(p.Cells)-1)
	}
	if p.Cells[cell].IsOpen() {
		return Proof{}, false, nil
	}
	return prove(ctx, p, func(c board.Cell, _ bool) bool { return c == cell })
}

// A goal says whether a cell's being a mine, or safe, is what was asked for.
type goal func(cell board.Cell, mine bool) bool

// metBy returns the first conclusion of d that meets the goal. A cell without a
// flag is preferred, because the player can open it at once.
func (g goal) metBy(d *deduction, p board.Position) (best claim, ok bool) {
	for _, c := range d.proves {
		if g(c.cell, c.mine) && (!ok || p.Cells[best.cell] == board.Flag) {
			best, ok = c, true
		}
	}
	return best, ok
}

func prove(ctx context.Context, p board.Position, want goal) (Proof, bool, error) {
	if err := ctx.Err(); err != nil {
		return Proof{}, false, err
	}
	meetsGoal := func(d *deduction) bool { _, ok := want.metBy(d, p); return ok }

	singles := newSearch(p, board.Single)
	if last := singles.run(meetsGoal); last != nil {
		return singles.write(last, want), true, nil
	}
	pairs := newSearch(p, board.Pair)
	if last := pairs.run(meetsGoal); last != nil {
		return singles.write(last, want), true, nil
	}
	return Proof{}, false, nil
}

// write turns the deductions that lead to last into a Proof. Patterns are named
// as they look once the cells that s has settled are discounted.
func (s *search) write(last *deduction, want goal) Proof {
	target, _ := want.metBy(last, s.Position)
	chain := chainTo(last, target)
	proof := Proof{Cell: target.cell, Mine: target.mine, Logic: board.Single, Pattern: s.pattern(chain), Steps: tell(chain)}
	for _, step := range proof.Steps {
		proof.Clues = append(proof.Clues, step.Clues...)
	}
	proof.Clues = inReadingOrder(proof.Clues)
	if slices.ContainsFunc(chain, func(d *link) bool { return d.isPair() }) {
		proof.Logic = board.Pair
	}
	return proof
}

func inReadingOrder(cells []board.Cell) []board.Cell {
	slices.Sort(cells)
	return slices.Compact(cells)
}
