package solver

import (
	"math/bits"
	"slices"
)

const (
	endgameLayouts = 4000 // the most that are worth searching
	endgameSteps   = 20_000_000
)

// searchEndgame takes the very best guesses, up to n, if few enough layouts are left.
func (g *guesser) searchEndgame(n int) {
	e := g.base
	if e.uncounted || e.unknown > maxListed || !e.layouts.atMost(endgameLayouts) {
		return
	}
	l := e.listAll()
	if len(l.cells) == 0 {
		return
	}
	tree := newGameTree(&e.field, l, g.budget)
	for choices := l.all(); choices != 0 && len(g.chosen) < n; {
		won, cell, ok := tree.bestAmong(choices)
		if !ok {
			return
		}
		g.take(l.cells[cell], new(float64(won)/float64(len(l.layouts))))
		choices &^= 1 << cell
	}
}

// searchSealedRegion takes the best guess in a region that nothing outside it can
// help with. The risk has to be taken some time, and taking it now may reveal more.
func (g *guesser) searchSealedRegion() bool {
	for l := range g.sealedRegions {
		if slices.ContainsFunc(l.cells, func(at place) bool { return !g.available(at) }) {
			continue
		}
		if _, cell, ok := newGameTree(&g.base.field, l, g.budget).bestAmong(l.all()); ok {
			g.take(l.cells[cell], nil)
			g.sealed = append(g.sealed, l.cells[cell])
			return true
		}
	}
	return false
}

// sealedRegions yields those that are small enough to list.
func (g *guesser) sealedRegions(yield func(listing) bool) {
	e := g.base
	for i, r := range e.graph.regions {
		sink := &e.graph.nodes[r.sink]
		if sink.least != sink.most || !sink.of(e.ways)[0].atMost(endgameLayouts) || e.cellsIn(r) > maxListed {
			continue
		}
		// In a larger region, unknown cells outside blur the numbers, so it pays to wait.
		coinFlip := sink.of(e.ways)[0].atMost(2)
		if l := e.listRegion(i, 0); g.shows(l.cells) && l.sealed(&e.field, coinFlip) && !yield(l) {
			return
		}
	}
}

func (e *engine) cellsIn(r region) (cells int) {
	for _, l := range r.layers {
		cells += int(e.frontier.boxes[l.box].cells.n)
	}
	return cells
}

// sealed reports whether no cell that may yet be opened outside the listing touches it or, if that
// is allowed, whether none can tell its layouts apart.
func (l *listing) sealed(f *field, mayTouch bool) bool {
	for _, cell := range l.cells {
		for _, step := range &f.around {
			if s := f.spots[cell+step].status; s == open || s == mined || slices.Contains(l.cells, cell+step) {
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
