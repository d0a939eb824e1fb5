package store

import (
	"testing"

	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/record"
)

func TestAGameThatWentOnElsewhereIsStoredOnce(t *testing.T) {
	won := winAt(t, 0, 1000, 2000)
	begun, further := won, won
	begun.Events, further.Events = won.Events[:1], won.Events[:2]
	ends := func(s *Store, r record.Record) { must(s.AddGame(r, true)) }
	arrives := func(s *Store, r record.Record) { must(s.AddEntries([]Entry{must(NewEntry(r))})) }
	for _, copies := range [][2]record.Record{{begun, won}, {won, begun}, {begun, further}, {further, begun}} {
		for _, ways := range [][2]func(*Store, record.Record){{ends, arrives}, {arrives, ends}, {arrives, arrives}} {
			s := open(t, t.TempDir())
			ways[0](s, copies[0])
			ways[1](s, copies[1])
			want := 1000 * (max(len(copies[0].Events), len(copies[1].Events)) - 1)
			if games := must(s.List(Query{Sort: "date", Limit: 9})).Games; len(games) != 1 || games[0].TimeMs != want {
				t.Errorf("the history is %+v, want one game of %d ms", games, want)
			}
		}
	}
}

func TestOnlyItsOwnEndTakesAwayTheGameInProgress(t *testing.T) {
	s, won, other := open(t, t.TempDir()), winAt(t, 0, 1000, 2000), win(t, 900)
	begun := won
	begun.Events = won.Events[:1]
	s.SaveProgress(begun, 300)
	must(s.AddEntries([]Entry{must(NewEntry(other)), must(NewEntry(begun))}))
	wantProgress(t, s, begun, 300)
	must(s.AddEntries([]Entry{must(NewEntry(won))}))
	if _, _, found, err := s.Progress(); found || err != nil || !must(s.Ended(begun)) {
		t.Errorf("the game is still in progress (%v)", err)
	}
	if page := must(s.List(Query{Filter: Filter{Result: game.Unfinished}, Sort: "date", Limit: 9})); page.Total != 0 {
		t.Errorf("the history has %+v", page.Games)
	}
}
