package controller

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
)

// execute runs a statement on the file, as another program, whose connection it returns.
func (tb *table) execute(statement string) *sql.DB {
	tb.t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(tb.dir, store.FileName)+"?_pragma=busy_timeout(10000)")
	tb.must(View{}, err)
	tb.t.Cleanup(func() { _ = db.Close() })
	db.SetMaxOpenConns(1)
	_, err = db.Exec(statement)
	tb.must(View{}, err)
	return db
}

func (tb *table) lockFile() (unlock func()) {
	db := tb.execute("BEGIN IMMEDIATE")
	return func() { tb.must(View{}, db.Close()) }
}

// restart quits, and starts again.
func (tb *table) restart() {
	tb.t.Helper()
	tb.must(View{}, errors.Join(tb.Close(), tb.store.Close()))
	tb.store = store.Open(tb.dir)
	tb.reopen(Options{})
}

func (tb *table) wantHistory(want ...game.Result) {
	tb.t.Helper()
	page, err := tb.store.List(store.Query{Sort: "date", Limit: 100})
	tb.must(View{}, err)
	var got []game.Result
	for _, g := range page.Games {
		got = append(got, g.Result)
	}
	if !reflect.DeepEqual(got, want) {
		tb.t.Fatalf("the history is %v, want %v", got, want)
	}
}

func (tb *table) leftovers() []string {
	names, _ := filepath.Glob(filepath.Join(tb.dir, "unsaved-*"))
	return names
}

// playEverything does each thing that saves, and leaves a game in progress.
func (tb *table) playEverything() (won, left View) {
	tb.must(tb.NewGame(board.Intermediate))
	tb.do("open", 4, 4)
	tb.wait(1000)
	tb.must(tb.NewGame(board.Intermediate))
	tb.do("open", 4, 4)
	tb.wait(60_000)
	won = tb.openAll(false)
	tb.set(func(s *Settings) { s.CellSize = 40 })
	tb.must(tb.NewGame(board.Intermediate))
	tb.do("open", 4, 4)
	tb.do("pause", 0, 0)
	tb.do("resume", 0, 0)
	_, left, err := tb.Hint(tb.t.Context())
	return won, tb.must(left, err)
}

// In a synctest bubble the clock moves only when the test sleeps, or a call does.
func TestWhileTheFileIsLockedPlayGoesOnAndSavingCatchesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t)
		notices := make(chan store.Notice, 10)
		tb.store.Listen(func(n store.Notice) { notices <- n })
		unlock, start := tb.lockFile(), time.Now()
		won, _ := tb.playEverything()
		if o := won.Outcome; time.Since(start) > 0 || o.GameID != 0 || !o.PersonalBest || *won.BestMs != 60_000 {
			t.Errorf("after a wait of %v, the outcome is %+v", time.Since(start), o)
		}
		delayed := <-notices
		time.Sleep(3 * time.Second)
		unlock()
		if over := <-notices; !errors.Is(delayed.Trouble, i18n.New("store.delayed")) || delayed.Over || !over.Over {
			t.Errorf("the player was told %v, and then %v", delayed, over)
		}
		if tb.wantHistory(game.Unfinished, game.Won); len(tb.leftovers()) > 0 {
			t.Errorf("left over: %v", tb.leftovers())
		}
	})
}

func TestQuittingWhileTheFileIsLockedLosesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t)
		unlock := tb.lockFile()
		_, left := tb.playEverything()
		for _, between := range []func(){func() {}, unlock, func() {}} {
			between()
			tb.restart()
			if view := tb.do("resume", 0, 0); view.Cells != left.Cells || !view.Assisted || *view.BestMs != 60_000 || tb.Settings().CellSize != 40 {
				t.Fatalf("restarted on %+v with %+v", view, tb.Settings())
			}
		}
		if tb.wantHistory(game.Unfinished, game.Won); len(tb.leftovers()) > 0 {
			t.Errorf("left over: %v", tb.leftovers())
		}
	})
}

func TestLeftoversThatWereStoredAlreadyAreNotStoredTwice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t)
		unlock := tb.lockFile()
		tb.playEverything()
		name := tb.leftovers()[0]
		kept, err := os.ReadFile(name)
		unlock()
		tb.must(View{}, errors.Join(err, tb.store.Flush(), os.WriteFile(name, kept, 0o600))) // as if it died before deleting them
		tb.restart()
		tb.wantHistory(game.Unfinished, game.Won)
	})
}

func TestAGameThatTheStoreRefusesIsToldOnceAndGetsItsIDLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb, changed := newTable(t), make(chan bool, 10)
		tb.reopen(Options{Changed: func() { changed <- true }})
		tb.execute("CREATE TRIGGER refuse BEFORE INSERT ON games BEGIN SELECT raise(ABORT, 'no room'); END")
		tb.lay("..*. ..*.")
		tb.do("open", 0, 0)
		view, first := tb.Input(t.Context(), tb.InputNow("open", 0, 2))
		time.Sleep(3 * time.Second)
		if _, second := tb.Tick(); first == nil || !strings.Contains(first.Error(), "no room") || second != nil || view.Outcome.GameID != 0 {
			t.Errorf("errors %v, %v and %+v", first, second, view.Outcome)
		}
		tb.execute("DROP TRIGGER refuse")
		if <-changed; tb.stored(tb.View().Outcome.GameID).Result != game.Lost {
			t.Errorf("the outcome is %+v", tb.View().Outcome)
		}
	})
}

func TestAStalledStoreHoldsUpNoCallForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb, stall := newTable(t), make(chan bool)
		tb.mu.Lock()
		start := time.Now()
		tb.briefly(func() { <-stall })
		tb.mu.Unlock()
		if close(stall); time.Since(start) != grace {
			t.Errorf("the wait was %v", time.Since(start))
		}
	})
}

func TestAGameIsInTheHistoryTheMomentItIsPutAway(t *testing.T) {
	tb := newTable(t)
	tb.do("open", 4, 4)
	tb.must(tb.NewGame(board.Beginner))
	tb.wantHistory(game.Unfinished)
}
