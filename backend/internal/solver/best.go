package solver

import (
	"context"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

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
	return best, ctx.Err()
}
