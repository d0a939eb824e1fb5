package screenshot

import (
	"context"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/screenshot/tile"
)

// A sheet is a grid's cells, while they are being read.
type sheet struct {
	board.Position
	grid   grid
	tiles  []tile.Tile
	odds   []tile.Odds
	looks  []*look
	unsure []bool
}

func isDigit(s board.State) bool { return s.IsClue() && s > 0 }

func isFlag(s board.State) bool { return s == board.Flag }

// cut looks at each cell by itself.
func cut(ctx context.Context, p *tile.Picture, g grid) *sheet {
	n := g.size().Area()
	s := &sheet{
		Position: board.HiddenPosition(board.Level{Size: g.size()}), grid: g,
		tiles: make([]tile.Tile, n), odds: make([]tile.Odds, n), unsure: make([]bool, n),
	}
	for c := 0; c < n && ctx.Err() == nil; c++ {
		s.tiles[c] = p.Cut(g.box(s.RowCol(board.Cell(c))))
		s.odds[c] = oddsOf(s.tiles[c].Mark)
	}
	return s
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
