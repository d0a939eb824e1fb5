package solvertest

import (
	"fmt"

	"minesweeper/backend/internal/board"
)

// Wins returns, for each uncertain cell, the chance of winning by opening it and then playing perfectly.
func Wins(p board.Position) []float64 {
	g := perfectPlay{p, Layouts(p), map[string]int{}}
	all := make([]int, len(g.layouts))
	for i := range all {
		all[i] = i
	}
	chances := make([]float64, p.Area())
	for c := range board.Cell(p.Area()) {
		if !p.Cells[c].IsOpen() {
			chances[c] = float64(g.winsAfter(all, c)) / float64(len(all))
		}
	}
	return chances
}

// perfectPlay is the endgame search's slow twin: it tries every cell at every turn.
type perfectPlay struct {
	board.Position
	layouts []Layout
	known   map[string]int
}

// winsAfter counts the layouts, of those numbered, that are won by opening c next.
func (g perfectPlay) winsAfter(layouts []int, c board.Cell) (wins int) {
	var byNumber [9][]int
	for _, i := range layouts {
		if l := g.layouts[i]; !l[c] {
			byNumber[l.Number(g.Size, c)] = append(byNumber[l.Number(g.Size, c)], i)
		}
	}
	for _, part := range byNumber {
		if len(part) < len(layouts) { // or else the move changes nothing
			wins += g.wins(part)
		}
	}
	return wins
}

func (g perfectPlay) wins(layouts []int) int {
	if len(layouts) <= 1 {
		return len(layouts)
	}
	key := fmt.Sprint(layouts)
	if g.known[key] == 0 {
		for c := range board.Cell(g.Area()) {
			if !g.Cells[c].IsOpen() {
				g.known[key] = max(g.known[key], g.winsAfter(layouts, c))
			}
		}
	}
	return g.known[key]
}
