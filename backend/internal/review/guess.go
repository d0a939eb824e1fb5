package review

import (
	"context"
	"math"
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/solver"
)

const (
	poorMargin = 0.1  // a forced guess is poor if its risk exceeds the alternative's by more
	rounding   = 1e-9 // risks that differ by less are the same
)

func sameRisk(a, b float64) bool { return math.Abs(a-b) < rounding }

// weighGuess compares a guess with the best that could have been done in its place.
func (j *judge) weighGuess(ctx context.Context, t turn, m Move) Move {
	alternatives, exact := solver.Alternatives(ctx, t.position, j.latest.Analysis, m.Target)
	if !exact {
		return j.unsettled(t)
	}
	m.Alternative = slices.MinFunc(alternatives, byHandiness(t.position, m.Target))
	if m.AlternativeRisk = j.latest.Risk[m.Alternative]; m.AlternativeRisk == 0 {
		m.Verdict = NeedlessGuess
		return m
	}
	m.Verdict = ForcedGuess
	m.Sealed = m.LowestRisk == 0 || !sameRisk(m.AlternativeRisk, m.LowestRisk)
	m.Poor = m.WholeRisk-m.AlternativeRisk > poorMargin+rounding
	return m
}

// wholeRisk returns the chance that some target is a mine, given the analysis of the
// position. A chord may risk several cells, whose fates are linked: each is weighed
// given that those before were safe. A risk of 1 is always exact.
func wholeRisk(ctx context.Context, t turn, a solver.Analysis) (whole float64, exact bool, err error) {
	given := t.position
	for i, c := range t.targets {
		switch {
		case slices.ContainsFunc(t.targets[i:], func(c board.Cell) bool { return a.Risk[c] == 1 }):
			return 1, true, nil
		case !a.Exact:
			return 0, false, nil
		}
		if whole += (1 - whole) * a.Risk[c]; a.Risk[c] == 0 || i == len(t.targets)-1 {
			continue
		}
		given = given.Clone()
		given.Cells[c] = board.Blank
		if a, err = solver.Solve(ctx, given); err != nil {
			return 0, false, err
		}
	}
	return whole, true, nil
}
