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
	nearest := handiestFirst(p, safe, looking)
	for _, cell := range nearest[:min(len(nearest), nearestTried)] {
		near, err := found(proof.For(ctx, p, cell))
		if err != nil || near != nil && near.Logic == simplest.Logic && len(near.Steps) <= len(simplest.Steps) {
			return near, err
		}
	}
	return simplest, nil
}

// handiestFirst sorts cells by how readily the player could have opened them: those
// without a flag first, and then the nearest to where they were looking.
func handiestFirst(p board.Position, cells []board.Cell, looking board.Cell) []board.Cell {
	effort := func(c board.Cell) int {
		if p.Cells[c] == board.Flag {
			return squaredDistance(p.Size, c, looking) + 2*board.MaxSide*board.MaxSide
		}
		return squaredDistance(p.Size, c, looking)
	}
	return slices.SortedStableFunc(slices.Values(cells), func(a, b board.Cell) int { return cmp.Compare(effort(a), effort(b)) })
}

// disprovedFlags returns the cell that a proof, which may be nil, shows to be safe, if it carries a flag.
func disprovedFlags(p board.Position, shown *proof.Proof) []board.Cell {
	if shown == nil || shown.Mine || p.Cells[shown.Cell] != board.Flag {
		return nil
	}
	return []board.Cell{shown.Cell}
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
