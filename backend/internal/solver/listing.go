package solver

import "math/bits"

// A cellSet holds up to maxListed cells, a bit each. As a layout, it holds the mines.
type cellSet = uint64

const maxListed = 64

// A listing spells out the layouts of some cells, one by one.
type listing struct {
	cells   []place // in the order of their bits
	layouts []cellSet
}

func (l *listing) all() cellSet { return 1<<len(l.cells) - 1 }

// touching returns the listed cells that are neighbours of a place.
func (l *listing) touching(f *field, at place) (set cellSet) {
	for i, cell := range l.cells {
		if f.touches(cell, at) {
			set |= 1 << i
		}
	}
	return set
}

// listAll lists every layout of the unknown cells, of which there must be few.
func (e *engine) listAll() listing {
	all := listing{layouts: []cellSet{0}}
	for i := range e.graph.regions {
		part := e.listRegion(i, len(all.cells))
		all.cells = append(all.cells, part.cells...)
		var joined []cellSet
		rest := e.restAfter(i)
		for _, a := range all.layouts {
			for _, b := range part.layouts {
				if left := e.mines - bits.OnesCount64(a|b); left >= 0 && rest>>left&1 == 1 {
					joined = append(joined, a|b)
				}
			}
		}
		all.layouts = joined
	}
	first := len(all.cells)
	for _, at := range e.each {
		if e.spots[at].status == unknown && e.frontier.index[at] == 0 {
			all.cells = append(all.cells, at)
		}
	}
	var whole []cellSet
	for _, layout := range all.layouts {
		subsets(layout, first, len(all.cells), e.mines-bits.OnesCount64(layout), func(set cellSet) {
			whole = append(whole, set)
		})
	}
	return listing{all.cells, whole}
}

// restAfter has bit n set if the later regions and the interior can hold n mines.
func (e *engine) restAfter(region int) uint64 {
	totals := uint64(2)<<e.frontier.interior - 1
	for _, r := range e.graph.regions[region+1:] {
		sink, with := &e.graph.nodes[r.sink], uint64(0)
		for i, ways := range sink.of(e.ways) {
			if !ways.none() {
				with |= totals << (int(sink.least) + i)
			}
		}
		totals = with
	}
	return totals
}

// listRegion lists the layouts of a region that the mine count allows, starting at
// a given bit. It follows the graph, keeping to paths that can be finished.
func (e *engine) listRegion(index, firstBit int) (l listing) {
	g := &e.graph
	r := g.regions[index]
	for _, layer := range r.layers {
		l.cells = append(l.cells, e.frontier.boxes[layer.box].cells.all()...)
	}
	var walk func(layers []layer, at int32, bit int, layout cellSet)
	walk = func(layers []layer, at int32, bit int, layout cellSet) {
		switch n := &g.nodes[at]; {
		case n.of(e.onward)[bits.OnesCount64(layout)-int(n.least)].none():
			return
		case len(layers) == 0:
			l.layouts = append(l.layouts, layout)
			return
		}
		end := bit + int(e.frontier.boxes[layers[0].box].cells.n)
		for _, edge := range g.edgesOf(layers[0]) {
			if edge.from == at {
				subsets(layout, bit, end, int(edge.mines), func(set cellSet) { walk(layers[1:], edge.to, end, set) })
			}
		}
	}
	walk(r.layers, r.source, firstBit, 0)
	return l
}

// subsets visits each way to add n of the bits from first up to end to a set.
func subsets(set cellSet, first, end, n int, visit func(cellSet)) {
	if n == 0 {
		visit(set)
		return
	}
	for bit := first; bit+n <= end; bit++ {
		subsets(set|1<<bit, bit+1, end, n-1, visit)
	}
}
