package board

// Difficulty is how much clicking a layout needs.
type Difficulty struct {
	BBBV     int // 3BV: the fewest left clicks that clear the board
	Openings int // connected regions of zeros
	Islands  int // connected regions of numbers that touch no zero
}

// Difficulty measures the layout.
func (l Layout) Difficulty() Difficulty {
	openings, islands := l.Openings(), l.regions(l.isLone)
	d := Difficulty{BBBV: len(openings), Openings: len(openings), Islands: len(islands)}
	for _, island := range islands {
		d.BBBV += len(island)
	}
	return d
}

// SolvedBBBV returns the part of the 3BV that p has opened. An opening counts
// once all its zeros are open.
func (l Layout) SolvedBBBV(p Position) int {
	solved := 0
	for c, state := range p.Cells {
		if state.IsClue() && l.isLone(Cell(c)) {
			solved++
		}
	}
	for _, opening := range l.Openings() {
		if allOpen(p, opening) {
			solved++
		}
	}
	return solved
}

// Openings returns the zeros of each opening.
func (l Layout) Openings() [][]Cell {
	return l.regions(func(c Cell) bool { return l.faces[c] == 0 })
}

func allOpen(p Position, cells []Cell) bool {
	for _, c := range cells {
		if !p.Cells[c].IsClue() {
			return false
		}
	}
	return true
}

// isLone reports whether c is a number that no flood opens.
func (l Layout) isLone(c Cell) bool {
	if l.faces[c] == 0 || l.faces[c] == Mine {
		return false
	}
	for n := range l.Neighbours(c) {
		if l.faces[n] == 0 {
			return false
		}
	}
	return true
}

// regions groups the member cells that touch each other.
func (l Layout) regions(member func(Cell) bool) [][]Cell {
	var regions [][]Cell
	seen := make([]bool, l.Area())
	for start := range Cell(l.Area()) {
		if seen[start] || !member(start) {
			continue
		}
		seen[start] = true
		region := []Cell{start}
		for i := 0; i < len(region); i++ {
			for n := range l.Neighbours(region[i]) {
				if !seen[n] && member(n) {
					seen[n] = true
					region = append(region, n)
				}
			}
		}
		regions = append(regions, region)
	}
	return regions
}
