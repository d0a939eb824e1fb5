package review

import (
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/proof"
)

// disprovedFlags returns the cell that a proof, which may be nil, shows to be safe, if it carries a flag.
func disprovedFlags(p board.Position, shown *proof.Proof) []board.Cell {
	if shown == nil || shown.Mine || p.Cells[shown.Cell] != board.Flag {
		return nil
	}
	return []board.Cell{shown.Cell}
}

// misleadingFlags returns the wrong flags that made a number look complete: the
// number that was chorded, or any beside the cell that was opened.
func (t turn) misleadingFlags(layout board.Layout) (wrong []board.Cell) {
	p, clues := t.position, []board.Cell{t.Cell}
	if !t.Chord {
		clues = slices.Collect(p.Neighbours(t.Cell))
	}
	for _, clue := range clues {
		if flags := flagsAround(p, clue); p.Cells[clue].IsClue() && len(flags) >= int(p.Cells[clue]) {
			wrong = append(wrong, slices.DeleteFunc(flags, layout.IsMine)...)
		}
	}
	return wrong
}

func flagsAround(p board.Position, cell board.Cell) []board.Cell {
	return slices.DeleteFunc(slices.Collect(p.Neighbours(cell)), func(c board.Cell) bool { return p.Cells[c] != board.Flag })
}
