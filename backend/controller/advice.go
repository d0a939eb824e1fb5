package controller

import (
	"context"
	"slices"

	"minesweeper/backend/internal/analysis"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/proof"
)

// Hint returns the next move, and the View that it is for. The game becomes
// assisted. If the board has changed since that View, the hint is out of date.
func (c *Controller) Hint(ctx context.Context) (proof.Hint, View, error) {
	position, view, err := c.askForHelp()
	if err != nil {
		return proof.Hint{}, view, err
	}
	solved, err := analysis.Of(ctx, position)
	if err != nil {
		return proof.Hint{}, view, err
	}
	hint, err := solved.Hint(ctx)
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
	c.assist()
	defer c.awaitSaves() // last, since it releases the lock
	return r.shown().Clone(), c.view(), nil
}

// assist marks the game. The caller awaits the save before it gives any help.
func (c *Controller) assist() {
	if r := c.round; !r.assisted {
		r.assisted = true
		r.note(input.Assist)
		c.saveProgress()
	}
}

// Studied makes the game assisted if position is a copy of it, from now or
// earlier, that the solver has been asked about. One that shows no number is a
// copy of nothing.
func (c *Controller) Studied(position board.Position) {
	c.mu.Lock()
	defer c.mu.Unlock()
	g := c.round.play.Game
	if !g.Started() || g.Over() || position.Level != g.Position().Level || !slices.ContainsFunc(position.Cells, board.State.IsClue) {
		return
	}
	for cell, state := range position.Cells {
		if state.IsClue() && state != g.Position().Cells[cell] {
			return
		}
	}
	c.assist()
	c.awaitSaves()
}

// Odds are the chances that the cells of a position are mines.
type Odds analysis.Odds

// OddsOf works out the odds of a position.
func OddsOf(ctx context.Context, position board.Position) (Odds, error) {
	solved, err := analysis.Of(ctx, position)
	return Odds(solved.Odds()), err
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
