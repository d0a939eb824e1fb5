// Package generate lays mines: at random for a classic game, and so that logic
// alone clears the board for a no-guess game.
//
// A layout depends only on the setup, the first click and the seed, never on the
// machine or the clock.
package generate

import (
	"context"
	"errors"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

// Layout lays the mines for a game whose first click is start. A long search calls
// progress, which may be nil, with the fraction of its budget that it has spent.
// A no-guess layout has been solved from start; if none is found, see TooDense.
func Layout(ctx context.Context, setup board.Setup, start board.Cell, seed uint64, progress func(done float64)) (board.Layout, error) {
	if err := setup.Check(); err != nil {
		return board.Layout{}, err
	}
	if start < 0 || int(start) >= setup.Area() {
		return board.Layout{}, i18n.New("generate.startOutside", "width", setup.Width, "height", setup.Height)
	}
	if err := ctx.Err(); err != nil {
		return board.Layout{}, err
	}
	if !setup.Mode.IsSearched() {
		return board.NewLayout(setup.Size, choose(newDice(seed), mineSites(setup, start), setup.Mines))
	}
	if progress == nil {
		progress = ignoreProgress
	}
	layout, err := newSearch(ctx, setup, start, seed, progress).run()
	if errors.Is(err, errNotFound) {
		err = offerFewerMines(ctx, setup, start, seed)
	}
	return layout, err
}

func ignoreProgress(float64) {}

// offerFewerMines explains a failed search. The count that it offers is one for
// which it has just made a board, and that leaves room for any first click's area.
func offerFewerMines(ctx context.Context, setup board.Setup, start board.Cell, seed uint64) error {
	const mostTries = 4
	fewer := setup
	fewer.Mines = setup.Mines - 1
	if room := setup.Area() - min(setup.Width, 3)*min(setup.Height, 3); room > 0 {
		fewer.Mines = min(fewer.Mines, room)
	}
	for least := max(fewer.Mines-mostTries, 0); fewer.Mines > least; fewer.Mines-- {
		_, err := newSearch(ctx, fewer, start, seed, ignoreProgress).run()
		if err == nil {
			return i18n.New("generate.tooDense",
				"width", setup.Width, "height", setup.Height, "mines", setup.Mines, "count", fewer.Mines)
		}
		if !errors.Is(err, errNotFound) {
			return err
		}
	}
	return i18n.New("generate.tooSmall", "width", setup.Width, "height", setup.Height)
}

// TooDense reports whether err says that no no-guess board was found, and if so
// a smaller mine count for which one will be.
func TooDense(err error) (fewerMines int, ok bool) {
	var m i18n.Message
	if !errors.As(err, &m) || m.Key != "generate.tooDense" {
		return 0, false
	}
	fewerMines, ok = m.Args["count"].(int)
	return fewerMines, ok
}
