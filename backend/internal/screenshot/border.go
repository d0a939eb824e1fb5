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
	line, crossing := w.lineAt(u, v), w.crossingAt(u, v)
	switch {
	case line > faintestLine && line > crossing:
		return lined
	case crossing > faintestCrossing:
		return crossed
	}
	return seamless
}

// lineAt returns the strongest edge near the border that runs along all three parts of it.
func (w view) lineAt(u, v axis) (strongest float32) {
	const parts = 3
	step := max(1, int(u.pitch/16))
	var earlier [2][parts]tile.Colour
	for i, at := 0, u.at(-0.17); at < u.at(0.17); i, at = i+1, at+step {
		var here [parts]tile.Colour
		for part := range parts {
			from := 0.2 + 0.2*float64(part)
			here[part] = w.mean(at, at+step, v.at(from), v.at(from+0.2))
		}
		for _, before := range earlier[:min(i, 2)] {
			strongest = max(strongest, min(here[0].Distance(before[0]), here[1].Distance(before[1]), here[2].Distance(before[2])))
		}
		earlier = [2][parts]tile.Colour{here, earlier[0]}
	}
	return strongest
}

// crossingAt returns the greatest change of colour along the border that shows on both sides of it.
func (w view) crossingAt(u, v axis) float32 {
	change := func(u0, u1 int) (greatest float32) {
		last := w.mean(u0, u1, v.at(0.15), v.at(0.29))
		for from := 0.29; from < 0.8; from += 0.14 {
			here := w.mean(u0, u1, v.at(from), v.at(from+0.14))
			greatest, last = max(greatest, here.Distance(last)), here
		}
		return greatest
	}
	return min(change(u.at(-0.12), u.at(0)), change(u.at(0), u.at(0.12)))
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
			}
		}
	}
	return t
}
