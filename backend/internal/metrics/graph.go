package metrics

import (
	"slices"

	"minesweeper/backend/internal/board"
)

// A graph says what a chord on each number of a layout would do. Its slices are
// indexed by cell, and the first zero of an opening stands for all of it.
type graph struct {
	numbers  []board.Cell
	openings []board.Cell
	// links holds the numbers and openings that uncover each other.
	links [][]board.Cell
	// toll is the change in clicks when a cell is first touched by a chord: +1 for
	// a mine, which needs a flag, and -1 for a lone number, which needs no click.
	toll      []int
	touches   [][]board.Cell // the cells with a toll, at or beside a number
	touchedBy [][]board.Cell // the inverse of touches
	// rivals holds the numbers that could do part of a number's work.
	rivals [][]board.Cell
}

func newGraph(layout board.Layout) *graph {
	area := layout.Area()
	g := &graph{
		links: make([][]board.Cell, area), toll: make([]int, area), touches: make([][]board.Cell, area),
		touchedBy: make([][]board.Cell, area), rivals: make([][]board.Cell, area),
	}
	for c := range board.Cell(area) {
		if layout.IsMine(c) {
			g.toll[c] = +1
		} else if layout.Face(c) != 0 {
			g.toll[c] = -1 // until it turns out to border an opening
			g.numbers = append(g.numbers, c)
		}
	}
	for _, zeros := range layout.Openings() {
		g.addOpening(layout, zeros)
	}
	for _, c := range g.numbers {
		g.addNumber(layout, c)
	}
	for _, c := range g.numbers {
		g.rivals[c] = g.rivalsOf(layout, c)
	}
	return g
}

func isNumber(layout board.Layout, c board.Cell) bool {
	return !layout.IsMine(c) && layout.Face(c) != 0
}

func (g *graph) addOpening(layout board.Layout, zeros []board.Cell) {
	opening := zeros[0]
	g.openings = append(g.openings, opening)
	for _, zero := range zeros {
		for n := range layout.Neighbours(zero) {
			if isNumber(layout, n) && !slices.Contains(g.links[n], opening) {
				g.links[n], g.links[opening] = append(g.links[n], opening), append(g.links[opening], n)
				g.toll[n] = 0
			}
		}
	}
}

func (g *graph) addNumber(layout board.Layout, c board.Cell) {
	for _, n := range slices.AppendSeq([]board.Cell{c}, layout.Neighbours(c)) {
		if n != c && isNumber(layout, n) {
			g.links[c] = append(g.links[c], n)
		}
		if g.toll[n] != 0 {
			g.touches[c], g.touchedBy[n] = append(g.touches[c], n), append(g.touchedBy[n], c)
		}
	}
}

// rivalsOf returns the numbers that lie beside c, or touch a cell that it touches.
func (g *graph) rivalsOf(layout board.Layout, c board.Cell) []board.Cell {
	near := slices.AppendSeq(make([]board.Cell, 0, 96), layout.Neighbours(c))
	for _, touched := range g.touches[c] {
		near = append(near, g.touchedBy[touched]...)
	}
	near = slices.DeleteFunc(near, func(n board.Cell) bool { return n == c || !isNumber(layout, n) })
	slices.Sort(near)
	return slices.Clone(slices.Compact(near))
}
