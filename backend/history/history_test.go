package history

import (
	"cmp"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/store"
)

var beginner = store.Category{Level: board.Beginner, Mode: board.Classic}

var (
	anyLevel  = rapid.SampledFrom([]board.Level{board.Beginner, board.RankedBeginner})
	anyResult = rapid.SampledFrom([]game.Result{game.Won, game.Lost, game.Unfinished})
	anyName   = rapid.SampledFrom([]string{"", "Kim", "'; --", "王"})
)

// randomHistory adds, deletes and marks games, and returns the names left as own.
func randomHistory(t *rapid.T, s *store.Store) map[string]bool {
	own := map[string]bool{}
	for range rapid.IntRange(0, 20).Draw(t, "steps") {
		switch action := rapid.IntRange(0, 9).Draw(t, "action"); action {
		case 0:
			check(t, New(s).DeleteGame(rapid.IntRange(1, 10).Draw(t, "id")))
		case 1, 2:
			name := anyName.Draw(t, "name")
			own[name] = !own[name]
			check(t, New(s).SetOwnName(name, own[name]))
		default:
			r := played(anyLevel.Draw(t, "level"), rapid.IntRange(0, 50).Draw(t, "seed"), anyResult.Draw(t, "result"), rapid.IntRange(40, 900).Draw(t, "pace"), 0)
			if r.Origin.Assisted = action == 3; rapid.Bool().Draw(t, "imported") {
				r = by(anyName.Draw(t, "name"), r)
			}
			must(s.AddGame(r, false))
		}
	}
	return own
}

func TestListsAndStatisticsAgreeWithAPlainCount(t *testing.T) {
	notFolder := writeFile(t, t.TempDir()+"/file", nil)
	rapid.Check(t, func(t *rapid.T) {
		s := store.Open(notFolder) // and so in memory, for speed
		defer s.Close()
		own := randomHistory(t, s)
		checkStats(t, New(s), allGames(s), own)
		checkList(t, New(s), allGames(s))
	})
}

func checkStats(t *rapid.T, h *History, games []store.Summary, own map[string]bool) {
	var all, counted store.Tally
	var streak, longest int
	var times []int
	for _, g := range games {
		won := g.Result == game.Won
		if all.Games++; won {
			all.Won++
		}
		if g.Category != beginner || g.Assisted || g.Imported && !own[g.Player] {
			continue
		}
		if counted.Games, streak = counted.Games+1, streak+1; won {
			counted.Won, times, longest = counted.Won+1, append(times, g.TimeMs), max(longest, streak)
		} else {
			streak = 0
		}
	}
	overview, stats := must(h.StatsOverview()), must(h.CategoryStats(beginner))
	listed := slices.Contains(overview.Categories, store.CategoryTally{Category: beginner, Tally: counted})
	if overview.Tally != all || listed != (counted.Games > 0) {
		t.Fatalf("the overview is %+v, want %v and %v", overview, all, counted)
	}
	var best []int
	for _, g := range stats.ByTime {
		best = append(best, g.TimeMs)
	}
	slices.Sort(times)
	if stats.Tally != counted || stats.Streak != streak || stats.BestStreak != longest || !slices.Equal(best, times[:min(topWins, len(times))]) {
		t.Fatalf("the statistics are %+v, want %v, streaks %d and %d, times %v", stats, counted, streak, longest, times)
	}
}

func checkList(t *rapid.T, h *History, games []store.Summary) {
	f := store.Filter{
		Level:    rapid.Ptr(anyLevel, true).Draw(t, "level"),
		Result:   rapid.OneOf(rapid.Just(game.Result("")), anyResult).Draw(t, "result"),
		Assisted: rapid.Ptr(rapid.Bool(), true).Draw(t, "assisted"),
		Imported: rapid.Ptr(rapid.Bool(), true).Draw(t, "imported"),
		Player:   rapid.Ptr(anyName, true).Draw(t, "player"),
	}
	for _, f := range []store.Filter{{}, {Level: f.Level}, {Result: f.Result}, {Assisted: f.Assisted}, {Imported: f.Imported}, {Player: f.Player}, f} {
		want := slices.DeleteFunc(slices.Clone(games), func(g store.Summary) bool {
			return f.Level != nil && g.Level != *f.Level || f.Result != "" && g.Result != f.Result ||
				f.Assisted != nil && g.Assisted != *f.Assisted || f.Imported != nil && g.Imported != *f.Imported ||
				f.Player != nil && (!g.Imported || g.Player != *f.Player)
		})
		slices.SortFunc(want, func(a, b store.Summary) int {
			return cmp.Or(cmp.Compare(b.Result, a.Result), b.TimeMs-a.TimeMs, b.ID-a.ID)
		})
		got := must(h.HistoryPage(store.Query{Filter: f, Sort: "time", Descending: true, Offset: 1, Limit: 4}))
		if got.Total != len(want) || !reflect.DeepEqual(got.Games, want[min(1, len(want)):min(5, len(want))]) {
			t.Fatalf("%+v lists %+v, want part of %+v", f, got, want)
		}
	}
}

