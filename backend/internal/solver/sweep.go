package solver

import (
	"math"
	"math/bits"
	"slices"
)

// debts packs the mines still owed to each half-finished clue. A clue that needs
// eight is settled by deduce, so three bits each are enough.
type debts = uint64

const (
	debtBits   = 3
	debtMask   = 1<<debtBits - 1
	maxStarted = 64 / debtBits
)

// A node stands for all the partial layouts that leave the same debts.
type node struct {
	least, most int32 // the mines laid on the way here
	offset      int32 // of its counts, one for each number from least to most
	alive       bool  // some way on from here satisfies every clue
}

// An edge lays some mines in a box.
type edge struct{ from, to, mines int32 }

// A layer is the edges that fill one box.
type layer struct {
	box        int32
	first, end int32 // in edges
}

// A region is one connected part of the frontier. Its layouts are the paths
// through its layers, from the source node to the sink.
type region struct {
	layers       []layer
	source, sink int32
}

// A graph holds the layouts of every region without listing them.
type graph struct {
	regions []region
	layers  []layer
	nodes   []node
	edges   []edge

	now, next []debts // of the nodes before and after the layer being built
	table     []int32 // a hash table of 1 + an index in next
}

// An ending is how counting ended.
type ending int

const (
	solved ending = iota
	cluesClash
	wrongMineCount
	outOfSteps
)

func (g *graph) reset(boxes int) {
	// Regions hold slices of layers, which therefore must not move.
	g.layers = slices.Grow(g.layers[:0], boxes)
	g.regions, g.nodes, g.edges = g.regions[:0], g.nodes[:0], g.edges[:0]
}

// sweep adds a region, filling its boxes in order.
func (g *graph) sweep(fr *frontier, order []int32, b *budget) ending {
	for _, i := range order {
		for _, c := range fr.boxes[i].clues.all() {
			fr.clues[c].room, fr.clues[c].started = 0, false
		}
	}
	for _, i := range order {
		for _, c := range fr.boxes[i].clues.all() {
			fr.clues[c].room += int8(fr.boxes[i].cells.n)
		}
	}
	source, firstLayer := int32(len(g.nodes)), len(g.layers)
	g.nodes, g.now = append(g.nodes, node{}), append(g.now[:0], 0)
	var slots uint32
	for _, i := range order {
		r, ok := ruleFor(fr, &fr.boxes[i], &slots)
		if !ok || !b.spend(len(g.now)*stepsPerNode) {
			return outOfSteps
		}
		first := int32(len(g.edges))
		if g.advance(&r); len(g.now) == 0 {
			return cluesClash
		}
		g.layers = append(g.layers, layer{i, first, int32(len(g.edges))})
	}
	r := region{g.layers[firstLayer:], source, int32(len(g.nodes) - 1)}
	g.prune(r)
	g.regions = append(g.regions, r)
	return solved
}

// A rule says how filling one box changes the debts.
type rule struct {
	size    int32
	started debts // what the clues that start here need
	perMine debts // what each mine pays off
	limits  few[limit]
}

// A limit says that a debt must fit in the room that its clue has left.
type limit struct{ shift, room int8 }

// ruleFor gives each clue that the box starts one of the slots, and frees those of
// the clues that it finishes. It reports false if there are too few.
func ruleFor(fr *frontier, b *box, slots *uint32) (r rule, ok bool) {
	r.size = b.cells.n
	var freed uint32
	for _, c := range b.clues.all() {
		clue := &fr.clues[c]
		if !clue.started {
			slot := bits.TrailingZeros32(^*slots)
			if slot >= maxStarted {
				return r, false
			}
			*slots |= 1 << slot
			clue.started, clue.shift = true, int8(slot*debtBits)
			r.started |= debts(clue.need) << clue.shift
		}
		if clue.room -= int8(r.size); clue.room == 0 {
			freed |= 1 << (clue.shift / debtBits)
		}
		r.perMine |= 1 << clue.shift
		r.limits.add(limit{clue.shift, clue.room})
	}
	*slots &^= freed
	return r, true
}

// advance builds the next layer, merging the partial layouts that owe the same.
func (g *graph) advance(r *rule) {
	after := int32(len(g.nodes))
	before := after - int32(len(g.now))
	g.next = g.next[:0]
	g.table = zeroed(g.table, 2<<bits.Len(uint(len(g.now)*int(r.size+1))))
	for i, owed := range g.now {
		owed += r.started
		least, most := int32(0), r.size
		for _, l := range r.limits.all() {
			debt := int32(owed >> uint8(l.shift) & debtMask)
			least, most = max(least, debt-int32(l.room)), min(most, debt)
		}
		for mines := least; mines <= most; mines++ {
			g.edges = append(g.edges, edge{before + int32(i), after + g.intern(owed-debts(mines)*r.perMine), mines})
		}
	}
	for range g.next {
		g.nodes = append(g.nodes, node{least: math.MaxInt32})
	}
	g.now, g.next = g.next, g.now
}

// intern returns the index of owed in next, adding it if it is new. A built-in map
// would take most of the time of a small position.
func (g *graph) intern(owed debts) int32 {
	const goldenRatio = 0x9E3779B97F4A7C15
	mask := uint64(len(g.table) - 1)
	for slot := owed * goldenRatio >> bits.LeadingZeros64(mask); ; slot = (slot + 1) & mask {
		switch i := g.table[slot]; {
		case i == 0:
			g.next = append(g.next, owed)
			g.table[slot] = int32(len(g.next))
			return int32(len(g.next) - 1)
		case g.next[i-1] == owed:
			return i - 1
		}
	}
}

// prune removes the edges that lead to dead ends.
func (g *graph) prune(r region) {
	g.nodes[r.sink].alive = true
	for i := len(r.layers) - 1; i >= 0; i-- {
		l := &r.layers[i]
		kept := l.first
		for _, e := range g.edges[l.first:l.end] {
			if g.nodes[e.to].alive {
				g.nodes[e.from].alive = true
				g.edges[kept] = e
				kept++
			}
		}
		l.end = kept
	}
}

func (g *graph) edgesOf(l layer) []edge { return g.edges[l.first:l.end] }
