package review

import (
	"context"

	"minesweeper/backend/internal/solver"
)

// The work on a game is counted in the solver's steps and not timed, so a review is
// the same on every machine.
const (
	// gameSteps is far more than a real Expert game uses.
	gameSteps    = 2_500_000_000
	patternSteps = gameSteps / 2
	// positionSteps caps each piece of work on one position, and so the memory too.
	positionSteps = 50_000_000
)

// A budget is the steps that the positions of one game may take.
type budget struct{ total, spent int }

// allows reports whether more work may start at an event of a game. The steps are
// released as the game goes on, so that a tangled middle cannot starve its end.
func (b *budget) allows(event, events int) bool {
	const atOnce = 0.25
	return float64(b.spent) < float64(b.total)*(atOnce+(1-atOnce)*float64(event)/float64(events))
}

// run does some work and pays for it. It reports false if the limit cut the work short.
func (b *budget) run(ctx context.Context, limit int, work func(context.Context) error) (finished bool, err error) {
	limited, finish := solver.WithSteps(ctx, limit)
	err = work(limited)
	finished = limited.Err() == nil
	if b.spent += finish(); !finished {
		err = ctx.Err()
	}
	return finished, err
}
