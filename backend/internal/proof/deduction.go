package proof

import (
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/solver"
)

// A claim says that a cell is a mine, or that it is safe.
type claim struct {
	cell board.Cell
	mine bool
}

func (c claim) opposite() claim { return claim{c.cell, !c.mine} }

// A deduction is one step of reasoning, with the steps that it rests on. It is a
// squeeze, a refutation or a count; with none of them it is a bare supposition.
type deduction struct {
	squeeze
	refutation *refutation
	mineCount  *mineCount

	given, proves []claim
	needs         []*deduction // these prove what is given
	cost                       // of its whole proof, itself included
	depth         int          // the suppositions that it was made under
	users         int          // scratch space of cheapestNeeds
}

func (d *deduction) isSingle() bool { return (d.heavy == nil) != (d.light == nil) }

func (d *deduction) isFull() bool { return d.refutation != nil || d.mineCount != nil }

func (d *deduction) usesMineCount() bool {
	return d.mineCount != nil && d.mineCount.left != solver.Uncounted
}

func (d *deduction) isSupposition() bool { return d.squeeze == squeeze{} && !d.isFull() }

// isClash reports whether d shows that the suppositions in force cannot be true.
func (d *deduction) isClash() bool { return len(d.proves) == 0 }

// appendClues appends the numbers that d reads.
func (d *deduction) appendClues(cells []board.Cell) []board.Cell {
	clues := []*clue{d.heavy, d.light}
	if d.mineCount != nil {
		clues = d.mineCount.clues
	}
	for _, c := range clues {
		if c != nil {
			cells = append(cells, c.cell)
		}
	}
	if d.refutation != nil {
		for _, l := range d.refutation.chain {
			cells = l.appendClues(cells)
		}
	}
	return cells
}

func (d *deduction) ownCost() cost {
	switch {
	case d.refutation != nil:
		return d.refutation.cost
	case d.isPair():
		return cost{1, 2}
	default:
		return cost{1, 1}
	}
}