func TestABadQueryIsRefused(t *testing.T) {
	h := New(openStore(t, t.TempDir()))
	for _, query := range []store.Query{
		{Sort: "id; DROP TABLE games", Limit: 1}, {Sort: "date"}, {Sort: "date", Limit: 1, Offset: -1}, {Sort: "date", Limit: maxPageSize + 1},
	} {
		if _, err := h.HistoryPage(query); err == nil {
			t.Errorf("%+v was answered", query)
		}
	}
}

func TestAveragesTakeTheLatestWinsAndWaitForEnough(t *testing.T) {
	s := openStore(t, t.TempDir())
	for i := 12; i > 0; i-- { // stored newest first, as an import may do
		r := played(board.Beginner, 1, game.Won, 0, 0)
		r.Origin.Started = r.Origin.Started.AddDate(0, 0, i)
		r.Events[len(r.Events)-1].Time = i * 1000
		must(s.AddGame(r, false))
	}
	must(s.AddGame(played(board.Beginner, 100_000, game.Lost, 1, 0), false))
	stats := must(New(s).CategoryStats(beginner))
	if a := stats.Averages; *a[0].TimeMs != 10_000 || *a[1].TimeMs != 6500 || a[2].TimeMs != nil || *a[0].Efficiency != *stats.ByTime[0].Efficiency {
		t.Errorf("the averages are %+v", a)
	}
	if p := stats.Progress[2]; len(stats.Progress) != 12 || p.Win != 3 || p.TimeMs != 3000 || p.TrendMs != 2000 || p.BestMs != 1000 {
		t.Errorf("the progress is %+v", stats.Progress)
	}
	if stats.Streak != 0 || stats.BestStreak != 12 || *stats.WinRate != 12.0/13 || stats.BySpeed[0].TimeMs != 1000 {
		t.Errorf("the statistics are %+v", stats)
	}
}

func winsOf(times []int) (wins []store.Attempt) {
	for i, ms := range times {
		wins = append(wins, store.Attempt{ID: i + 1, TimeMs: ms})
	}
	return wins
}

func TestTheSpreadHoldsEveryWinInFewBars(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		times := rapid.SliceOf(rapid.IntRange(0, 1<<30)).Draw(t, "times")
		spread := spreadOf(winsOf(times))
		total := spread.Slower
		for _, wins := range spread.Wins {
			total += wins
		}
		if total != len(times) || len(spread.Wins) > maxBars {
			t.Fatalf("the spread is %+v", spread)
		}
	})
}

func TestOneSlowGameDoesNotFlattenTheSpread(t *testing.T) {
	got := spreadOf(winsOf([]int{4000, 4050, 4100, 4250, 4300, 3_600_000}))
	if want := (Spread{FromMs: 4000, StepMs: 100, Wins: []int{2, 1, 1, 1}, Slower: 1}); !reflect.DeepEqual(got, want) {
		t.Errorf("the spread is %+v, want %+v", got, want)
	}
}

func TestALongCareerIsSampledUpToItsLatestWin(t *testing.T) {
	times := slices.Repeat([]int{5000}, 10*maxPoints+3)
	times[0] = 1000
	points := must(New(openStore(t, t.TempDir())).progress(winsOf(times)))
	if end := points[len(points)-1]; len(points) > maxPoints || end.Win != len(times) || end.BestMs != 1000 {
		t.Errorf("%d points end with %+v", len(points), end)
	}
}
