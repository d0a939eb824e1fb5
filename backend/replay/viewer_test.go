package replay

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/store"
)

// shortGame opens the corner, flags a mine, and loses on the other after 3 s.
func shortGame(t *testing.T) record.Record {
	t.Helper()
	return record.Record{
		Rules: record.Rules{Mode: board.Classic},
		Layout: boardtest.Layout(t, `
			...*.
			.....
			...*.`),
		Events: []input.Event{
			input.At(input.LeftPress, 900, 0, 0),
			input.At(input.LeftRelease, 1000, 0, 0),
			input.At(input.RightPress, 2000, 0, 3),
			input.At(input.RightRelease, 2100, 0, 3),
			input.At(input.LeftPress, 3500, 2, 3),
			input.At(input.LeftRelease, 4000, 2, 3),
			input.At(input.PointerMove, 9000, 1, 1),
		},
	}
}

// longGame flags and opens at random, and never hits a mine.
func longGame(t testing.TB, side, events int) record.Record {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	size := board.Size{Width: side, Height: side}
	var mines []board.Cell
	for _, c := range random.Perm(size.Area())[:size.Area()/5] {
		mines = append(mines, board.Cell(c))
	}
	layout, err := board.NewLayout(size, mines)
	if err != nil {
		t.Fatal(err)
	}
	r := record.Record{Layout: layout}
	for time := range events {
		row, col, kind := random.IntN(side), random.IntN(side), input.Flag
		if time%50 == 0 && !layout.IsMine(size.At(row, col)) {
			kind = input.Open
		}
		r.Events = append(r.Events, input.At(kind, time, row, col))
	}
	return r
}

func showing(r record.Record) *Viewer {
	v := New(nil)
	Show(v, r)
	return v
}

func must(frame Frame, err error) Frame {
	if err != nil {
		panic(err)
	}
	return frame
}

func TestSeekingAgreesWithPlayingFromTheStart(t *testing.T) {
	r := longGame(t, 40, 3*checkpointEvery)
	v := showing(r)
	for _, moment := range []int{len(r.Events), 0, checkpointEvery + 1, checkpointEvery, checkpointEvery - 1, 1, 20_000} {
		frame, want := must(v.ReplaySeek(moment)), r.PlayTo(moment)
		if frame.Cells != want.Game.Position().String() || frame.Metrics.Clicks != want.Mouse.Clicks {
			t.Errorf("the frame at moment %d differs from the game", moment)
		}
	}
}

func TestAReplayRunsFromTheFirstOpeningToTheEndOfTheGame(t *testing.T) {
	replay, err := showing(shortGame(t)).ReplayOpen(0)
	if err != nil || replay.DurationMs != 3000 || replay.End != 6 || replay.Moves != 3 || replay.Result != game.Lost {
		t.Fatalf("got %+v, %v", replay, err)
	}
}

func TestAFrameShowsThePressAndThePointer(t *testing.T) {
	frame := must(showing(shortGame(t)).ReplaySeekTime(2700))
	if frame.TimeMs != 2700 || frame.Move != 2 || frame.MinesLeft != 1 {
		t.Errorf("the counters are wrong: %+v", frame)
	}
	if !slices.Equal(frame.Pressed, []board.Cell{13}) || frame.Buttons != (Buttons{Left: true}) {
		t.Errorf("pressed %v with %+v", frame.Pressed, frame.Buttons)
	}
	if want := []Point{{56, 40, true}}; !slices.Equal(frame.Path, want) {
		t.Errorf("the path is %v, want only the recent %v", frame.Path, want)
	}
}

func TestSeekingPastAnEndStopsThere(t *testing.T) {
	v := showing(shortGame(t))
	for n, want := range map[int]int{-1: 0, 0: 0, 1: 2, 2: 3, 3: 6, 4: 6} {
		if got := must(v.ReplaySeekMove(n)).Moment; got != want {
			t.Errorf("move %d is at moment %d, want %d", n, got, want)
		}
	}
	if first, last := must(v.ReplaySeek(-5)), must(v.ReplaySeek(99)); first.Moment != 0 || last.Moment != 6 {
		t.Errorf("the ends are moments %d and %d", first.Moment, last.Moment)
	}
	if got := must(v.ReplaySeekTime(1 << 30)).TimeMs; got != 3000 {
		t.Errorf("the clock ran on to %d", got)
	}
}

