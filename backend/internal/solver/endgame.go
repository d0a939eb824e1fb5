package solver

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

const (
	endgameLayouts = 4000 // the most that are worth searching
	endgameSteps   = 20_000_000
)

// searchEndgame finds the very best guess, if few enough layouts are left.
func (s *whatIf) searchEndgame() (place, bool) {
	e := s.base
	if e.unknown > maxListed || !e.layouts.atMost(endgameLayouts) {
		return 0, false
	}
	return s.search(e.listAll())
}

// searchSealedRegion finds the best guess in a region that nothing outside it can
// help with. The risk has to be taken some time, and taking it now may reveal more.
func (s *whatIf) searchSealedRegion() (place, bool) {
	e := s.base
	for i, r := range e.graph.regions {
		sink := &e.graph.nodes[r.sink]
		if sink.least != sink.most || !sink.of(e.ways)[0].atMost(endgameLayouts) || e.cellsIn(r) > maxListed {
			continue
		}
		// In a larger region, unknown cells outside blur the numbers, so it pays to wait.
		coinFlip := sink.of(e.ways)[0].atMost(2)
		if l := e.listRegion(i, 0); l.sealed(&e.field, coinFlip) {
			if at, ok := s.search(l); ok {
				return at, true
			}
		}
	}
	return 0, false
}

func (e *engine) cellsIn(r region) (cells int) {
	for _, l := range r.layers {
		cells += int(e.frontier.boxes[l.box].cells.n)
	}
	return cells
}

// sealed reports whether no unknown cell outside the listing touches it or, if that
// is allowed, whether none can tell its layouts apart.
func (l *listing) sealed(f *field, mayTouch bool) bool {
	for _, cell := range l.cells {
		for _, step := range &f.around {
			if f.spots[cell+step].status != unknown || slices.Contains(l.cells, cell+step) {
				continue
			}
			if !mayTouch || varies(l.layouts, l.touching(f, cell+step)) {
				return false
			}
		}
	}
	return true
}

// varies reports whether the layouts differ in how many of the cells are mines.
func varies(layouts []cellSet, cells cellSet) bool {
	first := bits.OnesCount64(layouts[0] & cells)
	return slices.ContainsFunc(layouts, func(l cellSet) bool { return bits.OnesCount64(l&cells) != first })
}

// search returns the guess that wins the most layouts, unless that takes too long.
func (s *whatIf) search(l listing) (place, bool) {
	steps := min(endgameSteps, s.budget.left)
	g := newGameTree(&s.base.field, l, newBudget(s.budget.ctx, steps))
	_, cell := g.bestGuess(l.layouts, 1<<len(l.cells)-1, 0)
	s.budget.spend(steps - g.budget.left)
	return l.cells[cell], !g.budget.spent()
}

// A gameTree plays every line of an endgame. Its positions are sets of layouts, all
// equally likely, and a position's value is how many of them the best play wins.
type gameTree struct {
	around [maxListed]cellSet
	known  map[uint64]value // by the hash of a set of layouts
	stack  []cellSet        // holds the sets along the current line
	budget *budget
}

type value struct {
	wins  int32
	exact bool // or else an upper bound
}

func newGameTree(f *field, l listing, b *budget) *gameTree {
	g := &gameTree{known: map[uint64]value{}, budget: b}
	for i, at := range l.cells {
		g.around[i] = l.touching(f, at)
	}
	return g
}

// wins returns the value of a position, in which only the given cells may still tell
// anything. A result of floor or less is merely an upper bound.
func (g *gameTree) wins(layouts []cellSet, cells cellSet, floor int) int {
	if len(layouts) == 1 || len(layouts) <= floor || !g.budget.spend(8*len(layouts)) {
		return len(layouts)
	}
	var maybeMine cellSet
	var hash uint64
	for _, layout := range layouts {
		maybeMine |= layout
		hash += scramble(layout)
	}
	for free := cells &^ maybeMine; free != 0; free &= free - 1 {
		cell := bits.TrailingZeros64(free)
		if cells &^= 1 << cell; varies(layouts, g.around[cell]) {
			wins, _ := g.open(layouts, cells, cell, floor)
			return wins
		}
	}
	if len(layouts) == 2 {
		return 1
	}
	if v, ok := g.known[hash]; ok && (v.exact || int(v.wins) <= floor) {
		return int(v.wins)
	}
	wins, _ := g.bestGuess(layouts, cells, floor)
	g.known[hash] = value{int32(wins), wins > floor}
	return wins
}

// bestGuess is wins for a position without a safe cell. It also returns the guess.
func (g *gameTree) bestGuess(layouts []cellSet, cells cellSet, floor int) (most, best int) {
	var mines [maxListed]int
	for _, layout := range layouts {
		for set := layout & cells; set != 0; set &= set - 1 {
			mines[bits.TrailingZeros64(set)]++
		}
	}
	safestFirst := make([]int, 0, maxListed) // of mines × maxListed + cell
	for set := cells; set != 0; set &= set - 1 {
		if cell := bits.TrailingZeros64(set); mines[cell] < len(layouts) {
			safestFirst = append(safestFirst, mines[cell]*maxListed+cell)
		} else {
			cells &^= 1 << cell
		}
	}
	slices.Sort(safestFirst)
	g.budget.spend(8*len(layouts) + 16*len(safestFirst))

	// Any play wins one layout. A dead cell, which has only one number to show, can
	// always wait, so it never wins more.
	most, best = max(floor, 1), safestFirst[0]%maxListed
	for _, key := range safestFirst {
		cell := key % maxListed
		if len(layouts)-mines[cell] <= most {
			break
		}
		if wins, alive := g.open(layouts, cells&^(1<<cell), cell, most); alive && wins > most {
			most, best = wins, cell
		}
	}
	return most, best
}

// open returns the wins after opening a cell, with floor as in wins, or else false
// if the cell is dead.
func (g *gameTree) open(layouts []cellSet, cells cellSet, cell, floor int) (wins int, alive bool) {
	g.budget.spend(4*len(layouts) + 16)
	var sizes, ends [9]int
	for _, layout := range layouts {
		if layout>>cell&1 == 0 {
			sizes[bits.OnesCount64(layout&g.around[cell])]++
		}
	}
	for number, size := range sizes {
		ends[number] = wins
		wins += size
	}
	if slices.Contains(sizes[:], wins) {
		return 0, false
	}
	top := len(g.stack)
	g.stack = slices.Grow(g.stack, wins)[:top+wins]
	byNumber := g.stack[top:]
	for _, layout := range layouts {
		if layout>>cell&1 == 0 {
			number := bits.OnesCount64(layout & g.around[cell])
			byNumber[ends[number]] = layout
			ends[number]++
		}
	}
	// Start by hoping to win them all, and give up once the floor is out of reach.
	for number, size := range sizes {
		if size > 1 && wins > floor {
			others := wins - size
			wins = others + g.wins(byNumber[ends[number]-size:ends[number]], cells, floor-others)
		}
	}
	g.stack = g.stack[:top]
	return wins, true
}

// scramble hashes a layout, so that sums of hashes tell sets of layouts apart.
func scramble(layout cellSet) uint64 { return rand.NewPCG(layout, layout).Uint64() }
