package generate

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/i18n"
)

var logics = []board.Logic{board.Single, board.Pair, board.Full}

// noGuessSetup asks for only a safe first click, which no-guess mode must overrule.
func noGuessSetup(level board.Level, logic board.Logic) board.Setup {
	return board.Setup{Level: level, Mode: board.NoGuess, Logic: logic, FirstClick: board.FirstSafe}
}

// wantNoGuess checks a layout with the twin, and returns the logic that it needs.
func wantNoGuess(t boardtest.T, setup board.Setup, start board.Cell, layout board.Layout) board.Logic {
	t.Helper()
	needed := needs(t, layout, start, setup.Logic)
	roomForArea := setup.Mines < setup.Area()-len(slices.Collect(setup.Neighbours(start)))
	if needed == harder || layout.Level != setup.Level || roomForArea && layout.Face(start) != 0 {
		t.Fatalf("%v from cell %d dealt %v, which needs %s:\n%s", setup, start, layout.Level, needed, drawn(layout))
	}
	return needed
}

func TestStandardBoardsNeedExactlyTheChosenLogic(t *testing.T) {
	for _, level := range []board.Level{board.Beginner, board.RankedBeginner, board.Intermediate, board.Expert} {
		for _, logic := range logics {
			setup := noGuessSetup(level, logic)
			for seed := range uint64(3000 / level.Area()) {
				start := board.Cell(int(seed) * 37 % level.Area())
				layout := deal(t, setup, start, seed)
				if needed := wantNoGuess(t, setup, start, layout); needed != logic {
					t.Fatalf("%v, seed %d, needs %s:\n%s", setup, seed, needed, drawn(layout))
				}
			}
		}
	}
}

func TestDenseAndLargeBoardsNeedNoGuess(t *testing.T) {
	for _, level := range []board.Level{
		level(30, 16, 130), level(30, 16, 170), level(30, 16, 240), level(30, 16, 471),
		level(9, 9, 35), level(5, 5, 16), level(5, 5, 24), level(3, 80, 60), level(60, 60, 750),
	} {
		for i, start := range []board.Cell{0, level.Centre(), level.At(level.Height-1, 1)} {
			setup := noGuessSetup(level, logics[i])
			wantNoGuess(t, setup, start, deal(t, setup, start, 1))
		}
	}
}

func TestLargestBoardIsDealt(t *testing.T) {
	for _, mines := range []int{13_000, 32_000} {
		setup := noGuessSetup(level(board.MaxSide, board.MaxSide, mines), board.Pair)
		layout := deal(t, setup, setup.Centre(), 1)
		if _, solved := searchOn(t, layout, setup.Centre(), board.Pair).solve(); !solved {
			t.Errorf("the board with %d mines needs a guess", mines)
		}
	}
}

func TestCustomBoardsUsuallyNeedTheChosenLogic(t *testing.T) {
	for _, level := range []board.Level{level(12, 12, 12), level(20, 12, 80)} {
		for _, logic := range logics {
			setup, exact := noGuessSetup(level, logic), 0
			for seed := range uint64(10) {
				if wantNoGuess(t, setup, 0, deal(t, setup, 0, seed)) == logic {
					exact++
				}
			}
			if exact < 8 {
				t.Errorf("%v: only %d boards of 10 need that logic", setup, exact)
			}
		}
	}
}

// Verification would hide a builder that broke its own proofs, at the cost of retries.
func TestConstructionSucceedsInOnePass(t *testing.T) {
	for _, mines := range []int{60, 130, 240, 400} {
		for _, logic := range logics {
			setup := noGuessSetup(level(30, 16, mines), logic)
			s := newSearch(t.Context(), setup, 100, 1, ignoreProgress)
			for range 5 {
				s.draw()
				built := s.construct()
				layout, err := s.field.layout()
				if !built || err != nil {
					t.Fatalf("%v: built %v, %v", setup, built, err)
				}
				wantNoGuess(t, setup, 100, layout)
			}
		}
	}
}

func TestHalfFullBoardsSpreadTheirMines(t *testing.T) {
	const boards = 20
	setup := noGuessSetup(level(30, 16, 240), board.Pair)
	var byStrip [5]int
	for seed := range uint64(boards) {
		for _, mine := range deal(t, setup, 0, seed).MineCells() {
			_, col := setup.RowCol(mine)
			byStrip[col/6]++
		}
	}
	for strip, mines := range byStrip {
		if density := float64(mines) / (boards * 6 * 16); math.Abs(density-0.5) > 0.12 {
			t.Errorf("strip %d from the first click is %.0f%% mines", strip, 100*density)
		}
	}
}

