package solver

import (
	"context"
	"slices"

	"minesweeper/backend/internal/board"
)

// Sealed reports whether an uncertain cell lies in a sealed group, such as a
// walled-in 50/50: hidden cells whose arrangements all hold the same number of mines,
// and give the same number to every outside cell that may be safe. Nothing opened
// elsewhere can help with such a group, so guessing in it now costs nothing.
//
// If a, the analysis of p, is an estimate, or the budget runs out, or the context
// ends, both results are false.
func Sealed(ctx context.Context, p board.Position, a Analysis, cell board.Cell) (sealed, exact bool) {
	if !a.Exact {
		return false, false
	}
	if p.Cells[cell].IsOpen() || slices.Contains(a.Safe, cell) || slices.Contains(a.Mines, cell) {
		return false, true
	}
	g := sealer{whatIf: newWhatIf(ctx, p, a, solveSteps)}
	defer g.release()
	for c, at := range g.base.each {
		if p.Cells[c] == board.Blank || g.base.spots[at].status == safe {
			g.lookouts = append(g.lookouts, at)
		}
	}
	if len(g.lookouts) == 0 {
		return true, true // the uncertain cells all together are sealed
	}
	if g.base.solve(g.budget) != solved {
		return false, false
	}
	return g.grow(g.base.place(cell))
}

// A sealer grows the smallest group around a cell that could be sealed.
//
// A sealed group is independent of the rest of the board. So when assuming that a
// member is a mine shifts another cell's risk, or the number that it expects to
// show, that cell must be a member too. A safe cell cannot be one.
type sealer struct {
	whatIf
	lookouts []place // the safe cells whose numbers are not yet known
}

func (g *sealer) grow(start place) (sealed, exact bool) {
	member, watched := make([]bool, len(g.base.spots)), make([]bool, len(g.base.spots))
	for _, at := range g.lookouts {
		for _, step := range &g.base.around {
			watched[at+step] = true
		}
	}
	member[start] = true
	// Members beside a lookout go first, since only they can break the seal.
	for first, later := []place{start}, []place(nil); len(first)+len(later) > 0; {
		if len(first) == 0 {
			first, later = append(first, later[0]), later[1:]
		}
		if !g.suppose(first[0]) {
			return false, false
		}
		first = first[1:]
		if slices.ContainsFunc(g.lookouts, g.numberShifts) {
			return false, true
		}
		for _, at := range g.base.each {
			if member[at] || g.base.spots[at].status != unknown || !g.riskShifts(at) && !g.numberShifts(at) {
				continue
			}
			if member[at] = true; watched[at] {
				first = append(first, at)
			} else {
				later = append(later, at)
			}
		}
	}
	return true, true
}

// suppose solves the trial with a cell in its less likely state, which shifts the others most.
func (g *sealer) suppose(at place) bool {
	if g.base.risk(at) < 0.5 {
		g.newTrial().settle(at, mined)
	} else {
		g.newTrial().settle(at, safe)
	}
	return g.budget.spend(16*len(g.base.spots)) && g.trial.solve(g.budget) == solved
}

func (g *sealer) riskShifts(at place) bool { return differ(g.base.risk(at), g.trial.risk(at)) }

func (g *sealer) numberShifts(at place) bool {
	var before, after float64
	for _, step := range &g.base.around {
		before += g.base.risk(at + step)
		after += g.trial.risk(at + step)
	}
	return differ(before, after)
}
