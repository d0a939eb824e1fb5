package board_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/i18n"
)

func level(width, height, mines int) board.Level {
	return board.Level{Size: board.Size{Width: width, Height: height}, Mines: mines}
}

func TestCluesCountTheMinesAround(t *testing.T) {
	layout := boardtest.Layout(t, boardtest.Sample)
	faces := board.HiddenPosition(layout.Level)
	for c := range faces.Cells {
		faces.Cells[c] = layout.Face(board.Cell(c))
	}
	boardtest.WantPosition(t, faces, boardtest.Sample)
}

func TestDifficultyOfTheSample(t *testing.T) {
	got := boardtest.Layout(t, boardtest.Sample).Difficulty()
	if want := (board.Difficulty{BBBV: 22, Openings: 3, Islands: 4}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnOpeningIsSolvedOnlyWhenAllItsZerosAreOpen(t *testing.T) {
	layout := boardtest.Layout(t, "...*.")
	for position, want := range map[string]int{"F01..": 0, "001..": 1, "001.1": 2, "..1.1": 1} {
		if got := layout.SolvedBBBV(boardtest.Position(t, 1, position)); got != want {
			t.Errorf("%s solves %d, want %d", position, got, want)
		}
	}
}

func TestLimitsAreNamedNotClamped(t *testing.T) {
	for l, want := range map[board.Level]string{
		level(5, 5, 25): "1 to 24", level(5, 5, 99): "1 to 24", level(5, 5, 0): "1 to 24",
		level(1, 5, 1): "2 to 255", level(5, 256, 1): "2 to 255", level(-3, -3, 1): "2 to 255",
	} {
		if err := l.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v, want a message with %q", l, err, want)
		}
	}
	for _, l := range []board.Level{level(5, 5, 24), level(2, 2, 1), level(255, 255, 65024)} {
		if err := l.Check(); err != nil {
			t.Errorf("%v: %v", l, err)
		}
	}
}

func TestSetupListsTheChoices(t *testing.T) {
	setup := board.DefaultSetup(board.Expert)
	setup.Logic = "psychic"
	if err := setup.Check(); err == nil || !strings.Contains(err.Error(), "single, pair, full") {
		t.Errorf("got %v", err)
	}
}

func TestMinesLieOnTheBoardOnceEach(t *testing.T) {
	for key, mines := range map[string][]board.Cell{"board.mineOutside": {81}, "board.mineTwice": {3, 3}} {
		if _, err := board.NewLayout(board.Beginner.Size, mines); !errors.Is(err, i18n.New(key)) {
			t.Errorf("%v: %v, want %s", mines, err, key)
		}
	}
}

func TestBitmapRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := boardtest.Layouts(12).Draw(t, "layout")
		back, err := board.LayoutFromBitmap(layout.Size, layout.Bitmap())
		if err != nil || !back.Equal(layout) {
			t.Fatalf("got %v, %v", back.Rows(), err)
		}
	})
}
