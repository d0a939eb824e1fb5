package store

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
)

// winAt returns a win with one move at each of the times.
func winAt(t testing.TB, times ...int) record.Record {
	r := win(t, 0)
	r.Layout, r.Events = boardtest.Layout(t, strings.Repeat(".", len(times))+"* "+strings.Repeat("*", len(times)+1)), nil
	for col, ms := range times {
		r.Events = append(r.Events, input.At(input.Open, ms, 0, col))
	}
	return r
}

// paced returns the times of n moves, gap apart, after those before.
func paced(before []int, n, gap int) []int {
	for range n {
		before = append(before, before[len(before)-1]+gap)
	}
	return before
}

func TestAWinFasterThanHandsSetsNoRecord(t *testing.T) {
	for name, c := range map[string]struct {
		times  []int
		unreal bool
	}{
		"one click":                {[]int{0}, false},
		"two fingers at once":      {[]int{0, 10}, false},
		"15 moves a second":        {paced([]int{0}, 100, 66), false},
		"five clicks in a stall":   {paced(paced(paced([]int{0}, 20, 200), 5, 0), 20, 200), false},
		"two clicks in no time":    {[]int{0, 0}, true},
		"six clicks in 0.1 s":      {paced([]int{0}, 5, 20), true},
		"30 moves a second":        {paced([]int{0}, 100, 33), true},
		"a clock that stops":       {paced(paced([]int{0}, 50, 500), 20, 0), true},
		"a clock that starts late": {paced(paced([]int{0}, 20, 0), 50, 500), true},
		"a clock that turns back":  {[]int{0, 1000, 900}, true},
	} {
		s := open(t, t.TempDir())
		check(t, s.SetOwnName("Kim", true))
		added := must(s.AddGame(imported(winAt(t, c.times...), "Kim"), false))
		g := must(s.Summaries([]int{added.ID}))[added.ID]
		if g.Result != game.Won || g.Assisted || g.UnrealTime != c.unreal || g.Counts == c.unreal || (len(must(s.BestTimes())) == 0) != c.unreal {
			t.Errorf("%s: %+v", name, g)
		}
	}
}

func TestALossCountsHoweverFastItWas(t *testing.T) {
	s, r := open(t, t.TempDir()), win(t, 0)
	r.Events[1] = input.At(input.Open, 0, 0, 2)
	must(s.AddGame(r, false))
	if g := must(s.Summaries([]int{1}))[1]; g.Result != game.Lost || !g.Counts {
		t.Errorf("got %+v", g)
	}
}

func TestNoPublicReplayIsTakenForUnreal(t *testing.T) {
	folder, wins := boardtest.PublicData(t, "replays"), 0
	for _, entry := range must(os.ReadDir(folder)) {
		if file, err := format.Open(filepath.Join(folder, entry.Name()), nil); err == nil && file.Kind == format.Replay {
			g := must(NewEntry(file.Record)).Summary()
			if g.UnrealTime {
				t.Errorf("%s: %+v", entry.Name(), g)
			}
			if g.Result == game.Won {
				wins++
			}
		}
	}
	if wins == 0 {
		t.Error("no win was read")
	}
}

func TestUnrealTimesOfSchema2LoseTheirRecordsForGood(t *testing.T) {
	dir := t.TempDir()
	db := must(sql.Open("sqlite", filepath.Join(dir, FileName)))
	for _, name := range migrationNames()[:2] {
		must(db.Exec(string(must(migrations.ReadFile(name)))))
	}
	must(db.Exec("PRAGMA user_version = 2; INSERT INTO own_names VALUES ('Kim')"))
	for i, r := range []record.Record{imported(win(t, 0), "Kim"), win(t, 2), imported(win(t, 51_000), "Kim")} {
		must(db.Exec(`INSERT INTO games VALUES (?1, x'', 0, 4, 2, 3, 'classic', '', 'won', 0, ?2 != '', ?2, 1, ?3, 2, 2, 2, NULL, 1);
			INSERT INTO records VALUES (?1, ?4)`, i+1, r.Origin.Player, r.Events[1].Time, must(r.MarshalBinary())))
	}
	check(t, db.Close())

	s := open(t, dir)
	check(t, s.SetOwnName("Kim", false))
	check(t, s.SetOwnName("Kim", true))
	ms := *must(s.BestTimes()).Of(board.DefaultSetup(win(t, 0).Layout.Level))
	if all, counted, err := s.Tallies(); ms != 51_000 || all.Games != 3 || counted[0].Games != 1 {
		t.Errorf("the best time is %d, of %+v and %+v (%v)", ms, all, counted, err)
	}
}
