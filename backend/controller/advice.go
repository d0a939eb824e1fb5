package controller

import (
	"context"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/solver"
)

// Hint returns the next move, and the View that it is for. The game becomes
// assisted. If the board has changed since that View, the hint is out of date.
func (c *Controller) Hint(ctx context.Context) (proof.Hint, View, error) {
	position, view, err := c.askForHelp()
	if err != nil {
		return proof.Hint{}, view, err
	}
	hint, err := proof.Advise(ctx, position)
	return hint, view, err
}

// askForHelp returns a copy of the position, to think about outside the lock.
func (c *Controller) askForHelp() (board.Position, View, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.round
	switch phase := r.phase(); {
	case !r.dealt():
		return board.Position{}, c.view(), i18n.New("play.firstClickIsSafe")
	case phase != Ready && phase != Playing:
		return board.Position{}, c.view(), i18n.New("play.noHintNow")
	}
	r.assist()
	return r.shown().Clone(), c.view(), nil
}

// Odds are the chances that the cells of a position are mines.
type Odds struct {
	Risks []float64 `json:"risks"` // by cell; exactly 0 or 1 only if that is proved
	Exact bool      `json:"exact"` // false if the rest are estimates
}

// OddsOf works out the odds of a position.
func OddsOf(ctx context.Context, position board.Position) (Odds, error) {
	analysis, err := solver.Solve(ctx, position)
	return Odds{analysis.Risk, analysis.Exact}, err
}

// Odds returns the odds of the game, and the View that they are for. The game
// becomes assisted.
func (c *Controller) Odds(ctx context.Context) (Odds, View, error) {
	position, view, err := c.askForHelp()
	if err != nil {
		return Odds{}, view, err
	}
	odds, err := OddsOf(ctx, position)
	return odds, view, err
}
