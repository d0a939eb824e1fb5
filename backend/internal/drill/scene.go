package drill

import (
	"slices"

	"minesweeper/backend/internal/board"
)

// A scene is a position and the truth behind it. The truth serves only to count
// the mines of a part: every proof is made from the position.
type scene struct {
	board.Position
	isMine []bool
}

// newScene copies p without its question marks and wrong flags.
func newScene(p board.Position, layout board.Layout) scene {
	s := scene{p.Clone(), make([]bool, len(p.Cells))}
	for c, state := range s.Cells {
		s.isMine[c] = layout.IsMine(board.Cell(c))
		if !state.IsOpen() && (state != board.Flag || !s.isMine[c]) {
			s.Cells[c] = board.Hidden
		}
	}
	return s
}

func (s scene) hidden() []board.Cell {
	return cellsWhere(s.Size, func(c board.Cell) bool { return !s.Cells[c].IsOpen() })
}

func (s scene) hiddenAround(c board.Cell) (hidden int) {
	for n := range s.Neighbours(c) {
		if !s.Cells[n].IsOpen() {
			hidden++
		}
	}
	return hidden
}

// liveClues lists the numbers that say something: those beside a hidden cell.
func (s scene) liveClues() []board.Cell {
	return cellsWhere(s.Size, func(c board.Cell) bool { return s.Cells[c].IsClue() && s.hiddenAround(c) > 0 })
}

// A frame is the rows and the columns of a part of a scene, in order.
type frame struct{ rows, cols []int }

// frameAround returns the rectangle that holds cells and a margin around them,
// widened to minSide where the board allows.
func frameAround(size board.Size, cells []board.Cell, margin int) frame {
	rows, cols := linesOf(size, cells)
	return frame{span(rows, margin, size.Height), span(cols, margin, size.Width)}
}

// frameBeside returns only the rows and columns at or beside cells, which brings
// distant groups together.
func frameBeside(size board.Size, cells []board.Cell) frame {
	rows, cols := linesOf(size, cells)
	beside := func(lines []int, length int) []int {
		return slices.DeleteFunc(span(lines, 1, length), func(line int) bool {
			between := slices.Min(lines) < line && line < slices.Max(lines)
			return between && !slices.ContainsFunc(lines, func(l int) bool { return line-1 <= l && l <= line+1 })
		})
	}
	return frame{beside(rows, size.Height), beside(cols, size.Width)}
}

func linesOf(size board.Size, cells []board.Cell) (rows, cols []int) {
	for _, c := range cells {
		row, col := size.RowCol(c)
		rows, cols = append(rows, row), append(cols, col)
	}
	return rows, cols
}

func span(lines []int, margin, length int) (all []int) {
	first, last := max(slices.Min(lines)-margin, 0), min(slices.Max(lines)+margin, length-1)
	for last-first+1 < min(minSide, length) {
		first, last = max(first-1, 0), min(last+1, length-1)
	}
	for line := first; line <= last; line++ {
		all = append(all, line)
	}
	return all
}

func (f frame) size() board.Size { return board.Size{Width: len(f.cols), Height: len(f.rows)} }

func (f frame) fits(side int) bool { return len(f.rows) <= side && len(f.cols) <= side }

// place returns where a cell of the whole lies within the frame.
func (f frame) place(whole board.Size, c board.Cell) board.Cell {
	row, col := whole.RowCol(c)
	return f.size().At(slices.Index(f.rows, row), slices.Index(f.cols, col))
}

// crop returns the part of s within f, with its own mine count. The edge of a part
// reads as the edge of a board, so a number that loses a hidden neighbour is withheld.
func (s scene) crop(f frame) scene {
	var part scene
	var from []board.Cell
	part.Size = f.size()
	for _, row := range f.rows {
		for _, col := range f.cols {
			c := s.At(row, col)
			from, part.Cells, part.isMine = append(from, c), append(part.Cells, s.Cells[c]), append(part.isMine, s.isMine[c])
			if s.isMine[c] {
				part.Mines++
			}
		}
	}
	for c, state := range part.Cells {
		if state.IsClue() && part.hiddenAround(board.Cell(c)) != s.hiddenAround(from[c]) {
			part.Cells[c] = board.Blank
		}
	}
	return part
}

// without returns s as if the given mines had never been laid. Their cells are
// open, and show no number that would tell anything new.
func (s scene) without(mines []board.Cell) scene {
	rest := scene{s.Clone(), slices.Clone(s.isMine)}
	rest.Mines -= len(mines)
	for _, mine := range mines {
		rest.Cells[mine], rest.isMine[mine] = board.Blank, false
		for n := range rest.Neighbours(mine) {
			if rest.Cells[n].IsClue() {
				rest.Cells[n]--
			}
		}
	}
	for _, mine := range mines {
		if rest.hiddenAround(mine) == 0 {
			rest.Cells[mine] = 0
		}
	}
	return rest
}
