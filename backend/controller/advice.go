package controller

import (
	"context"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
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
