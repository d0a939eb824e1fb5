package solver

import (
	"context"

	"minesweeper/backend/internal/board"
)

// A study asks "what if" of a position: it changes a copy, and solves that.
type study struct {
	base, trial *engine
	budget      *budget
}

// newStudy starts from a position with all its certain cells settled.
func newStudy(ctx context.Context, p board.Position, a Analysis, steps int) study {
	s := study{newEngine(), newEngine(), newBudget(ctx, steps)}
	s.base.load(p)
	s.base.assume(a.Safe, safe)
	s.base.assume(a.Mines, mined)
	return s
}

func (s *study) release() {
	s.base.release()
	s.trial.release()
}

// newTrial returns a fresh copy of the base, which must have been solved.
func (s *study) newTrial() *engine {
	s.trial.copyFrom(&s.base.field)
	return s.trial
}

// chance returns the probability of the trial's changes, once it has been counted.
func (s *study) chance() float64 { return s.trial.layouts.over(s.base.layouts) }

// noise is the largest relative difference that rounding alone could cause.
const noise = 1e-11

func differ(a, b float64) bool { return exceeds(a, b) || exceeds(b, a) }

// exceeds reports whether one positive number is above another by more than rounding.
func exceeds(a, b float64) bool { return a-b > noise*a }
