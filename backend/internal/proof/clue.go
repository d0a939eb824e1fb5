package proof

import (
	"iter"
	"math/bits"

	"minesweeper/backend/internal/board"
)

// A patch is a set of cells near a clue: an 8 × 8 bitmap with the clue in row 3,
// column 3. That leaves room for the neighbours of any clue two cells away.
type patch uint64

// patchAt returns the cell some rows below and columns to the right of the clue.
func patchAt(down, right int) patch { return 1 << ((3+down)*8 + 3 + right) }

// patchAround returns the 3 × 3 square centred on patchAt(down, right).
func patchAround(down, right int) patch { return 0x070707 * patchAt(down-1, right-1) }

func (p patch) count() int { return bits.OnesCount64(uint64(p)) }

// A clue is a number that touches hidden cells.
type clue struct {
	cell        board.Cell
	row, col    int
	width       int // of the board
	value       int
	hidden      patch
	safe, mines patch   // the hidden cells settled so far
	partners    []*clue // the clues that share hidden cells with it, if pairs may be used
}

// findClues returns the clues of p in reading order.
func findClues(p board.Position, m *memory) []clue {
	hidden := m.patches.take(len(p.Cells))
	count := 0
	for cell, state := range p.Cells {
		if state.IsOpen() {
			continue
		}
		row, col := p.RowCol(board.Cell(cell))
		for r := max(row-1, 0); r <= min(row+1, p.Height-1); r++ {
			for c := max(col-1, 0); c <= min(col+1, p.Width-1); c++ {
				if n := p.At(r, c); p.Cells[n].IsClue() {
					if hidden[n] == 0 {
						count++
					}
					hidden[n] |= patchAt(row-r, col-c)
				}
			}
		}
	}
	clues := m.clues.room(count)
	for cell, around := range hidden {
		if around != 0 {
			row, col := p.RowCol(board.Cell(cell))
			clues = append(clues, clue{cell: board.Cell(cell), row: row, col: col, width: p.Width, value: int(p.Cells[cell]), hidden: around})
		}
	}
	return clues
}

// cells yields the cells of a patch in reading order.
func (c *clue) cells(p patch) iter.Seq[board.Cell] {
	return func(yield func(board.Cell) bool) {
		for ; p != 0; p &= p - 1 {
			bit := bits.TrailingZeros64(uint64(p))
			if !yield(c.cell + board.Cell((bit/8-3)*c.width+bit%8-3)) {
				return
			}
		}
	}
}

// shared returns the hidden cells that other, which may be nil, also touches.
func (c *clue) shared(other *clue) patch {
	if other == nil {
		return 0
	}
	return c.hidden & patchAround(other.row-c.row, other.col-c.col)
}

// own returns the hidden cells that other, which may be nil, does not touch.
func (c *clue) own(other *clue) patch { return c.hidden &^ c.shared(other) }

// unsettled returns the hidden cells that are not yet known.
func (c *clue) unsettled() patch { return c.hidden &^ (c.safe | c.mines) }

// lacks returns how many of its mines are still to be found.
func (c *clue) lacks() int { return c.value - c.mines.count() }

// A squeeze is the one rule behind every single and pair step. The heavy clue
// forces at least so many mines into the cells that the two share, and the light
// clue allows at most so many. When the bounds meet, the heavy clue's own cells
// are mines and the light clue's own cells are safe. When they cross, the clues
// cannot be met. Either clue may be nil, which leaves the rules of one number.
type squeeze struct{ heavy, light *clue }

func (q squeeze) isPair() bool { return q.heavy != nil && q.light != nil }

func (q squeeze) atLeast() int {
	if q.heavy == nil {
		return 0
	}
	return q.heavy.value - (q.heavy.own(q.light) &^ q.heavy.safe).count()
}

func (q squeeze) atMost() int {
	if q.light == nil {
		return 0
	}
	return q.light.value - (q.light.own(q.heavy) & q.light.mines).count()
}

// sides returns the cells of each clue's own that the bounds rest on (the heavy
// clue's safe cells and the light clue's mines), and the rest, which they settle.
func (q squeeze) sides() (heavySafe, heavyRest, lightMines, lightRest patch) {
	if q.heavy != nil {
		own := q.heavy.own(q.light)
		heavySafe, heavyRest = own&q.heavy.safe, own&^q.heavy.safe
	}
	if q.light != nil {
		own := q.light.own(q.heavy)
		lightMines, lightRest = own&q.light.mines, own&^q.light.mines
	}
	return heavySafe, heavyRest, lightMines, lightRest
}

// claims says the same of each cell of a patch of the heavy clue, and the opposite
// of each cell of a patch of the light one.
func (q squeeze) claims(m *memory, heavy, light patch, heavyAreMines bool) []claim {
	claims := m.claims.room(heavy.count() + light.count())
	for cell := range q.heavy.cells(heavy) {
		claims = append(claims, claim{cell, heavyAreMines})
	}
	for cell := range q.light.cells(light) {
		claims = append(claims, claim{cell, !heavyAreMines})
	}
	return claims
}
