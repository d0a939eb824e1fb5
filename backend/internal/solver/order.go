package solver

import (
	"math"
	"slices"
)

// A planner orders the boxes of a region so that few clues are half finished at
// any time, because the sweep's work grows exponentially with their number.
type planner struct {
	*frontier
	order   []int32 // boxes
	started []int32 // the half-finished clues, oldest first
	cost    float64 // a forecast of the sweep's work
}

const (
	// A forecast above this makes it worth planning again from other starts.
	costlyPlan = 20_000
	maxPlans   = 24
)

// plan returns the boxes of a region in a good order.
func (p *planner) plan(region []int32, b *budget) []int32 {
	best := region[len(region)-1] // the far end
	p.planFrom(region, best, math.Inf(1))
	if p.cost < costlyPlan {
		return p.order
	}
	least, boxes := p.cost, len(p.order)
	for try := 0; try < maxPlans && b.spend(boxes*stepsPerNode); try++ {
		start := region[try*len(region)/maxPlans]
		if p.planFrom(region, start, least); p.cost < least {
			best, least = start, p.cost
		}
	}
	p.planFrom(region, best, math.Inf(1))
	return p.order
}

// planFrom gives up once the cost reaches a bound.
func (p *planner) planFrom(region []int32, start int32, bound float64) {
	p.order, p.started, p.cost = p.order[:0], p.started[:0], 0
	for _, c := range region {
		clue := &p.clues[c]
		clue.waiting, clue.started = int8(clue.boxes.n), false
		for _, b := range clue.boxes.all() {
			p.boxes[b].placed = false
		}
	}
	p.finish(start)
	for len(p.started) > 0 && p.cost < bound {
		p.finish(p.cheapest())
	}
}

// cheapest returns the half-finished clue whose boxes start the fewest others.
func (p *planner) cheapest() int32 {
	// Beyond maxStarted the plan is useless, and must merely end soon.
	if len(p.started) == 1 || len(p.started) > 2*maxStarted {
		return p.started[0]
	}
	best, least := int32(0), math.MaxInt
	for _, c := range p.started {
		if growth := p.growth(c); growth < least {
			best, least = c, growth
		}
	}
	return best
}

// growth returns how many more clues are half finished once c is finished.
func (p *planner) growth(c int32) (growth int) {
	var buffer [64]int32
	touched := buffer[:0]
	for _, b := range p.clues[c].boxes.all() {
		if !p.boxes[b].placed {
			touched = append(touched, p.boxes[b].clues.all()...)
		}
	}
	for _, other := range touched {
		p.clues[other].shared = 0
	}
	for _, other := range touched {
		clue := &p.clues[other]
		if clue.shared++; clue.shared == 1 && !clue.started {
			growth++
		}
		if clue.shared == clue.waiting {
			growth--
		}
	}
	return growth
}

// finish places the remaining boxes of a clue.
func (p *planner) finish(c int32) {
	for _, b := range p.clues[c].boxes.all() {
		if p.boxes[b].placed {
			continue
		}
		p.boxes[b].placed = true
		p.order = append(p.order, b)
		for _, other := range p.boxes[b].clues.all() {
			clue := &p.clues[other]
			if clue.waiting--; !clue.started {
				clue.started = true
				p.started = append(p.started, other)
			}
		}
		p.cost += float64(int(1) << min(len(p.started), 60))
	}
	p.started = slices.DeleteFunc(p.started, func(c int32) bool { return p.clues[c].waiting == 0 })
}
