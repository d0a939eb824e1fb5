package board

// A Window is the part of a board that can be seen. Its own cells are counted from
// its top left corner.
type Window struct {
	Size
	Whole     Size
	Top, Left int // the rows above it, and the columns to its left
}

// Window returns the window that shows all of a board.
func (s Size) Window() Window { return Window{Size: s, Whole: s} }

// Outer returns the cell of the whole board that a cell of the window shows.
func (w Window) Outer(c Cell) Cell {
	row, col := w.RowCol(c)
	return w.Whole.At(row+w.Top, col+w.Left)
}

// Nearest returns the cell of the window that shows a cell of the whole board, or
// else the one that comes closest.
func (w Window) Nearest(outer Cell) Cell {
	row, col := w.Whole.RowCol(outer)
	return w.At(min(max(row-w.Top, 0), w.Height-1), min(max(col-w.Left, 0), w.Width-1))
}

// Hides reports whether a cell of the whole board lies outside the window.
func (w Window) Hides(outer Cell) bool {
	row, col := w.Whole.RowCol(outer)
	return !w.Contains(row-w.Top, col-w.Left)
}

// Crop returns the cells of the window that show any of some cells of the whole board.
func (w Window) Crop(outer []Cell) []Cell {
	cells := make([]Cell, 0, len(outer))
	for _, c := range outer {
		if !w.Hides(c) {
			cells = append(cells, w.Nearest(c))
		}
	}
	return cells
}
