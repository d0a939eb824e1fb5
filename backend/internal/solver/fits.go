package solver

import (
	"context"

	"minesweeper/backend/internal/board"
)

// Assumptions change the question that Fits asks.
type Assumptions struct {
	AnyMineCount bool         // ignore the position's total of mines
	Safe, Mines  []board.Cell // take these cells to be so
}

// Fits reports whether any layout fits the position and the assumptions. So a cell
// is proved safe when no layout fits with a mine assumed there.
//
// If the budget runs out or the context ends, it returns true, which proves
// nothing, and exact is false.
func Fits(ctx context.Context, p board.Position, assume Assumptions) (fits, exact bool) {
	e := newEngine()
	defer e.release()
	e.load(p)
	if !e.assume(assume.Safe, safe) || !e.assume(assume.Mines, mined) {
		return false, true
	}
	var result ending
	if b := newBudget(ctx, solveSteps); assume.AnyMineCount {
		result = e.sweepRegions(b)
	} else {
		result = e.countLayouts(b)
	}
	return result == solved || result == outOfSteps, result != outOfSteps
}

// assume settles cells, and reports false if one is known to be otherwise.
func (f *field) assume(cells []board.Cell, to status) bool {
	for _, c := range cells {
		at := f.place(c)
		if was := f.spots[at].status; was == unknown {
			f.settle(at, to)
		} else if (was == mined) != (to == mined) {
			return false
		}
	}
	return true
}
