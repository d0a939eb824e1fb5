// Package solvertest is the solver's slow and obvious twin, for tests. It lists
// every layout that fits a small position, and shares no code with the solver.
package solvertest

import (
	"slices"

	"pgregory.net/rapid"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
)

// A Layout says of each cell whether it holds a mine.
type Layout []bool

// Number counts the mines around a cell.
func (l Layout) Number(size board.Size, c board.Cell) (mines int) {
	for n := range size.Neighbours(c) {
		if l[n] {
			mines++
		}
	}
	return mines
}

// Layouts lists the layouts that fit the numbers and the mine count.
func Layouts(p board.Position) []Layout { return list(p, p.Mines, p.Mines) }

// LayoutsOfAnyCount lists the layouts that fit the numbers, with any number of mines.
func LayoutsOfAnyCount(p board.Position) []Layout { return list(p, 0, p.Area()) }

func list(p board.Position, least, most int) (layouts []Layout) {
	layout := make(Layout, p.Area())
	var fill func(next board.Cell, mines int)
	fill = func(next board.Cell, mines int) {
		if mines > most || mines+p.Area()-int(next) < least {
			return
		}
		if int(next) == p.Area() {
			layouts = append(layouts, slices.Clone(layout))
			return
		}
		if mayFit(p, layout, next) {
			fill(next+1, mines)
		}
		if layout[next] = true; !p.Cells[next].IsOpen() && mayFit(p, layout, next) {
			fill(next+1, mines+1)
		}
		layout[next] = false
	}
	fill(0, 0)
	return layouts
}

// mayFit reports whether the numbers at and around the last cell decided can still be met.
func mayFit(p board.Position, layout Layout, last board.Cell) bool {
	met := func(clue board.Cell) bool {
		if !p.Cells[clue].IsClue() {
			return true
		}
		need, undecided := int(p.Cells[clue])-layout.Number(p.Size, clue), 0
		for n := range p.Neighbours(clue) {
			if n > last && !p.Cells[n].IsOpen() {
				undecided++
			}
		}
		return 0 <= need && need <= undecided
	}
	for n := range p.Neighbours(last) {
		if !met(n) {
			return false
		}
	}
	return met(last)
}

// Truth is what all the layouts of a position have in common.
type Truth struct {
	Layouts     []Layout     // none if the position is impossible
	Safe, Mines []board.Cell // hidden cells, in reading order
	Risk        []float64    // by cell
}

// Solve finds the truth about a position.
func Solve(p board.Position) Truth {
	truth := Truth{Layouts: Layouts(p), Risk: make([]float64, p.Area())}
	for c := range board.Cell(p.Area()) {
		if p.Cells[c].IsOpen() || len(truth.Layouts) == 0 {
			continue
		}
		mined := 0
		for _, layout := range truth.Layouts {
			if layout[c] {
				mined++
			}
		}
		truth.Risk[c] = float64(mined) / float64(len(truth.Layouts))
		switch mined {
		case 0:
			truth.Safe = append(truth.Safe, c)
		case len(truth.Layouts):
			truth.Mines = append(truth.Mines, c)
		}
	}
	return truth
}

// Group returns the smallest sealed group around an uncertain cell, or nil if there
// is none, by trying every set of uncertain cells. That suits up to about 16 of them.
func Group(p board.Position, cell board.Cell) (smallest []board.Cell) {
	truth := Solve(p)
	var uncertain []board.Cell
	for c, risk := range truth.Risk {
		if 0 < risk && risk < 1 {
			uncertain = append(uncertain, board.Cell(c))
		}
	}
	for set := range 1 << len(uncertain) {
		var group []board.Cell
		for i, c := range uncertain {
			if set>>i&1 == 1 {
				group = append(group, c)
			}
		}
		if slices.Contains(group, cell) && (smallest == nil || len(group) < len(smallest)) && truth.seals(p, group) {
			smallest = group
		}
	}
	return smallest
}

func (t Truth) seals(p board.Position, group []board.Cell) bool {
	if !t.sameMines(group) {
		return false
	}
	for c := range board.Cell(p.Area()) {
		if p.Cells[c] == board.Blank || t.Risk[c] == 1 || slices.Contains(group, c) {
			continue
		}
		seen := slices.DeleteFunc(slices.Collect(p.Neighbours(c)), func(n board.Cell) bool {
			return !slices.Contains(group, n)
		})
		if !t.sameMines(seen) {
			return false
		}
	}
	return true
}

// sameMines reports whether the cells hold as many mines in every layout.
func (t Truth) sameMines(cells []board.Cell) bool {
	mines := func(l Layout) (n int) {
		for _, c := range cells {
			if l[c] {
				n++
			}
		}
		return n
	}
	want := mines(t.Layouts[0])
	return !slices.ContainsFunc(t.Layouts, func(l Layout) bool { return mines(l) != want })
}

// Positions draws possible positions of up to maxSide cells a side, in which the
// mines and up to maxSafe other cells are hidden.
func Positions(maxSide, maxSafe int) *rapid.Generator[board.Position] {
	return rapid.Custom(func(t *rapid.T) board.Position {
		layout := boardtest.Layouts(maxSide).Draw(t, "layout")
		p := board.HiddenPosition(layout.Level)
		var safe []board.Cell
		for c := range board.Cell(layout.Area()) {
			if !layout.IsMine(c) {
				safe = append(safe, c)
			}
		}
		hidden := rapid.IntRange(1, min(maxSafe, len(safe))).Draw(t, "hidden")
		for _, c := range rapid.Permutation(safe).Draw(t, "order")[hidden:] {
			p.Cells[c] = layout.Face(c)
		}
		return p
	})
}
