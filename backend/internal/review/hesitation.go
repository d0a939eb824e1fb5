package review

import (
	"cmp"
	"context"
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/solver"
)

// A wait is a hesitation if it is long both for this player and for anyone.
const (
	hesitationFactor = 4 // times the game's median wait
	hesitationMinMs  = 1000
	maxHesitations   = 5
)

// A Hesitation is a long wait between two moves.
type Hesitation struct {
	Event      int // the index of the move that ended it, so PlayTo(Event) is what the player saw
	TimeMs     int // when it began
	DurationMs int
	Proof      *proof.Proof // the simplest proof of a safe cell, or nil if none was found
	WrongFlags []board.Cell // the cell of Proof, if it carries a flag
	Stuck      bool         // it is certain that no cell was provably safe
}

// A wait is the time before a move that changed the board, flags included.
type wait struct {
	Hesitation
	cell         board.Cell
	opens, flags bool // neither, for a mark that is taken off
}

func waitsOf(r record.Record) []wait {
	var waits []wait
	p, since := r.Start(), 0
	for i, e := range r.Events {
		effect := p.Apply(e)
		if len(effect.Changed) == 0 {
			continue
		}
		now := max(p.Elapsed(), since)
		waits = append(waits, wait{
			Hesitation: Hesitation{Event: i, TimeMs: since, DurationMs: now - since},
			cell:       effect.Cell,
			opens:      effect.Opened(),
			flags:      p.Game.Position().Cells[effect.Cell] == board.Flag,
		})
		since = now
	}
	return waits
}

func hesitationThreshold(waits []wait) int {
	var durations []int
	for _, w := range waits {
		if w.DurationMs > 0 { // moves before the clock starts say nothing of the player's pace
			durations = append(durations, w.DurationMs)
		}
	}
	if len(durations) == 0 {
		return hesitationMinMs
	}
	slices.Sort(durations)
	return max(hesitationFactor*durations[(len(durations)-1)/2], hesitationMinMs)
}

func longestHesitations(waits []wait, threshold int) []Hesitation {
	long := []Hesitation{}
	for _, w := range waits {
		if w.DurationMs >= threshold {
			long = append(long, w.Hesitation)
		}
	}
	slices.SortStableFunc(long, func(a, b Hesitation) int { return cmp.Compare(b.DurationMs, a.DurationMs) })
	long = long[:min(len(long), maxHesitations)]
	slices.SortFunc(long, func(a, b Hesitation) int { return cmp.Compare(a.Event, b.Event) })
	return long
}

// explainHesitations finds what the player could have seen during each hesitation.
func (review Review) explainHesitations(ctx context.Context, r record.Record) error {
	p, played := r.Start(), 0
	for i := range review.Hesitations {
		h := &review.Hesitations[i]
		for ; played < h.Event; played++ {
			p.Apply(r.Events[played])
		}
		a, err := solver.Solve(ctx, p.Game.Position())
		if err != nil {
			return err
		}
		next, _ := p.Peek(r.Events[h.Event])
		h.Stuck = a.Exact && len(a.Safe) == 0
		if h.Proof, err = simplestProof(ctx, p.Game.Position(), a.Safe, next.Cell); err != nil {
			return err
		}
		h.WrongFlags = disprovedFlags(p.Game.Position(), h.Proof)
	}
	return nil
}
