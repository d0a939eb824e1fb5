package generate

import (
	"errors"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

func level(width, height, mines int) board.Level {
	return board.Level{Size: board.Size{Width: width, Height: height}, Mines: mines}
}

func deal(t testing.TB, setup board.Setup, start board.Cell, seed uint64) board.Layout {
	t.Helper()
	layout, err := Layout(t.Context(), setup, start, seed, nil)
	if err != nil || layout.Level != setup.Level {
		t.Fatalf("%v from cell %d, seed %d: got %v, %v", setup, start, seed, layout.Level, err)
	}
	return layout
}

func TestFirstClickOpensAnAreaWhereTheMineCountAllows(t *testing.T) {
	for mines, wantArea := range map[int]bool{16: true, 17: false, 24: false} {
		setup := board.DefaultSetup(level(5, 5, mines))
		for seed := range uint64(50) {
			face := deal(t, setup, setup.Centre(), seed).Face(setup.Centre())
			if face == board.Mine || (face == 0) != wantArea {
				t.Fatalf("%d mines, seed %d: the first click shows %c", mines, seed, face.Char())
			}
		}
	}
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	for _, c := range []struct {
		mines int
		start board.Cell
		key   string
	}{
		{25, 0, "board.badMines"},
		{99, 0, "board.badMines"},
		{5, -1, "generate.startOutside"},
		{5, 25, "generate.startOutside"},
	} {
		_, err := Layout(t.Context(), board.DefaultSetup(level(5, 5, c.mines)), c.start, 1, nil)
		if _, dense := TooDense(err); dense || !errors.Is(err, i18n.New(c.key)) {
			t.Errorf("%d mines from cell %d: got %v, want %s", c.mines, c.start, err, c.key)
		}
	}
}
