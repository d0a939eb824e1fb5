package drill

import (
	"context"
	"fmt"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/solver"
)

// storedForm is the ask, the target, the size, the mines, Counted and the cells.
const storedForm = "%s %d %dx%d %d %t %s"

// Encode returns the stored form of e.
func (e Exercise) Encode() string {
	return fmt.Sprintf(storedForm, e.Ask, e.Target, e.Width, e.Height, e.Mines, e.Counted, e.String())
}

// Decode reads the stored form of an exercise from a game. It may have come in an
// import, so it must prove itself again.
func Decode(ctx context.Context, text string) (Exercise, error) {
	e, ok := parse(text)
	if ok && e.isPossible(ctx) && e.isSound(ctx) {
		return e, nil
	}
	if err := ctx.Err(); err != nil {
		return Exercise{}, err
	}
	return Exercise{}, i18n.New("drill.damaged")
}

func parse(text string) (e Exercise, ok bool) {
	var cells string
	_, err := fmt.Sscanf(text, storedForm, &e.Ask, &e.Target, &e.Width, &e.Height, &e.Mines, &e.Counted, &cells)
	if err != nil || max(e.Width, e.Height) > maxSide || e.Ask != FindSafe && e.Ask != FindMine {
		return e, false
	}
	states := map[byte]board.State{board.Blank.Char(): board.Blank}
	for state := range board.Flag + 1 {
		states[state.Char()] = state
	}
	for _, char := range []byte(cells) {
		state, known := states[char]
		if !known {
			return e, false
		}
		e.Cells = append(e.Cells, state)
	}
	if len(e.Cells) != e.Area() {
		return e, false
	}
	e.Position, err = board.NewPosition(e.Level, e.Cells)
	return e, err == nil && e.isChoice(e.Target)
}

// isPossible matters because a contradiction would prove anything.
func (e Exercise) isPossible(ctx context.Context) bool {
	fits, exact := solver.Fits(ctx, e.Position, solver.Assumptions{})
	return fits && exact
}
