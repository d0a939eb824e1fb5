package solver

import (
	"cmp"
	"slices"
)

// These were tuned by playing Expert.
const (
	shortlist = 0.9 // only cells this nearly as promising as the first are scored
	forgiven  = 0.9 // how much of a doomed risk does not count against a cell
)

// nextWeights says how much the safest cells of the next move count, in order.
var nextWeights = [...]float64{0.45, 0.25, 0.17, 0.13}

// A candidate is a cell worth considering as a guess.
type candidate struct {
	at     place
	safety float64
	bonus  float64 // a factor for the part of its risk that is forgiven
}

func (c candidate) ceiling() float64 { return c.safety * c.bonus }

// lookAhead picks the guess with the best chance of surviving both it and the next move.
func (s *whatIf) lookAhead() (best place, ok bool) {
	flips := s.findCoinFlips()
	if best, ok = s.highestScoring(s.base.candidates(flips.unavoidable, flips)); ok {
		return best, true
	}
	return s.highestScoring(s.base.candidates(s.base.distinctGuesses(flips), flips))
}

func (s *whatIf) highestScoring(candidates []candidate) (best place, ok bool) {
	most := 0.0
	for _, c := range candidates {
		if s.budget.spent() || !exceeds(c.ceiling(), most) || ok && c.ceiling() < shortlist*candidates[0].ceiling() {
			break
		}
		if score := s.score(c, most); exceeds(score, most) {
			best, most, ok = c.at, score, true
		}
	}
	return best, ok
}

// candidates puts the most promising cells first.
func (e *engine) candidates(cells []place, flips coinFlips) (list []candidate) {
	for _, at := range cells {
		risk := e.risk(at)
		list = append(list, candidate{at, 1 - risk, 1 + forgiven*min(flips.doomed[at], risk, 1-risk)/(1-risk)})
	}
	slices.SortStableFunc(list, func(a, b candidate) int {
		if differ(a.ceiling(), b.ceiling()) {
			return cmp.Compare(b.ceiling(), a.ceiling())
		}
		return cmp.Compare(e.spots[a.at].free, e.spots[b.at].free) // the likelier to open an area
	})
	return list
}

// distinctGuesses lists the unknown cells that are not dead. Far from the frontier,
// cells with as many unknown neighbours are alike, so one stands for the others.
func (e *engine) distinctGuesses(flips coinFlips) (cells []place) {
	var seen [9]bool
	for _, at := range e.each {
		s := e.spots[at]
		if s.status != unknown {
			continue
		}
		if e.remote(at) && flips.doomed[at] == 0 {
			if seen[s.free] {
				continue
			}
			seen[s.free] = true
		}
		if !e.dead(at) {
			cells = append(cells, at)
		}
	}
	return cells
}

// remote reports whether a cell touches neither a clue nor a cell that does.
func (e *engine) remote(at place) bool {
	return !slices.ContainsFunc(e.around[:], func(step place) bool {
		s := e.spots[at+step]
		return s.isClue || s.status == unknown && e.frontier.index[at+step] > 0
	})
}

// score tries each number that a candidate could show. It returns 0 for a dead cell,
// and as soon as it cannot beat the score given.
func (s *whatIf) score(c candidate, toBeat float64) float64 {
	spot := s.base.spots[c.at]
	hope, untried := c.safety, c.safety
	for more := 0; more <= int(spot.free) && untried > noise; more++ {
		trial := s.newTrial()
		trial.settle(c.at, open)
		trial.show(c.at, more-int(spot.need))
		if trial.solve(s.budget) != solved {
			continue
		}
		chance := s.chance()
		untried -= chance
		hope -= chance * (1 - trial.nextSafety())
		if !differ(chance, c.safety) || hope*c.bonus < toBeat {
			return 0
		}
	}
	if s.budget.spent() {
		return 0
	}
	return hope * c.bonus
}

// nextSafety blends the safety of the safest few cells that are not dead, since it is
// better to have several good moves than one.
func (e *engine) nextSafety() (blend float64) {
	if e.layouts.atMost(1) {
		return 1
	}
	last := 0.5 // if every cell is dead, a 50/50 is the most to hope for
	for i, safety := range e.safestLiving() {
		if safety > 0 {
			last = safety
		}
		blend += nextWeights[i] * last
	}
	return blend
}

// safestLiving ranks the cells that are not dead. It settles the certain ones on the way.
func (e *engine) safestLiving() (safest ranking) {
	for i := range e.frontier.boxes {
		if b := &e.frontier.boxes[i]; !b.maybeMine {
			e.settleAll(b.cells.all(), safe)
		} else if !b.maybeSafe {
			e.settleAll(b.cells.all(), mined)
		}
	}
	consider := func(cells []place, safety float64) {
		for _, at := range cells {
			if safest.admits(safety) && !e.dead(at) {
				safest.add(safety)
			}
		}
	}
	consider(e.cleared, 1)
	for range min(e.frontier.interior, len(safest)) {
		safest.add(1 - e.interior.risk)
	}
	for i := range e.frontier.boxes {
		if b := &e.frontier.boxes[i]; b.maybeMine {
			consider(b.cells.all(), 1-b.risk)
		}
	}
	return safest
}

// A ranking keeps the highest few safeties, in order.
type ranking [len(nextWeights)]float64

func (r *ranking) admits(safety float64) bool { return safety > r[len(r)-1] }

func (r *ranking) add(safety float64) {
	for i := range r {
		if safety > r[i] {
			r[i], safety = safety, r[i]
		}
	}
}

// dead is a quick test for a cell that has only one number to show: it has no unknown
// neighbours, or the very ones that some clue counts already.
func (f *field) dead(at place) bool {
	free := f.spots[at].free
	first := slices.IndexFunc(f.around[:], func(step place) bool { return f.spots[at+step].status == unknown })
	if first < 0 {
		return true
	}
	for _, step := range &f.around {
		clue := at + f.around[first] + step
		others := f.spots[clue].free
		if f.spots[at].status == unknown && f.touches(clue, at) {
			others--
		}
		if f.spots[clue].isClue && others == free && !slices.ContainsFunc(f.around[:], func(step place) bool {
			return f.spots[at+step].status == unknown && !f.touches(clue, at+step)
		}) {
			return true
		}
	}
	return false
}
