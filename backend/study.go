package backend

import (
	"context"

	"minesweeper/backend/controller"
	"minesweeper/backend/internal/analysis"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/diagram"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/screenshot"
)

// A Study is a position with all that the solver can say of it, as release 1.0.0 gave it.
type Study struct {
	Level board.Level       `json:"level"`
	Cells string            `json:"cells"`
	Odds  controller.Odds   `json:"odds"`
	Hint  proof.Explanation `json:"hint"`
}

func (b *Backend) study(ctx context.Context, d *diagram.Diagram) (*Study, error) {
	if d == nil {
		return nil, screenshot.ErrNoGrid
	}
	p, err := d.Position()
	if err != nil {
		return nil, err
	}
	solved, err := analysis.Given(ctx, p, d.Premises())
	if err != nil {
		return nil, err
	}
	hint, err := solved.Hint(ctx)
	if err != nil {
		return nil, err
	}
	b.Game.Studied(p)
	return &Study{p.Level, p.String(), controller.Odds(solved.Odds()), hint.In(b.Words())}, nil
}
