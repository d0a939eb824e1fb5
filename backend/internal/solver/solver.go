// Package solver works out what a position implies: the cells that are certain,
// the risk of the others, and the guess most likely to win. docs/solver.md
// explains the method.
//
// It sees only the numbers, never a layout or a flag, and it never claims a
// certainty that it has not proved. Its work is counted in steps, so an answer
// does not depend on the speed of the machine.
package solver

import (
	"context"

	"minesweeper/backend/internal/board"
)

// An Analysis is what a position implies, if all layouts that fit it are equally likely.
type Analysis struct {
	// Safe and Mines list the hidden cells that are proved so, in reading order.
	Safe, Mines []board.Cell
	// Risk is each cell's mine probability. It is 0 for an open cell, and otherwise
	// 0 or 1 only for a cell in Safe or Mines.
	Risk []float64
	// Exact is false if the budget ran out. Then Risk holds estimates, and Safe and
	// Mines are right but may be incomplete.
	Exact bool
}

// Solve analyses a position. It fails with an *ImpossibleError if it finds that no
// layout fits, or with the context's error.
func Solve(ctx context.Context, p board.Position) (Analysis, error) {
	return solveWithin(ctx, p, solveSteps)
}

func solveWithin(ctx context.Context, p board.Position, steps int) (Analysis, error) {
	e := newEngine()
	defer e.release()
	e.load(p)
	Spend(ctx, stepsPerCell*p.Area())
	result, exact := e.solve(newBudget(ctx, steps)), true
	if result == outOfSteps {
		result, exact = e.estimate(ctx), false
	}
	if err := ctx.Err(); err != nil {
		return Analysis{}, err
	}
	if result != solved {
		return Analysis{}, e.impossible(ctx, p, result)
	}
	return e.analysis(exact), nil
}

func (e *engine) analysis(exact bool) Analysis {
	a := Analysis{
		Safe:  make([]board.Cell, 0, len(e.cleared)),
		Mines: make([]board.Cell, 0, 16),
		Risk:  make([]float64, e.size.Area()),
		Exact: exact,
	}
	for c, at := range e.each {
		status := e.spots[at].status
		if status == open {
			continue
		}
		o := odds{maybeMine: status == mined, maybeSafe: status == safe}.withRisk(0)
		if status == unknown {
			o = e.odds(at)
		}
		a.Risk[c] = o.risk
		if !o.maybeMine {
			a.Safe = append(a.Safe, c)
		} else if !o.maybeSafe {
			a.Mines = append(a.Mines, c)
		}
	}
	return a
}