func TestAViewerWithNothingOpenSaysSo(t *testing.T) {
	v := New(nil)
	_, openErr := v.ReplayOpen(0)
	_, seekErr := v.ReplaySeek(0)
	if _, ok := Current(v); ok || !errors.Is(openErr, ErrNothingOpen) || !errors.Is(seekErr, ErrNothingOpen) {
		t.Fatalf("got %v, %v, %v", ok, openErr, seekErr)
	}
}

func TestAStoredGameOpensByItsIDAndGameZeroIsKept(t *testing.T) {
	s := store.Open(t.TempDir())
	t.Cleanup(func() { _ = s.Close() })
	added, err := s.AddGame(shortGame(t), false)
	if err != nil {
		t.Fatal(err)
	}
	v := New(s)
	Show(v, longGame(t, 10, 5))
	for id, width := range map[int]int{added.ID: 5, 0: 10} {
		if replay, err := v.ReplayOpen(id); err != nil || replay.Level.Width != width {
			t.Errorf("game %d is %+v, %v", id, replay, err)
		}
	}
	if _, err := v.ReplayOpen(added.ID + 1); err == nil {
		t.Error("a game that does not exist was opened")
	}
}

func TestOpeningAnotherGameRetiresTheFilm(t *testing.T) {
	v := showing(shortGame(t))
	film, _ := CurrentFilm(v)
	if film.Context().Err() != nil {
		t.Fatal("the film is retired while it is watched")
	}
	if Show(v, shortGame(t)); film.Context().Err() == nil {
		t.Fatal("the film was not retired")
	}
}

func TestASlowGameDoesNotReplaceOneAskedForLater(t *testing.T) {
	v := New(nil)
	slow := v.newHandle()
	Show(v, shortGame(t))
	v.watch(longGame(t, 10, 5), slow)
	if r, _ := Current(v); r.Layout.Width != 5 {
		t.Fatal("the earlier game is being watched")
	}
}

func TestTwoReplaysAreOpenAtOnceUntilEachIsClosed(t *testing.T) {
	v := New(nil)
	short, long := Open(v, shortGame(t)), Open(v, longGame(t, 10, 5))
	film, _ := FilmOf(v, short.Handle)
	if a, b := must(v.FrameAfter(short.Handle, 1)), must(v.FrameAfter(long.Handle, 1)); len(a.Cells) != 15 || len(b.Cells) != 100 || film.Context().Err() != nil {
		t.Fatalf("the frames are %q and %q", a.Cells, b.Cells)
	}
	v.ReplayClose(short.Handle)
	if _, err := v.FrameAfter(short.Handle, 1); !errors.Is(err, ErrNothingOpen) || film.Context().Err() == nil {
		t.Errorf("a closed replay gave %v", err)
	}
	for range 2 * maxOpen {
		Open(v, shortGame(t))
	}
	if len(v.open) != maxOpen {
		t.Errorf("%d replays are open", len(v.open))
	}
}

func TestEveryFigureOfAFrameIsForTheTimeThatItShows(t *testing.T) {
	v := New(nil)
	replay := Open(v, shortGame(t))
	for _, c := range []struct{ timeMs, moment, wantMs, clicks int }{
		{500, 2, 500, 1}, {800, 2, 800, 1}, // the pointer rests
		{0, 5, 1000, 2},    // the clock had jumped back
		{1000, 5, 1000, 2}, // a wait that ends at moment 5 begins
		{1000, 2, 1000, 1}, // just before the flag
		{2000, 2, 1000, 1},
	} {
		frame := must(v.FrameBefore(replay.Handle, c.moment, c.timeMs))
		m := frame.Metrics
		if frame.TimeMs != c.wantMs || m.TimeMs != c.wantMs || *m.BBBVPerSecond != 1000/float64(c.wantMs) || m.Total() != c.clicks {
			t.Errorf("%+v gave %d ms with %+v", c, frame.TimeMs, m)
		}
	}
}

func BenchmarkSeekInAMillionEventsOnTheLargestBoard(b *testing.B) {
	v := showing(longGame(b, board.MaxSide, 1_000_000))
	random := rand.New(rand.NewPCG(3, 4))
	for b.Loop() {
		must(v.ReplaySeekTime(random.IntN(1_000_000)))
	}
}
