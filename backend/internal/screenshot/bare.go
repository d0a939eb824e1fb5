package screenshot

import (
	"math"
	"slices"

	"minesweeper/backend/internal/board"
)

const (
	mostExamples = 48
	// A cell's openness runs from 0, just like a covered cell, to 1, just like an open one.
	openFrom = 0.42
)

// A region is bare cells that touch. A zero never touches a covered cell, so they are
// all open or all covered, however their shades vary.
type region []board.Cell

// tellBareCells decides which cells without a mark are open. The rules say that some
// must be covered; the rest are compared with those, and with the cells under digits.
func (s *sheet) tellBareCells() {
	open := thin(s.cellsWhere(isDigit))
	regions := s.regions()
	if len(open) == 0 || len(regions) == 0 {
		return
	}
	covered := s.coveredExamples(regions, open)
	for _, r := range regions {
		openness := make([]float32, len(r))
		for i, c := range r {
			fromCovered, fromOpen := s.nearest(c, covered)+1, s.nearest(c, open)+1
			openness[i] = fromCovered / (fromCovered + fromOpen)
		}
		s.tellRegion(r, openness)
	}
}

// tellRegion follows the region's majority, except for cells that plainly differ.
func (s *sheet) tellRegion(r region, openness []float32) {
	usual := median(openness)
	wasOpen := usual > openFrom && !s.mustBeCovered(r)
	for i, c := range r {
		isOpen := openness[i] > 0.8 || wasOpen && openness[i] > 0.2
		if isOpen {
			s.Cells[c] = 0
		}
		odd := isOpen && openness[i] < 0.3 || !isOpen && openness[i] > 0.65
		closeCall := math.Abs(float64(usual-openFrom)) < 0.06 && !s.mustBeCovered(r[i:i+1])
		s.unsure[c] = s.unsure[c] || isOpen != wasOpen || odd || closeCall
	}
}

func (s *sheet) regions() (regions []region) {
	seen := make([]bool, s.Area())
	for _, first := range s.cellsWhere(func(state board.State) bool { return state == board.Hidden }) {
		if seen[first] {
			continue
		}
		seen[first] = true
		r := region{first}
		for i := 0; i < len(r); i++ {
			for c := range s.Neighbours(r[i]) {
				if !seen[c] && s.Cells[c] == board.Hidden {
					seen[c] = true
					r = append(r, c)
				}
			}
		}
		regions = append(regions, r)
	}
	return regions
}

// mustBeCovered reports whether many of a region's neighbours rule out zeros there: flags,
// and digits that would lack room for their mines. One alone might have been misread.
func (s *sheet) mustBeCovered(r region) bool {
	touching := map[board.Cell]int{}
	for _, c := range r {
		for n := range s.Neighbours(c) {
			if s.Cells[n] != board.Hidden {
				touching[n]++
			}
		}
	}
	against := 0
	for c, cells := range touching {
		if state := s.Cells[c]; !state.IsOpen() || int(state) > s.coveredAround(c)-cells {
			against++
		}
	}
	return 10*against > 3*len(touching)
}

// coveredExamples returns the flags, and cells of the regions that must be covered.
// Failing those, it takes the bare cell that is least like an open one.
func (s *sheet) coveredExamples(regions []region, open []board.Cell) []board.Cell {
	var bare []board.Cell
	for _, r := range regions {
		if s.mustBeCovered(r) {
			bare = append(bare, r...)
		}
	}
	flags := thin(s.cellsWhere(func(state board.State) bool { return state == board.Flag }))
	if len(bare)+len(flags) == 0 {
		return []board.Cell{slices.MaxFunc(slices.Concat(regions...), func(a, b board.Cell) int {
			return int(s.nearest(a, open) - s.nearest(b, open))
		})}
	}
	return append(flags, s.unlike(thin(bare), open)...)
}

// unlike drops the cells that are far more like the open ones than is usual among them.
func (s *sheet) unlike(cells, open []board.Cell) []board.Cell {
	if len(cells) == 0 {
		return nil
	}
	var distances []float32
	for _, c := range cells {
		distances = append(distances, s.nearest(c, open))
	}
	usual := slices.Sorted(slices.Values(distances))[len(distances)*3/4]
	return slices.DeleteFunc(cells, func(c board.Cell) bool { return s.nearest(c, open) < usual/3 })
}

func (s *sheet) nearest(c board.Cell, examples []board.Cell) float32 {
	least := float32(math.MaxFloat32)
	for _, example := range examples {
		least = min(least, s.tiles[c].Distance(&s.tiles[example]))
	}
	return least
}

func (s *sheet) cellsWhere(is func(board.State) bool) (cells []board.Cell) {
	for c, state := range s.Cells {
		if is(state) {
			cells = append(cells, board.Cell(c))
		}
	}
	return cells
}

func (s *sheet) coveredAround(c board.Cell) (count int) {
	for n := range s.Neighbours(c) {
		if !s.Cells[n].IsOpen() {
			count++
		}
	}
	return count
}

// thin returns at most mostExamples of the cells, evenly spread.
func thin(cells []board.Cell) []board.Cell {
	few := make([]board.Cell, min(len(cells), mostExamples))
	for i := range few {
		few[i] = cells[i*len(cells)/len(few)]
	}
	return few
}

func median(values []float32) float32 { return slices.Sorted(slices.Values(values))[len(values)/2] }
