package store

import (
	"errors"
	"maps"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, dir string) *Store {
	t.Helper()
	s := Open(dir)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

// win returns a game that is won in two clicks, ms apart.
func win(t testing.TB, ms int) record.Record {
	return record.Record{
		Rules:  record.Rules{Mode: board.Classic},
		Origin: record.Origin{Started: time.UnixMilli(1_700_000_000_000).UTC()},
		Layout: boardtest.Layout(t, `
			..*.
			..**`),
		Events: []input.Event{input.At(input.Open, 0, 0, 0), input.At(input.Open, ms, 0, 3)},
	}
}

func imported(r record.Record, player string) record.Record {
	r.Origin.Format, r.Origin.Player = "avf", player
	return r
}

func wantProgress(t *testing.T, s *Store, want record.Record, wantMs int) {
	t.Helper()
	check(t, s.Flush())
	got, ms, found, err := s.Progress()
	if err != nil || !found || ms != wantMs || !reflect.DeepEqual(got, want) {
		t.Fatalf("the game in progress is %v at %d ms (%v, %v), want %v at %d ms", got, ms, found, err, want, wantMs)
	}
}

func TestEverythingIsThereAfterReopening(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a #1 100% 扫雷")
	s := Open(dir)
	check(t, s.Trouble())
	check(t, s.SetSetting("theme", "dark"))
	added := must(s.AddGame(win(t, 900), false))
	s.SaveProgress(win(t, 5), 7)
	check(t, s.Close())

	s = open(t, dir)
	var theme string
	if !must(s.Setting("theme", &theme)) || theme != "dark" || must(s.Setting("other", &theme)) {
		t.Errorf("the theme is %q", theme)
	}
	if got := must(s.Game(added.ID)); !reflect.DeepEqual(got, win(t, 900)) {
		t.Errorf("the game is %v", got)
	}
	wantProgress(t, s, win(t, 5), 7)
	if _, err := s.Game(added.ID + 1); !errors.Is(err, i18n.New("store.noGame")) {
		t.Errorf("a missing game gives %v", err)
	}
}

func TestProgressGrowsByAppendingAndEndsWithItsGame(t *testing.T) {
	s, r := open(t, t.TempDir()), win(t, 900)
	begun := r
	begun.Events = r.Events[:1]
	s.SaveProgress(begun, 0)
	check(t, s.Flush())
	s.SaveProgress(begun, 500)
	wantProgress(t, s, begun, 500)
	s.SaveProgress(r, 900)
	wantProgress(t, s, r, 900)
	must(s.AddGame(r, true))
	if _, _, found, err := s.Progress(); found || err != nil {
		t.Errorf("the game is still in progress (%v)", err)
	}
}

func TestTwoWindowsNeverMixTheirGamesInProgress(t *testing.T) {
	s, mine, theirs := open(t, t.TempDir()), win(t, 900), imported(win(t, 300), "other")
	theirs.Events = []input.Event{input.At(input.Open, 40, 1, 1)}
	s.SaveProgress(theirs, 0)
	check(t, s.Flush())
	s.SaveProgress(mine, 900)
	wantProgress(t, s, mine, 900)
}

func TestOnlyAFasterWinThatCountsIsAPersonalBest(t *testing.T) {
	s := open(t, t.TempDir())
	assisted, unfinished, noGuess := win(t, 500), win(t, 2), win(t, 5000)
	assisted.Origin.Assisted = true
	unfinished.Events = unfinished.Events[:1]
	noGuess.Rules = record.Rules{Mode: board.NoGuess, Logic: board.Pair}
	best := BestTimes{}
	for i, c := range []struct {
		game record.Record
		want bool
	}{{win(t, 900), true}, {win(t, 900), false}, {assisted, false}, {unfinished, false}, {noGuess, true}, {win(t, 899), true}} {
		must(s.AddGame(c.game, false))
		if got := best.Add(must(NewEntry(c.game))); got != c.want {
			t.Errorf("game %d is a personal best: %v", i, got)
		}
	}
	must(s.AddGame(imported(win(t, 500), "Kim"), false))
	if stored := must(s.BestTimes()); !maps.Equal(stored, best) || *stored.Of(board.DefaultSetup(assisted.Layout.Level)) != 899 {
		t.Errorf("the best times are %v, want %v", stored, best)
	}
}
