package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"minesweeper/backend/internal/analysis"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/proof"
)

// nearestTried is how many safe cells near the player are tried for a proof.
const nearestTried = 4

// simplestProof returns the simplest proof of one of the safe cells, or nil if there
// are none. Of equally simple proofs it prefers one near where the player was
// looking, and then any of a cell without a flag.
func simplestProof(ctx context.Context, a analysis.Analysis, safe []board.Cell, looking board.Cell) (*proof.Proof, error) {
	simplest, err := proofOf(ctx, a, safe...)
	if simplest == nil {
		return nil, err
	}
	p := a.Position
	unflagged := slices.DeleteFunc(slices.Clone(safe), func(c board.Cell) bool { return p.Cells[c] == board.Flag })
	slices.SortStableFunc(unflagged, byHandiness(p, looking))
	tries := []int{1, nearestTried, len(unflagged)}
	if simplest.Logic == board.Full {
		tries = tries[2:] // those are too costly to compare one by one
	} else {
		a = analysis.Analysis{Position: p} // so that no try goes on to full logic
	}
	for _, count := range tries {
		cells := unflagged[:min(count, len(unflagged))]
		if slices.Contains(cells, simplest.Cell) {
			break
		}
		handier, err := proofOf(ctx, a, cells...)
		if err != nil {
			return simplest, err
		}
		if handier != nil && handier.Logic == simplest.Logic && len(handier.Steps) <= len(simplest.Steps) {
			return handier, nil
		}
	}
	return simplest, nil
}

// byHandiness orders cells by how readily the player could have opened them: those
// without a flag first, and of them the nearest to where they were looking.
func byHandiness(p board.Position, looking board.Cell) func(a, b board.Cell) int {
	lookingRow, lookingCol := p.RowCol(looking)
	effort := func(c board.Cell) int {
		if p.Cells[c] == board.Flag {
			return math.MaxInt
		}
		row, col := p.RowCol(c)
		return (row-lookingRow)*(row-lookingRow) + (col-lookingCol)*(col-lookingCol)
	}
	return func(a, b board.Cell) int { return cmp.Compare(effort(a), effort(b)) }
}

// proofOf is a.ProofOf, paid for.
func proofOf(ctx context.Context, a analysis.Analysis, cells ...board.Cell) (*proof.Proof, error) {
	if len(cells) == 0 {
		return nil, nil
	}
	found, err := a.ProofOf(ctx, cells...)
	payForProof(ctx, a.Position, found)
	return found, err
}
