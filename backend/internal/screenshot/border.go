package screenshot

import "minesweeper/backend/internal/screenshot/tile"

// A border is what lies where two cells would meet.
type border int

const (
	seamless border = iota // nothing at all
	lined                  // a line, a gap, a bevel or a change of shade
	crossed                // by something, so these are not two cells
)

// The least differences of colour that make a line and a crossing.
const (
	faintestLine     = 2.5
	faintestCrossing = 8
)

// borderAt looks at the start of a cell, which is given as an axis in u and one in v.
func (w view) borderAt(u, v axis) border {
	line, middle := w.lineAt(u, v)
	crossing, lopsided := w.crossingAt(u, v)
	isRound := middle > max(faintestCrossing, crossing/2) && lopsided < crossing/2
	switch {
	case line > max(faintestLine, crossing), isRound:
		return lined
	case crossing > faintestCrossing:
		return crossed
	}
	return seamless
}

// lineAt returns the strongest edge near the border that runs along all three parts of it,
// and the strongest in the middle part, which is all that a round tile has.
func (w view) lineAt(u, v axis) (line, middle float32) {
	step := max(1, int(u.pitch/16))
	var earlier [2][3]tile.Colour
	for i, at := 0, u.at(-0.17); at < u.at(0.17); i, at = i+1, at+step {
		var here [3]tile.Colour
		for part := range here {
			from := 0.2 + 0.2*float64(part)
			here[part] = w.mean(at, at+step, v.at(from), v.at(from+0.2))
		}
		for _, before := range earlier[:min(i, 2)] {
			line, middle = max(line, sharedChange(before, here)), max(middle, here[1].Distance(before[1]))
		}
		earlier = [2][3]tile.Colour{here, earlier[0]}
	}
	return line, middle
}

// sharedChange returns the least of three changes of colour, or 0 if they disagree, as grain does.
func sharedChange(before, after [3]tile.Colour) float32 {
	var sumBefore, sumAfter tile.Colour
	var changes [3]float32
	for part := range changes {
		changes[part] = after[part].Distance(before[part])
		sumBefore.Add(before[part], 1)
		sumAfter.Add(after[part], 1)
	}
	if sumAfter.Distance(sumBefore) < 0.9*(changes[0]+changes[1]+changes[2]) {
		return 0
	}
	return min(changes[0], changes[1], changes[2])
}

// crossingAt returns the greatest change of colour along the border that shows on both sides
// of it, and how far one half of the border is from mirroring the other.
func (w view) crossingAt(u, v axis) (crossing, lopsided float32) {
	var changes [2]float32
	for side, from := range [2]float64{-0.12, 0} {
		var parts [5]tile.Colour
		for i := range parts {
			along := 0.15 + 0.14*float64(i)
			parts[i] = w.mean(u.at(from), u.at(from+0.12), v.at(along), v.at(along+0.14))
			changes[side] = max(changes[side], parts[i].Distance(parts[max(0, i-1)]))
		}
		lopsided = max(lopsided, (parts[0].Distance(parts[4])+parts[1].Distance(parts[3]))/2)
	}
	return min(changes[0], changes[1]), lopsided
}

// A tally counts borders.
type tally struct{ all, lined, crossed int }

// bordersIn counts the borders that are met on going through a grid in one direction.
func bordersIn(p *tile.Picture, g grid, d direction) (t tally) {
	for line := range g[d.other()].cells {
		for i := range g[d].cells + 1 {
			t.all++
			switch (view{p, d}).borderAt(g[d].part(i, 1), g[d.other()].part(line, 1)) {
			case lined:
				t.lined++
			case crossed:
				t.crossed++
			case seamless:
			}
		}
	}
	return t
}
