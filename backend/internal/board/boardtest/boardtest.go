// Package boardtest lets tests draw boards as text, and draw them at random.
package boardtest

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/backend/internal/board"
)

// T is the part of testing.T and rapid.T that this package needs.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Sample is a dense 9 × 9 layout with 35 mines, 3BV 22, 3 openings and 4 islands.
// Its first click is at 4,4.
const Sample = `
	******21*
	****5*332
	36*423*3*
	*4*203*63
	*41103***
	*41224*42
	*4*5**210
	14***5200
	02****100`

func grid(text string) (board.Size, string) {
	rows := strings.Fields(text)
	return board.Size{Width: len(rows[0]), Height: len(rows)}, strings.Join(rows, "")
}

// Layout reads rows in which * is a mine and anything else is safe.
func Layout(t T, text string) board.Layout {
	t.Helper()
	size, cells := grid(text)
	var mines []board.Cell
	for c, char := range cells {
		if char == '*' {
			mines = append(mines, board.Cell(c))
		}
	}
	layout, err := board.NewLayout(size, mines)
	if err != nil || len(cells) != size.Area() {
		t.Fatalf("bad layout (%v):%s", err, text)
	}
	return layout
}

// Position reads rows as board.Position.Rows draws them.
func Position(t T, mines int, text string) board.Position {
	t.Helper()
	size, chars := grid(text)
	var cells []board.State
	for _, char := range []byte(chars) {
		for state := range board.Blank + 1 {
			if state.Char() == char {
				cells = append(cells, state)
			}
		}
	}
	position, err := board.NewPosition(board.Level{Size: size, Mines: mines}, cells)
	if err != nil {
		t.Fatalf("bad position (%v):%s", err, text)
	}
	return position
}

// WantPosition fails the test unless got looks like the rows of want.
func WantPosition(t T, got board.Position, want string) {
	t.Helper()
	if rows := strings.Fields(want); !slices.Equal(got.Rows(), rows) {
		t.Fatalf("the position is\n%s\nwant\n%s", strings.Join(got.Rows(), "\n"), strings.Join(rows, "\n"))
	}
}

// Layouts draws layouts of 2 to maxSide cells a side, up to a third of them mines.
func Layouts(maxSide int) *rapid.Generator[board.Layout] {
	return rapid.Custom(func(t *rapid.T) board.Layout {
		side := rapid.IntRange(2, maxSide)
		size := board.Size{Width: side.Draw(t, "width"), Height: side.Draw(t, "height")}
		cells := make([]board.Cell, size.Area())
		for c := range cells {
			cells[c] = board.Cell(c)
		}
		mines := rapid.IntRange(1, size.Area()/3).Draw(t, "mines")
		layout, err := board.NewLayout(size, rapid.Permutation(cells).Draw(t, "order")[:mines])
		if err != nil {
			t.Fatal(err)
		}
		return layout
	})
}

// PublicData returns the path of a file in the optional folder of public test
// data beside the checkout, or skips the test.
func PublicData(t testing.TB, name string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(here), "../../../../../shared/data", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("skipped: the public test data %s is not beside this checkout", name)
	}
	return path
}
