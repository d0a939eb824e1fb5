package proof

import (
	"slices"

	"minesweeper/backend/internal/board"
)

// supposeBudget bounds the work that one proof does under suppositions, counted
// in cells settled and lengths of proof tried.
const supposeBudget = 100_000

// A refutation shows that a claim is false by following it to a clash.
type refutation struct {
	supposed claim
	chain    []*link // what would follow; the last link is the clash
	cost     cost    // of the supposition and the chain
}

// refuteEach queues a proof of each claim whose opposite leads to a clash, and
// reports whether there was any.
func (s *search) refuteEach(claims []claim, byCases bool) bool {
	var found []*deduction
	for _, c := range claims {
		if d := s.refute(c.opposite(), byCases); d != nil {
			found = append(found, d)
		}
	}
	for _, d := range found {
		s.enqueue(d)
	}
	return len(found) > 0
}

// undecided keeps the claims that are worth a supposition: unsettled, and beside a clue.
func (s *search) undecided(claims []claim) []claim {
	return slices.DeleteFunc(claims, func(c claim) bool {
		return s.factAt[c.cell] != nil || cluesAround(s.Position, c.cell) == 0
	})
}

// refute returns a deduction of the opposite of supposed, or nil if it finds no
// clash. By cases, it makes further suppositions wherever it sticks, and so finds
// every clash that does not need the mine count. The search is left as it was.
func (s *search) refute(supposed claim, byCases bool) *deduction {
	if s.spent > supposeBudget {
		return nil
	}
	s.depth++
	defer s.retract(len(s.supposedNews))

	s.enqueue(&deduction{proves: []claim{supposed}})
	clash := s.run((*deduction).isClash)
	for clash == nil && byCases {
		cell, ok := s.nextCase()
		if !ok {
			return nil // every number that the suppositions touch is met
		}
		lemma := s.refute(claim{cell, true}, true)
		if lemma == nil {
			return nil
		}
		s.enqueue(lemma)
		clash = s.run((*deduction).isClash)
	}
	if clash == nil {
		return nil
	}
	chain, given := chainTo(clash, func(claim) bool { return false })
	r := &refutation{supposed: supposed}
	for _, l := range chain {
		r.cost = r.cost.plus(l.ownCost())
	}
	r.chain = slices.DeleteFunc(chain, (*link).isSupposition)
	return &deduction{refutation: r, given: given, proves: []claim{supposed.opposite()}}
}

// nextCase returns an unsettled cell of the tightest clue that the suppositions have touched.
func (s *search) nextCase() (board.Cell, bool) {
	var tightest *clue
	for _, news := range s.supposedNews {
		s.spent++
		for n := range s.Neighbours(news.cell) {
			c := s.clueAt[n]
			if c != nil && c.unsettled() != 0 && (tightest == nil || c.unsettled().count() < tightest.unsettled().count()) {
				tightest = c
			}
		}
	}
	if tightest != nil {
		for cell := range tightest.cells(tightest.unsettled()) {
			return cell, true
		}
	}
	return 0, false
}

// retract ends the innermost supposition, and forgets all but the first keep
// cells that were settled under suppositions.
func (s *search) retract(keep int) {
	for _, news := range s.supposedNews[keep:] {
		s.factAt[news.cell] = nil
		row, col := s.RowCol(news.cell)
		for n := range s.Neighbours(news.cell) {
			if c := s.clueAt[n]; c != nil {
				at := patchAt(row-c.row, col-c.col)
				c.mines, c.safe = c.mines&^at, c.safe&^at
			}
		}
	}
	s.spent += len(s.supposedNews) - keep + len(s.queue)
	s.supposedNews, s.queue = s.supposedNews[:keep], s.queue[:0]
	s.depth--
}
