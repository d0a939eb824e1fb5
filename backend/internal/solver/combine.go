package solver

// A total counts the layouts of a run of regions by the mines that they hold.
//
// The totals form a balanced tree, which keeps thousands of regions cheap. The
// root is at index 0, and the halves of a run split at mid are at 2·mid-1 and 2·mid.
type total struct {
	least  int
	ways   []count // ways[i] has least+i mines
	onward []count // at the root only: the ways to lay the other mines in the interior
}

// combine applies the mine count, which ties the regions and the interior together.
func (e *engine) combine(b *budget) bool {
	e.scratch = e.scratch[:0]
	e.totals = zeroed(e.totals, 2*len(e.graph.regions)+1)
	root, ok := e.multiply(0, len(e.graph.regions), b)
	if !ok {
		return false
	}
	root.onward = e.newCounts(len(root.ways))
	if e.uncounted {
		e.weighByDensity(root)
	} else {
		for i := range root.onward {
			root.onward[i] = choose(e.frontier.interior, e.mines-root.least-i)
		}
	}
	e.totals[0], e.layouts = root, dot(root.ways, root.onward)
	return true
}

// multiply returns the total of the regions from lo up to hi. It pays for shareOut too.
func (e *engine) multiply(lo, hi int, b *budget) (total, bool) {
	switch hi - lo {
	case 0:
		ways := e.newCounts(1)
		ways[0] = one
		return total{ways: ways}, true
	case 1:
		sink := &e.graph.nodes[e.graph.regions[lo].sink]
		return total{least: int(sink.least), ways: sink.of(e.ways)}, true
	}
	mid := (lo + hi) / 2
	left, leftOK := e.multiply(lo, mid, b)
	right, rightOK := e.multiply(mid, hi, b)
	if !leftOK || !rightOK || !b.spend(3*len(left.ways)*len(right.ways)) {
		return total{}, false
	}
	e.totals[2*mid-1], e.totals[2*mid] = left, right
	product := total{least: left.least + right.least, ways: e.newCounts(len(left.ways) + len(right.ways) - 1)}
	for i, ways := range left.ways {
		addScaled(product.ways[i:], right.ways, ways)
	}
	return product, true
}

// shareOut finds the odds in the regions from lo up to hi, given the ways to lay
// the rest of the board for each number of mines in them.
func (e *engine) shareOut(lo, hi int, rest []count) {
	switch hi - lo {
	case 0:
	case 1:
		e.countBackward(e.graph.regions[lo], rest)
	default:
		mid := (lo + hi) / 2
		left, right := e.totals[2*mid-1], e.totals[2*mid]
		e.shareOut(lo, mid, e.restFor(left, right, rest))
		e.shareOut(mid, hi, e.restFor(right, left, rest))
	}
}

// restFor adds one half of a run to the rest of the board, as the other half sees it.
func (e *engine) restFor(half, other total, rest []count) []count {
	wider := e.newCounts(len(half.ways))
	for i := range wider {
		wider[i] = dot(other.ways, rest[i:])
	}
	return wider
}

// weighInterior finds the odds of the cells that touch no clue.
func (e *engine) weighInterior() {
	if e.uncounted {
		e.interior = odds{AssumedDensity, true, true}
		return
	}
	root, cells := e.totals[0], e.frontier.interior
	var o odds
	var mines count
	for i, ways := range root.ways {
		if layouts, left := ways.times(root.onward[i]), e.mines-root.least-i; !layouts.none() {
			o.maybeMine = o.maybeMine || left > 0
			o.maybeSafe = o.maybeSafe || left < cells
			mines = mines.plus(layouts.times(countOf(left)))
		}
	}
	e.interior = o.withRisk(mines.over(e.layouts) / float64(max(cells, 1)))
}

// newCounts returns n counts of none, which last until the next combine.
func (e *engine) newCounts(n int) []count {
	used := len(e.scratch)
	e.scratch = append(e.scratch, make([]count, n)...)
	return e.scratch[used : used+n : used+n]
}
