package backend

import (
	"context"

	"minesweeper/backend/coach"
	"minesweeper/backend/controller"
	"minesweeper/backend/internal/proof"
)

// Advice is help for the board at one Revision. At any other it is out of date.
type Advice struct {
	Revision int                `json:"revision"`
	Hint     *proof.Explanation `json:"hint,omitempty"`
	Odds     *controller.Odds   `json:"odds,omitempty"`
}

// Hint returns the hint for the game, in words.
func (b *Backend) Hint(ctx context.Context) (Advice, error) {
	hint, view, err := b.Game.Hint(ctx)
	if err != nil {
		return Advice{}, err
	}
	return Advice{Revision: view.Revision, Hint: new(hint.In(b.Words()))}, nil
}

// Odds returns each cell's chance of being a mine.
func (b *Backend) Odds(ctx context.Context) (Advice, error) {
	odds, view, err := b.Game.Odds(ctx)
	return Advice{Revision: view.Revision, Odds: &odds}, err
}

// WhyLost returns one sentence on why the game that just ended was lost.
func (b *Backend) WhyLost(ctx context.Context) (string, error) {
	r, err := b.finished()
	if err != nil {
		return "", err
	}
	why, err := coach.WhyLost(ctx, r)
	return b.Words().Text(why), err
}
