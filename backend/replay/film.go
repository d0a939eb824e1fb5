package replay

import (
	"context"
	"slices"
	"sort"

	"minesweeper/backend/internal/record"
)

// checkpointEvery bounds the events that one seek plays. The longest record on
// the largest board then keeps 16 MB of checkpoints.
const checkpointEvery = 8192

// A Film is a record that can be wound to any moment at once. It never changes,
// so any number of goroutines may read it.
type Film struct {
	record      record.Record
	checkpoints []*record.Playback // the game after 0, checkpointEvery, … events
	times       []int              // the clock at each event, up to the one that ends the game
	moves       []int              // the moments at which the board has just changed

	watched context.Context
	retire  context.CancelFunc
}

func newFilm(r record.Record) *Film {
	f := &Film{record: r}
	p := r.Start()
	f.checkpoints = append(f.checkpoints, p.Clone())
	clock := 0
	for _, e := range r.Events {
		if p.Game.Over() {
			break
		}
		effect := p.Apply(e)
		clock = max(clock, p.Elapsed()) // a recording's clock may jump back
		f.times = append(f.times, clock)
		if len(effect.Changed) > 0 {
			f.moves = append(f.moves, f.end())
		}
		if f.end()%checkpointEvery == 0 {
			f.checkpoints = append(f.checkpoints, p.Clone())
		}
	}
	return f
}

// copy returns the same film with a Context of its own.
func (f *Film) copy() *Film {
	film := *f
	film.watched, film.retire = context.WithCancel(context.Background())
	return &film
}

// Record returns the game on the film.
func (f *Film) Record() record.Record { return f.record }

// Context is done once the Viewer has closed the film.
func (f *Film) Context() context.Context { return f.watched }

// PlayTo returns the game at the nearest moment that the film has.
func (f *Film) PlayTo(moment int) *record.Playback {
	moment = f.nearest(moment)
	checkpoint := moment / checkpointEvery
	p := f.checkpoints[checkpoint].Clone()
	for _, e := range f.record.Events[checkpoint*checkpointEvery : moment] {
		p.Apply(e)
	}
	return p
}

func (f *Film) end() int { return len(f.times) }

func (f *Film) nearest(moment int) int { return min(max(moment, 0), f.end()) }

func (f *Film) timeAt(moment int) int {
	if moment == 0 {
		return 0
	}
	return f.times[moment-1]
}

// momentAt returns the last moment whose clock reads at most timeMs.
func (f *Film) momentAt(timeMs int) int {
	return sort.Search(f.end(), func(i int) bool { return f.times[i] > timeMs })
}

// movesBy returns how many moves have been made by a moment.
func (f *Film) movesBy(moment int) int {
	made, justMade := slices.BinarySearch(f.moves, moment)
	if justMade {
		made++
	}
	return made
}

// afterMove returns the moment just after the nth move, counted from 1. Before
// the first move lies the start of the film, and past the last its end.
func (f *Film) afterMove(n int) int {
	switch {
	case n < 1:
		return 0
	case n > len(f.moves):
		return f.end()
	}
	return f.moves[n-1]
}
