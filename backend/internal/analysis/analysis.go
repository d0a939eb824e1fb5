// Package analysis is all that can be said of a position: its odds, its hint and
// its proofs. Play, review, drills and the commands all ask here.
//
// A position is solved once, and everything else follows from that one answer, so
// a figure on a cell and a sentence about it cannot disagree.
package analysis

import (
	"context"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/solver"
)

// An Analysis is a position, solved.
type Analysis struct {
	Position board.Position
	solver.Analysis
}

// Of solves p. If no layout fits it, the error names the numbers that clash.
func Of(ctx context.Context, p board.Position) (Analysis, error) {
	solved, err := solver.Solve(ctx, p)
	if err != nil {
		return Analysis{}, err
	}
	return Analysis{p, solved}, nil
}

// Hint returns the next move: a safe cell with its proof, or else the best guess.
func (a Analysis) Hint(ctx context.Context) (proof.Hint, error) {
	return proof.Advise(ctx, a.Position, a.Analysis)
}

// ProofOf returns the simplest proof that settles any of cells, or nil if there is none.
func (a Analysis) ProofOf(ctx context.Context, cells ...board.Cell) (*proof.Proof, error) {
	found, ok, err := proof.Among(ctx, a.Position, a.Analysis, cells)
	if !ok {
		return nil, err
	}
	return &found, nil
}

// Odds are the chances that the cells of a position are mines, as every screen gets them.
type Odds struct {
	Risks []float64 `json:"risks"` // by cell; exactly 0 or 1 only if that is proved
	Exact bool      `json:"exact"` // false if the rest are estimates
	Words []string  `json:"words"` // each risk as it is shown, or "" for an open cell
}

// Odds returns the risk of every cell.
func (a Analysis) Odds() Odds {
	words := make([]string, len(a.Risk))
	for c, risk := range a.Risk {
		if !a.Position.Cells[c].IsOpen() {
			words[c] = i18n.Percent(risk)
		}
	}
	return Odds{a.Risk, a.Exact, words}
}
