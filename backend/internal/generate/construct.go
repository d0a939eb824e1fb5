package generate

import "slices"

// A builder plays a random field and edits it wherever logic runs out. Neither
// of its two edits can spoil a step that was already taken:
//
//   - Toggling an unknown cell. A single step leaves its clue no unknown
//     neighbour. A pair step leaves only cells that both clues share, and rests
//     on the difference between the clues, which such a cell cannot change.
//   - Emptying all the cells of a step that found only mines. The same clues now
//     prove them safe, and later steps need only that they are known.
//
// So one pass makes a board. The mine count drifts on the way, and comes right
// because the pass opens exactly as many cells as should be safe.
type builder struct {
	*search
	frontier []spot // open cells that may have unknown neighbours
	walls    []step // steps that found only mines, which may hide unknown cells
	inland   []step // the same, once they are seen to hide none
}

// construct edits the field until logic clears it, or reports that this try failed.
func (s *search) construct() bool {
	const movesPerCell = 16 // it takes about one
	b := builder{search: s, frontier: []spot{s.start}}
	b.player.begin(b.start)
	for moves := movesPerCell * b.setup.Area(); b.toOpen() > 0; moves-- {
		if moves == 0 || !b.deduce() && !b.nudge() && !b.breach() {
			return false
		}
	}
	b.fillUnknown()
	return true
}

// toOpen returns how many more cells must be opened.
func (b *builder) toOpen() int { return b.setup.Area() - b.setup.Mines - b.player.opened }

// deduce takes a step if there is one. If that would open too many cells, it
// makes mines of all that are left, and breach finds the last few safe ones.
func (b *builder) deduce() bool {
	s, ok := b.player.next(b.setup.Logic)
	switch {
	case !ok:
		return false
	case s.safe.size() > b.toOpen():
		b.fillUnknown()
		return true
	case s.safe == 0:
		b.walls = append(b.walls, s)
	}
	b.player.take(s)
	b.frontier = slices.AppendSeq(b.frontier, b.field.spots(s.clue, s.safe))
	return true
}

// nudge adds a mine beside a stuck clue or takes one away, leaning towards the
// right total. Since the clue is stuck, it has room for either.
func (b *builder) nudge() bool {
	for len(b.frontier) > 0 {
		clue := takeAny(b.dice, &b.frontier)
		if b.player.notes[clue].unknown == 0 {
			continue
		}
		b.frontier = append(b.frontier, clue)
		// Without slack, the last stuck clue would gain and lose one mine for ever.
		const slack = 4
		short := b.field.mines < b.setup.Mines+b.dice.below(2*slack+2)-slack
		choices := make([]spot, 0, 8)
		for s := range b.field.spots(clue, b.player.notes[clue].unknown) {
			if b.field.mine[s] != short {
				choices = append(choices, s)
			}
		}
		b.toggle(takeAny(b.dice, &choices))
		return true
	}
	return false
}

// breach is for when mines wall the player in. It empties a piece of wall that
// hides unknown cells, or failing that any piece.
func (b *builder) breach() bool {
	for len(b.walls) > 0 {
		wall := b.takeThinWall()
		if b.gain(wall) > 0 && b.empty(wall) {
			return true
		}
		b.inland = append(b.inland, wall)
	}
	for len(b.inland) > 0 {
		if b.empty(takeAny(b.dice, &b.inland)) {
			return true
		}
	}
	return false
}

// takeThinWall takes the best of a few walls. Thick ones would use up the safe
// cells near the start, and leave the far side of a dense board solid with mines.
// A wall that hides nothing goes first, so that such walls do not crowd the sample.
func (b *builder) takeThinWall() step {
	const sample = 16
	walls := choose(b.dice, b.walls, min(sample, len(b.walls)))
	best, bestGain := 0, 0
	for i, wall := range walls {
		gain := b.gain(wall)
		if gain == 0 {
			best = i
			break
		}
		if gain > bestGain {
			best, bestGain = i, gain
		}
	}
	wall := walls[best]
	walls[best], b.walls = walls[0], b.walls[1:]
	return wall
}

// gain scores a wall by the unknown cells behind it, for each mine in it.
func (b *builder) gain(wall step) int {
	behind := make([]spot, 0, 32)
	for mine := range b.field.spots(wall.clue, wall.mines) {
		behind = slices.AppendSeq(behind, b.field.spots(mine, b.player.notes[mine].unknown))
	}
	slices.Sort(behind)
	return 100 * len(slices.Compact(behind)) / wall.mines.size()
}

// empty removes a wall's mines and opens their cells, unless they are too many.
func (b *builder) empty(wall step) bool {
	if wall.mines.size() > b.toOpen() {
		return false
	}
	for s := range b.field.spots(wall.clue, wall.mines) {
		b.toggle(s)
		b.player.tellNeighbours(s, -1)
		b.player.open(s)
		b.frontier = append(b.frontier, s)
	}
	return true
}

func (b *builder) fillUnknown() {
	for _, s := range b.field.all() {
		if b.player.notes[s].state == unknown && !b.field.mine[s] {
			b.toggle(s)
		}
	}
}

// toggle changes a cell, and has the player read the clues around it again.
func (b *builder) toggle(s spot) {
	b.field.toggle(s)
	for clue := range b.field.spots(s, ring) {
		b.player.wake(clue)
	}
}
