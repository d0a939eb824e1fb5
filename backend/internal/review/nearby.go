package review

import (
	"context"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/solver"
)

// reach is how far from a cell its nearby clues lie.
const reach = 3

// safeByNearbyClues reports whether the numbers near a cell prove it safe, with the
// help of the cells whose risk is known to be 0 or 1. Its cost does not grow with
// the board. Leaving clues out can lose a proof but never invent one.
func safeByNearbyClues(ctx context.Context, p board.Position, cell board.Cell, risk []float64) bool {
	row, col := p.RowCol(cell)
	top, left := max(row-reach-1, 0), max(col-reach-1, 0)
	size := board.Size{Width: min(col+reach+2, p.Width) - left, Height: min(row+reach+2, p.Height) - top}
	window := board.HiddenPosition(board.Level{Size: size})
	assume := solver.Assumptions{AnyMineCount: true, Mines: []board.Cell{size.At(row-top, col-left)}}
	for w := range board.Cell(size.Area()) {
		r, c := size.RowCol(w)
		r, c = r+top, c+left
		near := max(r-row, row-r, c-col, col-c) <= reach // so all its neighbours are in the window
		switch at := p.At(r, c); {
		case p.Cells[at].IsClue() && near:
			window.Cells[w] = p.Cells[at]
		case p.Cells[at].IsClue() || risk[at] == 0:
			window.Cells[w] = board.Blank
		case risk[at] == 1:
			assume.Mines = append(assume.Mines, w)
		}
	}
	couldBeMine, _ := solver.Fits(ctx, window, assume)
	return !couldBeMine
}
