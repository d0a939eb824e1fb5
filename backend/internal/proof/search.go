package proof

import (
	"cmp"

	"minesweeper/backend/internal/board"
)

// A fact is a settled cell, and every deduction found so far that proves it.
type fact struct {
	mine    bool
	depth   int // the suppositions that it was settled under
	reasons []*deduction
}

// A search settles cells in order of the length of their proofs, as Dijkstra's
// algorithm does with distances. Its work is linear in the number of clues.
type search struct {
	board.Position
	memory *memory
	clues  []clue
	clueAt []*clue
	factAt []*fact
	queue  [][]*deduction // by length
	rank   []int32        // by cell, if set: breaks ties between deductions

	depth        int     // the suppositions in force
	supposedNews []claim // the cells settled under them
	spent        int     // towards supposeBudget
}

func newSearch(p board.Position, logic board.Logic, m *memory) *search {
	s := &search{Position: p, memory: m, clues: findClues(p, m), clueAt: m.cluePtrs.take(len(p.Cells)), factAt: m.factPtrs.take(len(p.Cells))}
	for i := range s.clues {
		s.clueAt[s.clues[i].cell] = &s.clues[i]
	}
	if logic != board.Single {
		s.findPartners()
	}
	for i := range s.clues {
		c := &s.clues[i]
		s.try(squeeze{heavy: c})
		s.try(squeeze{light: c})
		for _, partner := range c.partners {
			s.try(squeeze{c, partner})
		}
	}
	return s
}

func (s *search) findPartners() {
	all := s.memory.cluePtrs.room(6 * len(s.clues))
	for i := range s.clues {
		c, first := &s.clues[i], len(all)
		for row := max(c.row-2, 0); row <= min(c.row+2, s.Height-1); row++ {
			for _, other := range s.clueAt[s.At(row, max(c.col-2, 0)) : s.At(row, min(c.col+2, s.Width-1))+1] {
				// One shared cell tells a pair nothing that each number does not tell alone.
				if other != c && c.shared(other).count() > 1 {
					all = append(all, other)
				}
			}
		}
		c.partners = all[first:]
	}
}

// run returns the shortest deduction that is wanted, or nil once nothing more follows.
func (s *search) run(wanted func(*deduction) bool) *deduction {
	for length := 0; length < len(s.queue); length++ {
		batch := s.queue[length]
		s.queue[length] = nil
		var best *deduction
		for _, d := range batch {
			if wanted(d) && (best == nil || cmp.Or(best.effort-d.effort, s.rankOf(d.proves...)-s.rankOf(best.proves...)) > 0) {
				best = d
			}
		}
		if best != nil {
			return best
		}
		// The whole batch is recorded first, so that what follows can choose its reasons.
		for _, c := range s.record(batch) {
			s.follow(c)
		}
	}
	return nil
}

// rankOf returns the highest rank of some claims.
func (s *search) rankOf(claims ...claim) (highest int) {
	if s.rank == nil {
		return 0
	}
	for _, c := range claims {
		highest = max(highest, int(s.rank[c.cell]))
	}
	return highest
}

// record notes what a batch proves, and returns the claims that are new.
func (s *search) record(batch []*deduction) []claim {
	news := s.memory.claims.room(len(batch))
	for _, d := range batch {
		for _, c := range d.proves {
			switch f := s.factAt[c.cell]; {
			case f == nil:
				f = s.memory.facts.one()
				*f = fact{mine: c.mine, depth: s.depth, reasons: append(s.memory.reasons.room(4), d)}
				s.factAt[c.cell] = f
				news = append(news, c)
			case f.mine == c.mine && f.depth == s.depth && d.length <= longProof:
				f.reasons = append(f.reasons, d)
			}
		}
	}
	if s.depth > 0 {
		s.supposedNews = append(s.supposedNews, news...)
	}
	return news
}

// follow tells the clues around a cell that it is settled, and tries each squeeze
// that this tightens. A squeeze tightens by one at a time, so it fires only once.
func (s *search) follow(news claim) {
	row, col := s.RowCol(news.cell)
	for n := range s.Neighbours(news.cell) {
		c := s.clueAt[n]
		if c == nil {
			continue
		}
		at := patchAt(row-c.row, col-c.col)
		if news.mine {
			c.mines |= at
		} else {
			c.safe |= at
		}
		s.try(tightened(c, nil, news))
		for _, partner := range c.partners {
			if c.own(partner)&at != 0 {
				s.try(tightened(c, partner, news))
			}
		}
	}
}

// tightened returns the squeeze that gains from news of one of c's own cells.
func tightened(c, partner *clue, news claim) squeeze {
	if news.mine {
		return squeeze{heavy: partner, light: c}
	}
	return squeeze{heavy: c, light: partner}
}

// try queues the deduction of a squeeze whose bounds meet, or under a
// supposition the clash of one whose bounds have just crossed.
func (s *search) try(q squeeze) {
	least, most := q.atLeast(), q.atMost()
	clash := s.depth > 0 && least == most+1
	if !clash && least != most {
		return
	}
	if q.isPair() && (most <= 0 || least >= q.heavy.shared(q.light).count()) {
		return // one of the numbers settles the shared cells alone, which is easier to see
	}
	heavySafe, heavyRest, lightMines, lightRest := q.sides()
	if !clash && heavyRest == 0 && lightRest == 0 {
		return
	}
	d := s.memory.deductions.one()
	d.squeeze, d.given = q, q.claims(s.memory, heavySafe, lightMines, false)
	if !clash {
		d.proves = q.claims(s.memory, heavyRest, lightRest, true)
	}
	s.enqueue(d)
}

func (s *search) enqueue(d *deduction) {
	d.depth = s.depth
	s.support(d)
	for len(s.queue) <= d.length {
		s.queue = append(s.queue, s.memory.reasons.room(8))
	}
	s.queue[d.length] = append(s.queue[d.length], d)
}