func TestEveryCountThatLeavesRoomForAnAreaIsDealt(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		width, height := rapid.IntRange(3, 12).Draw(rt, "width"), rapid.IntRange(4, 12).Draw(rt, "height")
		mines := rapid.IntRange(1, width*height-9).Draw(rt, "mines")
		setup := noGuessSetup(level(width, height, mines), rapid.SampledFrom(logics).Draw(rt, "logic"))
		start := board.Cell(rapid.IntRange(0, setup.Area()-1).Draw(rt, "start"))
		wantNoGuess(rt, setup, start, deal(t, setup, start, rapid.Uint64().Draw(rt, "seed")))
	})
}

func TestImpossibleBoardsOfferFewerMines(t *testing.T) {
	for _, c := range []struct {
		level board.Level
		fewer int
	}{
		{level(5, 5, 17), 16}, // the first click shows a number, which proves nothing safe
		{level(40, 30, 1198), 1191},
		{level(2, 100, 7), 6}, // a row with one mine is a coin flip
	} {
		layout, err := Layout(t.Context(), noGuessSetup(c.level, board.Pair), c.level.Centre(), 1, nil)
		if fewer, ok := TooDense(fmt.Errorf("wrapped: %w", err)); !ok || fewer != c.fewer || !layout.IsZero() {
			t.Errorf("%v: got %v, want an offer of %d mines", c.level, err, c.fewer)
		}
		offer := noGuessSetup(level(c.level.Width, c.level.Height, c.fewer), board.Pair)
		wantNoGuess(t, offer, 0, deal(t, offer, 0, 2))
	}
}

func TestNothingIsOfferedWhenFewerMinesWouldNotHelp(t *testing.T) {
	_, err := Layout(t.Context(), noGuessSetup(level(2, 2, 2), board.Pair), 0, 1, nil)
	if _, ok := TooDense(err); ok || !errors.Is(err, i18n.New("generate.tooSmall")) {
		t.Errorf("got %v", err)
	}
}

func TestProgressRisesDuringALongSearch(t *testing.T) {
	var reports []float64
	_, err := Layout(t.Context(), noGuessSetup(level(2, 100, 7), board.Pair), 0, 1, func(done float64) {
		reports = append(reports, done)
	})
	if err == nil || len(reports) < 10 || !slices.IsSorted(reports) || reports[0] <= 0 || slices.Max(reports) > 1 {
		t.Errorf("got %v after %v", err, reports)
	}
}

func TestCancellingStopsTheSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	reports := 0
	layout, err := Layout(ctx, noGuessSetup(level(2, 100, 7), board.Pair), 0, 1, func(float64) {
		reports++
		cancel()
	})
	if !errors.Is(err, context.Canceled) || !layout.IsZero() || reports != 1 {
		t.Errorf("got %v after %d reports", err, reports)
	}
}

func TestRedrawingIsUniformAmongBoardsThatQualify(t *testing.T) {
	for _, logic := range logics {
		setup := noGuessSetup(level(4, 4, 3), logic)
		qualify := slices.DeleteFunc(allLayouts(t, setup, 0), func(l board.Layout) bool {
			return needs(t, l, 0, logic) != logic
		})
		s := newSearch(t.Context(), setup, 0, 1, ignoreProgress)
		wantUniform(t, qualify, func(uint64) board.Layout {
			s.spent = 0
			found := s.findStandard()
			layout, err := s.field.layout()
			if !found || err != nil {
				t.Fatalf("%v: found %v, %v", setup, found, err)
			}
			return layout
		})
	}
}

// People share seeds, so a change to any of these boards is a breaking change.
func TestSeedsKeepTheirBoards(t *testing.T) {
	for _, c := range []struct {
		setup board.Setup
		want  uint32
	}{
		{board.DefaultSetup(board.Expert), 0xd5939ca7},
		{noGuessSetup(board.Expert, board.Single), 0x446f83d4},
		{noGuessSetup(board.Expert, board.Pair), 0xe3b2c477},
		{noGuessSetup(board.Expert, board.Full), 0x49b28657},
		{noGuessSetup(level(30, 16, 240), board.Pair), 0xdc49c147},
		{noGuessSetup(level(30, 16, 170), board.Full), 0xaafc6b69},
	} {
		layout := deal(t, c.setup, c.setup.Centre(), 7)
		if got := crc32.ChecksumIEEE(layout.Bitmap()); got != c.want {
			t.Errorf("%v: the checksum is %#08x, want %#08x", c.setup, got, c.want)
		}
	}
}
