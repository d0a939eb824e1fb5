package input_test

import (
	"fmt"
	"strings"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/input"
)

var kinds = map[string]input.Kind{
	"L": input.LeftPress, "l": input.LeftRelease, "R": input.RightPress, "r": input.RightRelease,
	"M": input.MiddlePress, "m": input.MiddleRelease, "S": input.ShiftPress, "C": input.SecondPress,
	"cancel": input.Cancel, "pause": input.Pause, "trackpad": input.LeftChordOn,
	"open": input.Open, "flag": input.Flag, "chord": input.Chord,
}

// The script's places, on the position below.
var places = map[string][2]int{"@hidden": {0, 2}, "@clue": {1, 1}, "@outside": {-1, 0}}

const position = `
	F..
	11.
	...`

// perform feeds a script, in which a capital presses a button and a small letter
// releases it, and returns the moves that it made.
func perform(t *testing.T, script string) (mouse input.Mouse, moves string) {
	t.Helper()
	p := boardtest.Position(t, 2, position)
	var place [2]int
	for word := range strings.FieldsSeq(script) {
		kind := kinds[word]
		if to, ok := places[word]; ok {
			place, kind = to, input.PointerMove
		}
		if move := mouse.Feed(input.At(kind, 0, place[0], place[1]), p); move.Action != input.NoAction {
			moves += fmt.Sprintf("%s %d;", []string{"", "open", "flag", "chord"}[move.Action], move.Cell)
		}
	}
	return mouse, moves
}

func TestGestures(t *testing.T) {
	for _, c := range []struct {
		name, script, moves string
		left, right, double int
	}{
		{"a press opens nothing", "@hidden L", "", 0, 0, 0},
		{"a release opens where it is", "@clue L @hidden l", "open 2;", 1, 0, 0},
		{"a release outside opens nothing", "@hidden L @outside l", "", 1, 0, 0},
		{"a right press flags at once", "@hidden R", "flag 2;", 0, 1, 0},
		{"a right click on a clue only counts", "@clue R r", "", 0, 1, 0},
		{"left, right, left up", "@clue L R l r", "chord 4;", 0, 0, 1},
		{"left, right, right up", "@clue L R r l", "chord 4;", 0, 0, 1},
		{"right, left, left up", "@clue R L l r", "chord 4;", 0, 0, 1},
		{"right, left, right up", "@clue R L r l", "chord 4;", 0, 0, 1},
		{"the second release opens nothing elsewhere", "@clue L R r @hidden l", "chord 4;", 0, 0, 1},
		{"right after left flags nothing", "@hidden L R @clue r l", "chord 4;", 0, 0, 1},
		{"a recorded second press", "@clue R C l r", "chord 4;", 0, 0, 1},
		{"the 1.5 click", "@hidden R @clue L l r", "flag 2;chord 4;", 0, 1, 1},
		{"chords with right held", "@clue R L l L l r", "chord 4;chord 4;", 0, 0, 2},
		{"a chord outside counts nothing", "@clue L R @outside l r", "", 0, 0, 0},
		{"the middle button", "@clue M m", "chord 4;", 0, 0, 1},
		{"shift and left", "@clue S l @hidden L l", "chord 4;open 2;", 1, 0, 1},
		{"a left click on a clue chords as one left", "trackpad @clue L l", "chord 4;", 1, 0, 0},
		{"and otherwise does not", "@clue L l", "open 4;", 1, 0, 0},
		{"lost focus cancels", "@hidden L cancel l", "", 0, 0, 0},
		{"lost focus cancels the middle button", "@clue M cancel m M m", "chord 4;", 0, 0, 1},
		{"after lost focus a click is plain", "@clue L R cancel @hidden L l", "open 2;", 1, 0, 0},
		{"a pause cancels", "@hidden L pause l", "", 0, 0, 0},
		{"keys leave a held button alone", "@hidden L flag @clue chord @hidden l", "flag 2;chord 4;open 2;", 1, 1, 1},
	} {
		mouse, moves := perform(t, c.script)
		if want := (input.Clicks{Left: c.left, Right: c.right, Double: c.double}); moves != c.moves || mouse.Clicks != want {
			t.Errorf("%s: got %q %+v, want %q %+v", c.name, moves, mouse.Clicks, c.moves, want)
		}
	}
}

func TestThePressedLookFollowsThePointer(t *testing.T) {
	const around = "[1 2 5 6 7 8]"
	for script, want := range map[string]string{
		"@hidden": "[]", "@hidden L": "[2]", "@clue L @hidden": "[2]", "@hidden L @outside": "[]", "@hidden R": "[]",
		"@clue L": "[]", "trackpad @clue L": around, "@clue L R": around, "@clue M": around, "@clue S": around,
		"@clue L R r @hidden": "[]", "@clue L R cancel": "[]",
	} {
		mouse, _ := perform(t, script)
		if got := fmt.Sprint(mouse.Pressed(boardtest.Position(t, 2, position))); got != want {
			t.Errorf("%s presses %s, want %s", script, got, want)
		}
	}
}

func TestJustLeftOfTheBoardIsOutside(t *testing.T) {
	for _, e := range []input.Event{{X: -1}, {Y: -15}, {X: 9 * input.CellSize}} {
		if _, inside := e.Cell(board.Beginner.Size); inside {
			t.Errorf("%+v is inside", e)
		}
	}
}
