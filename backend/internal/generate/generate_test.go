package generate

import (
	"errors"
	"math"
	"math/bits"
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

// allLayouts lists every layout of a tiny board that obeys the first-click rule.
func allLayouts(t *testing.T, setup board.Setup, start board.Cell) (layouts []board.Layout) {
	t.Helper()
	for set := range uint(1) << setup.Area() {
		if bits.OnesCount(set) != setup.Mines {
			continue
		}
		layout, err := board.LayoutFromBitmap(setup.Size, []byte{bits.Reverse8(byte(set)), bits.Reverse8(byte(set >> 8))})
		if err != nil {
			t.Fatal(err)
		}
		onlySafe := setup.Mode == board.Classic && setup.FirstClick == board.FirstSafe
		if layout.Face(start) == 0 || onlySafe && !layout.IsMine(start) {
			layouts = append(layouts, layout)
		}
	}
	return layouts
}

// wantUniform checks that draw gives only the wanted layouts, and by a chi-squared test gives them equally often.
func wantUniform(t *testing.T, want []board.Layout, draw func(seed uint64) board.Layout) {
	t.Helper()
	const each = 50
	counts := map[string]float64{}
	for seed := range uint64(each * len(want)) {
		counts[drawn(draw(seed))]++
	}
	chiSquared := 0.0
	for _, layout := range want {
		off := counts[drawn(layout)] - each
		chiSquared += off * off / each
	}
	freedom := float64(len(want) - 1)
	if len(want) < 2 || len(counts) != len(want) || chiSquared > freedom+4*math.Sqrt(2*freedom) {
		t.Errorf("drew %d layouts of %d, with chi-squared %.0f", len(counts), len(want), chiSquared)
	}
}

func TestClassicLayoutsAreUniformOverConsecutiveSeeds(t *testing.T) {
	for _, rule := range []board.FirstClick{board.FirstArea, board.FirstSafe} {
		setup := board.DefaultSetup(level(4, 3, 3))
		setup.FirstClick = rule
		wantUniform(t, allLayouts(t, setup, 0), func(seed uint64) board.Layout { return deal(t, setup, 0, seed) })
	}
}
