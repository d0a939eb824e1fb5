package review

import (
	"cmp"
	"context"
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/proof"
)

// nearestTried is how many safe cells near the player are tried for a proof.
const nearestTried = 4

// simplestProof returns the simplest proof of one of the safe cells, or nil if none
// is found. Of equally simple proofs it prefers one near where the player was looking.
func simplestProof(ctx context.Context, p board.Position, safe []board.Cell, looking board.Cell) (*proof.Proof, error) {
	if len(safe) == 0 {
		return nil, nil
	}
	simplest, err := found(proof.Simplest(ctx, p))
	if simplest == nil || simplest.Logic == board.Full { // those are too costly to compare
		return simplest, err
	}
	nearest := slices.SortedStableFunc(slices.Values(safe), func(a, b board.Cell) int {
		return cmp.Compare(squaredDistance(p.Size, a, looking), squaredDistance(p.Size, b, looking))
	})
	for _, cell := range nearest[:min(len(nearest), nearestTried)] {
		near, err := found(proof.For(ctx, p, cell))
		if err != nil || near != nil && near.Logic == simplest.Logic && len(near.Steps) <= len(simplest.Steps) {
			return near, err
		}
	}
	return simplest, nil
}

func squaredDistance(size board.Size, a, b board.Cell) int {
	rowA, colA := size.RowCol(a)
	rowB, colB := size.RowCol(b)
	return (rowA-rowB)*(rowA-rowB) + (colA-colB)*(colA-colB)
}

// found turns the prover's answer into a proof that may be nil.
func found(p proof.Proof, ok bool, err error) (*proof.Proof, error) {
	if !ok {
		return nil, err
	}
	return &p, err
}
