package solver

import (
	"context"
	"iter"

	"minesweeper/backend/internal/board"
)

// A whatIf asks "what if" of a position: it changes a copy, and solves that.
type whatIf struct {
	base, trial *engine
	budget      *budget
}

// newWhatIf starts from a position with all its certain cells settled.
func newWhatIf(ctx context.Context, p board.Position, a Analysis, steps int) whatIf {
	s := whatIf{newEngine(), newEngine(), newBudget(ctx, steps)}
	s.base.load(p)
	Spend(ctx, stepsPerCell*p.Area())
	s.base.assume(a.Safe, safe)
	s.base.assume(a.Mines, mined)
	return s
}

func (s *whatIf) release() {
	s.base.release()
	s.trial.release()
}

// newTrial returns a fresh copy of the base, which must have been deduced.
func (s *whatIf) newTrial() *engine {
	s.trial.copyFrom(&s.base.field)
	return s.trial
}

// chance returns the probability of the trial's changes, once it has been counted.
func (s *whatIf) chance() float64 { return s.trial.layouts.over(s.base.layouts) }

// outcomes yields the solved trial for each number that a cell could show, with its chance.
func (s *whatIf) outcomes(at place) iter.Seq2[*engine, float64] {
	return func(yield func(*engine, float64) bool) {
		spot, untried := s.base.spots[at], 1-s.base.risk(at)
		for more := 0; more <= int(spot.free) && untried > noise; more++ {
			trial := s.newTrial()
			trial.settle(at, open)
			trial.show(at, more-int(spot.need))
			if trial.solve(s.budget) != solved {
				continue
			}
			if untried -= s.chance(); !yield(trial, s.chance()) {
				return
			}
		}
	}
}

// noise is the largest relative difference that rounding alone could cause.
const noise = 1e-11

func differ(a, b float64) bool { return exceeds(a, b) || exceeds(b, a) }

// exceeds reports whether one positive number is above another by more than rounding.
func exceeds(a, b float64) bool { return a-b > noise*a }
