package solver

import "slices"

// A swap is a shape in which mines can change places unnoticed: two cells side by
// side, or the diagonals of a 2 × 2 square. Only a few cells around it could tell,
// and if those are all mines, it is a 50/50 that no play avoids.
type swap struct {
	mines, empty []offset // one of its two arrangements
	tellers      []offset
}

type offset struct{ row, col int }

var swaps = []swap{
	{[]offset{{0, 0}}, []offset{{0, 1}}, []offset{{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}},
	{[]offset{{0, 0}}, []offset{{1, 0}}, []offset{{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}},
	{[]offset{{0, 0}, {1, 1}}, []offset{{0, 1}, {1, 0}}, []offset{{-1, -1}, {-1, 2}, {2, -1}, {2, 2}}},
}

const (
	maxTellers = 2     // a swap with more unknown tellers is too seldom a 50/50 to matter
	likelySwap = 0.025 // from this chance on, it pays to open a swap's tellers too

	coinFlipSteps = 50_000_000
)

// coinFlips is what the possible 50/50s mean for guessing.
type coinFlips struct {
	// doomed is, by place, the chance that a mine there comes with a 50/50 that would
	// be lost anyway. That part of a cell's risk is no reason to avoid it.
	doomed map[place]float64
	// unavoidable lists cells that are either safe or part of a 50/50.
	unavoidable []place
}

// coinFlips finds them the first time, on a budget of its own.
func (g *guesser) coinFlips() *coinFlips {
	if g.flips != nil {
		return g.flips
	}
	e, s := g.base, whatIf{g.base, g.trial, newBudget(g.budget.ctx, coinFlipSteps)}
	g.flips = &coinFlips{doomed: map[place]float64{}}
	for c, at := range e.each {
		if e.spots[at].status != unknown {
			continue
		}
		row, col := e.size.RowCol(c)
		for i := range swaps {
			mines, empty, tellers, ok := swaps[i].fit(&e.field, offset{row, col})
			if ok && g.shows(mines.all()) && g.shows(empty.all()) {
				g.flips.weigh(&s, mines.all(), empty.all(), tellers.all())
			}
		}
	}
	return g.flips
}

// fit places the swap on a field, and returns its unknown cells if it may be a 50/50 there.
func (w *swap) fit(f *field, origin offset) (mines, empty, tellers few[place], ok bool) {
	collect := func(offsets []offset, list *few[place]) (noneOpen bool) {
		for _, o := range offsets {
			row, col := origin.row+o.row, origin.col+o.col
			if !f.size.Contains(row, col) {
				continue
			}
			if at := f.place(f.size.At(row, col)); f.spots[at].status == unknown {
				list.add(at)
			} else if f.spots[at].status != mined {
				return false
			}
		}
		return true
	}
	ok = collect(w.tellers, &tellers) && int(tellers.n) <= maxTellers &&
		collect(w.mines, &mines) && collect(w.empty, &empty) && int(mines.n+empty.n) == 2*len(w.mines)
	return mines, empty, tellers, ok
}

// weigh counts the layouts in which one swap is a 50/50.
func (flips *coinFlips) weigh(s *whatIf, mines, empty, tellers []place) {
	trial := s.newTrial()
	trial.settleAll(mines, mined)
	trial.settleAll(tellers, mined)
	trial.settleAll(empty, safe)
	if trial.countLayouts(s.budget) != solved {
		return
	}
	chance := s.chance() // of each of the two arrangements
	for _, at := range slices.Concat(mines, empty) {
		flips.doomed[at] += chance
		if !exceeds(s.base.risk(at), chance) && !s.base.dead(at) {
			flips.unavoidable = append(flips.unavoidable, at)
		}
	}
	if chance > likelySwap {
		for _, at := range tellers {
			flips.doomed[at] += chance
		}
	}
}
