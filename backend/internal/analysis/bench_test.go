package analysis

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minesweeper/backend/internal/board"
)

// expertPositions plays seeded games to the end, a round of safe cells at a time, with
// a safe cell for nothing in place of a guess that would lose.
func expertPositions(b *testing.B, games int) (all []board.Position) {
	rng := rand.New(rand.NewPCG(11, 0))
	for range games {
		cells := make([]board.Cell, board.Expert.Area())
		for i, c := range rng.Perm(len(cells)) {
			cells[i] = board.Cell(c)
		}
		layout, safe := must(board.NewLayout(board.Expert.Size, cells[:board.Expert.Mines])), cells[board.Expert.Mines:]
		for p := board.HiddenPosition(board.Expert); len(safe) > 0; {
			all = append(all, p.Clone())
			a := must(Of(b.Context(), p))
			next := a.Safe
			if len(next) == 0 {
				next = []board.Cell{must(a.Hint(b.Context())).Cell}
			}
			if layout.IsMine(next[0]) {
				next = safe[:1]
			}
			for _, c := range next {
				p.Cells[c] = layout.Face(c)
			}
			safe = slices.DeleteFunc(safe, func(c board.Cell) bool { return p.Cells[c].IsOpen() })
		}
	}
	return all
}

// BenchmarkEditToAnswer times what follows an edit on Expert, and apart from it the
// three guesses. Each position counts with the best of its runs.
func BenchmarkEditToAnswer(b *testing.B) {
	positions := expertPositions(b, 50)
	for _, kind := range []struct {
		name     string
		premises Premises
	}{{"counted", Premises{}}, {"uncounted", Premises{MinesUnknown: true}}, {"cut", Premises{Cut: Edges{true, true, true, true}}}} {
		var answers, guesses []func()
		for _, p := range positions {
			answers = append(answers, func() {
				a := must(Given(b.Context(), p, kind.premises))
				a.Odds()
				must(a.Hint(b.Context())).In(english)
			})
			if a := must(Given(b.Context(), p, kind.premises)); len(a.Safe) == 0 {
				guesses = append(guesses, func() { must(a.Guesses(b.Context())) })
			}
		}
		b.Run(kind.name+"/answer", func(b *testing.B) { timeEach(b, answers) })
		b.Run(kind.name+"/guesses", func(b *testing.B) { timeEach(b, guesses) })
	}
}

func timeEach(b *testing.B, jobs []func()) {
	times := slices.Repeat([]time.Duration{time.Hour}, len(jobs))
	for b.Loop() {
		for i, job := range jobs {
			start := time.Now()
			job()
			times[i] = min(times[i], time.Since(start))
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(len(times)), "positions")
	for name, i := range map[string]int{"median-ms": len(times) / 2, "p99-ms": len(times) * 99 / 100, "worst-ms": len(times) - 1} {
		b.ReportMetric(times[i].Seconds()*1000, name)
	}
}
