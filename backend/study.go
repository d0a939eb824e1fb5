package backend

import (
	"context"

	"minesweeper/backend/controller"
	"minesweeper/backend/internal/analysis"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/proof"
)

// A Study is a position with all that the solver can say of it.
type Study struct {
	Level board.Level       `json:"level"`
	Cells string            `json:"cells"`
	Odds  controller.Odds   `json:"odds"`
	Hint  proof.Explanation `json:"hint"`
	Text  string            `json:"text"` // the position, to be copied
}

func (b *Backend) study(ctx context.Context, p board.Position) (*Study, error) {
	solved, err := analysis.Of(ctx, p)
	if err != nil {
		return nil, err
	}
	hint, err := solved.Hint(ctx)
	if err != nil {
		return nil, err
	}
	b.Game.Studied(p)
	text, err := encodeText(format.File{Kind: format.Position, Position: p})
	return &Study{p.Level, p.String(), controller.Odds(solved.Odds()), hint.In(b.Words()), text}, err
}
