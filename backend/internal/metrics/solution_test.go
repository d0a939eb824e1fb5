package metrics_test

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/metrics"
)

func randomLayout(t testing.TB, seed, width, height, mines int) board.Layout {
	t.Helper()
	cells := make([]board.Cell, mines)
	for i, c := range rand.New(rand.NewPCG(uint64(seed), 1)).Perm(width * height)[:mines] {
		cells[i] = board.Cell(c)
	}
	layout, err := board.NewLayout(board.Size{Width: width, Height: height}, cells)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

// solve returns a solution, having seen that each of its clicks does something in
// a real game, that they win it, and that they are no more than the ZiNi.
func solve(t testing.TB, layout board.Layout) []metrics.Click {
	t.Helper()
	clicks, err := metrics.FewestClicks(t.Context(), layout)
	if err != nil {
		t.Fatal(err)
	}
	g := game.On(layout)
	moves := map[metrics.Action]func(board.Cell) []board.Cell{
		metrics.Open:  g.Reveal,
		metrics.Flag:  func(c board.Cell) []board.Cell { return g.Flag(c, false) },
		metrics.Chord: g.Chord,
	}
	for i, click := range clicks {
		if moves[click.Action](click.Cell) == nil {
			t.Fatalf("click %d of %v does nothing on %v", i, clicks, layout.Rows())
		}
	}
	if zini := metrics.ZiNi(layout); g.Result() != game.Won || len(clicks) > zini {
		t.Fatalf("%v is %s after %d clicks, and its ZiNi is %d", layout.Rows(), g.Result(), len(clicks), zini)
	}
	return clicks
}

func TestFewestClicksOfDrawnBoards(t *testing.T) {
	for text, want := range map[string]int{
		".":                       1,
		"... ...":                 1,
		"*** *.* ***":             1,
		".*.*.":                   3,
		"... .*. ...":             5,
		"*.... ...*. ..... *....": 6, // its ZiNi is 7
	} {
		if got := solve(t, boardtest.Layout(t, text)); len(got) != want {
			t.Errorf("%s takes %v, want %d clicks", text, got, want)
		}
	}
}

func TestBoardsOfEveryShapeAndDensityAreWon(t *testing.T) {
	const side = board.MaxSide
	for seed, level := range [][3]int{{side, 1, 60}, {2, 40, 14}, {9, 9, 10}, {9, 9, 35}, {12, 12, 110}, {30, 30, 15}, {side, side, 3}} {
		solve(t, randomLayout(t, seed, level[0], level[1], level[2]))
	}
}

func TestSmallBoardsTakeNoMoreThanTryingEveryClick(t *testing.T) {
	for seed := range 60 {
		layout := randomLayout(t, seed, 3+seed%3, 4, 1+seed%5)
		if got, want := len(solve(t, layout)), slowFewestClicks(layout); got != want {
			t.Errorf("%v takes %d clicks, want %d", layout.Rows(), got, want)
		}
	}
}

// slowFewestClicks tries every order of clicks, breadth first. A state has a bit
// for each cell that is open, or flagged if it is a mine.
func slowFewestClicks(layout board.Layout) int {
	area := layout.Area()
	clicked, chorded, flagsNeeded, safe := make([]int, area), make([]int, area), make([]int, area), 0
	for c := range board.Cell(area) {
		if clicked[c] = 1 << c; !layout.IsMine(c) {
			for _, opened := range game.On(layout).Reveal(c) {
				clicked[c] |= 1 << opened
			}
			safe |= 1 << c
		}
	}
	for c := range board.Cell(area) {
		for n := range layout.Neighbours(c) {
			chorded[c] |= clicked[n]
			flagsNeeded[c] |= 1 << n &^ safe
		}
	}
	clicks := make([]uint8, 1<<area)
	for queue := []int{0}; ; queue = queue[1:] {
		state := queue[0]
		if state&safe == safe {
			return int(clicks[state])
		}
		for c := range area {
			next := state | clicked[c]
			if state&safe&(1<<c) != 0 && flagsNeeded[c]&^state == 0 {
				next = state | chorded[c]
			}
			if clicks[next] == 0 {
				clicks[next], queue = clicks[state]+1, append(queue, next)
			}
		}
	}
}

func TestEveryMachineFindsTheSameSolution(t *testing.T) {
	clicks := solve(t, randomLayout(t, 1, 30, 16, 99))
	if sum := crc32.ChecksumIEEE(fmt.Append(nil, clicks)); len(clicks) != 110 || sum != 0x932678cb {
		t.Errorf("%d clicks, with the checksum %#x", len(clicks), sum)
	}
}

func TestTheSearchStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if clicks, err := metrics.FewestClicks(ctx, randomLayout(t, 1, 30, 16, 99)); clicks != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", clicks, err)
	}
}
