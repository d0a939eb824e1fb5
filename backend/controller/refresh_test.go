package controller

import (
	"testing"
	"testing/synctest"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/store"
)

// elsewhere changes the data folder as another process does, such as an import.
func (tb *table) elsewhere(change func(other *table)) {
	other := &table{t: tb.t, dir: tb.dir, store: store.Open(tb.dir), seeds: 100}
	other.wait(int(tb.ms.Load()) + 1000)
	tb.must(View{}, tb.store.Flush())
	other.reopen(Options{})
	change(other)
	tb.must(View{}, other.Close())
	tb.must(View{}, other.store.Close())
}

func (tb *table) importSettingsAndAGame() (imported View) {
	tb.elsewhere(func(other *table) {
		other.set(func(s *Settings) { s.Theme = "dark" })
		imported = other.do("open", 4, 4)
	})
	return imported
}

func TestWhatACommandRestoresIsTakenUp(t *testing.T) {
	for name, next := range map[string]func(*table, chan bool){
		"while idle":       func(_ *table, changed chan bool) { <-changed },
		"at a first click": func(tb *table, _ chan bool) { tb.do("open", 0, 0) },
		"after a zoom": func(tb *table, _ chan bool) {
			tb.set(func(s *Settings) { s.CellSize = 40 })
			if tb.restart(); tb.Settings().CellSize != 40 {
				tb.t.Error("the zoom is lost")
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				tb, changed := newTable(t), make(chan bool, 10)
				tb.reopen(Options{Changed: func() { changed <- true }})
				imported := tb.importSettingsAndAGame()
				next(tb, changed)
				if view := tb.do("resume", 0, 0); view.Cells != imported.Cells || tb.Settings().Theme != "dark" {
					t.Errorf("the window has %+v and %+v", view, tb.Settings())
				}
				tb.wantHistory()
			})
		})
	}
}

func TestAGameInProgressThatAnotherDisplacesGoesToTheHistory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t)
		mine := tb.do("open", 0, 0)
		tb.importSettingsAndAGame() // before the first tick
		tb.restart()
		if tb.wantHistory(game.Unfinished); tb.do("resume", 0, 0).Cells != mine.Cells {
			t.Error("the window's own game is lost")
		}
	})
}

func TestAPausedGameGivesWayToItsCopyThatWentFurther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t)
		tb.must(tb.NewGame(board.Intermediate))
		tb.do("open", 4, 4)
		tb.do("pause", 0, 0)
		tb.elsewhere(func(other *table) {
			other.do("resume", 0, 0)
			other.wait(30_000)
			other.do("move", 0, 0)
		})
		if tb.must(View{}, tb.Reload()); tb.View().ElapsedMs != 30_000 {
			t.Errorf("the window has %+v", tb.View())
		}
		tb.elsewhere(func(other *table) {
			other.do("resume", 0, 0)
			other.openAll(false)
		})
		if tb.restart(); tb.View().Phase != Ready || *tb.View().BestMs != 30_000 {
			t.Errorf("the window has %+v", tb.View())
		}
		tb.wantHistory(game.Won)
	})
}
