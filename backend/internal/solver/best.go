package solver

import (
	"context"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

// guessSteps caps the search for a guess. When it runs out, the best so far is chosen.
const guessSteps = 200_000_000

// Best returns a safe cell if a, the analysis of p, has one, and otherwise the guess
// most likely to win. It fails if only mines are left, or with the context's error.
func Best(ctx context.Context, p board.Position, a Analysis) (board.Cell, error) {
	best, least := board.Cell(0), 1.0
	for c, risk := range a.Risk {
		if !p.Cells[c].IsOpen() && risk < least {
			best, least = board.Cell(c), risk
		}
	}
	if least == 1 {
		return 0, i18n.New("solver.nothingToOpen")
	}
	if least > 0 && a.Exact {
		s := newWhatIf(ctx, p, a, guessSteps)
		defer s.release()
		if at, ok := s.guess(); ok {
			best = s.base.cell(at)
		}
	}
	return best, ctx.Err()
}

// guess tries the exact methods first, and then the estimate.
func (s *whatIf) guess() (at place, ok bool) {
	if s.base.solve(s.budget) != solved {
		return 0, false
	}
	if at, ok = s.searchEndgame(); ok {
		return at, true
	}
	if at, ok = s.searchSealedRegion(); ok {
		return at, true
	}
	return s.lookAhead()
}
