package solver

// allot finds how many mines can lie on the way to each node, and makes room for a
// count of each. It pays for both passes over the graph.
func (e *engine) allot(b *budget) bool {
	g := &e.graph
	steps := 0
	for _, l := range g.layers {
		for _, edge := range g.edgesOf(l) {
			from, to := &g.nodes[edge.from], &g.nodes[edge.to]
			to.least, to.most = min(to.least, from.least+edge.mines), max(to.most, from.most+edge.mines)
			steps += 3 * int(from.most-from.least+1)
		}
	}
	size := 0
	for i := range g.nodes {
		if n := &g.nodes[i]; n.alive {
			n.offset = int32(size)
			size += int(n.most - n.least + 1)
		}
	}
	if !b.spend(steps + size*stepsPerCount) {
		return false
	}
	e.ways, e.onward = zeroed(e.ways, size), zeroed(e.onward, size)
	return true
}

// of returns the part of counts that belongs to the node.
func (n *node) of(counts []count) []count { return counts[n.offset : n.offset+n.most-n.least+1] }

// arrival returns where an edge's counts start among those of the node that it reaches.
func (g *graph) arrival(e edge) int32 {
	to := &g.nodes[e.to]
	return to.offset + g.nodes[e.from].least + e.mines - to.least
}

// countForward counts the paths from the source to each node, by the mines laid.
func (e *engine) countForward(r region) {
	g := &e.graph
	e.ways[g.nodes[r.source].offset] = one
	for _, l := range r.layers {
		ways := &boxWays[e.frontier.boxes[l.box].cells.n]
		for _, edge := range g.edgesOf(l) {
			addScaled(e.ways[g.arrival(edge):], g.nodes[edge.from].of(e.ways), ways[edge.mines])
		}
	}
}

// countBackward finds the odds of a region's boxes, given the ways to lay the rest
// of the board for each number of mines in the region. The layouts that use an
// edge are the ways to reach it times the ways onward from it.
func (e *engine) countBackward(r region, rest []count) {
	g := &e.graph
	copy(g.nodes[r.sink].of(e.onward), rest)
	for i := len(r.layers) - 1; i >= 0; i-- {
		box := &e.frontier.boxes[r.layers[i].box]
		size := box.cells.n
		var mines count
		for _, edge := range g.edgesOf(r.layers[i]) {
			from, ways := &g.nodes[edge.from], boxWays[size][edge.mines]
			before := from.of(e.ways)
			after := e.onward[g.arrival(edge):][:len(before)]
			addScaled(from.of(e.onward), after, ways)
			if through := dot(before, after); !through.none() {
				box.maybeMine = box.maybeMine || edge.mines > 0
				box.maybeSafe = box.maybeSafe || edge.mines < size
				mines = mines.plus(through.times(ways).times(countOf(int(edge.mines))))
			}
		}
		box.odds = box.withRisk(mines.over(e.layouts) / float64(size))
	}
}
