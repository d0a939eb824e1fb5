package proof

import "sync"

// A memory holds what a search allocates. A review makes hundreds of searches,
// and reusing their memory halves its time. A Proof never points into one.
type memory struct {
	patches    arena[patch]
	clues      arena[clue]
	cluePtrs   arena[*clue]
	facts      arena[fact]
	factPtrs   arena[*fact]
	claims     arena[claim]
	deductions arena[deduction]
	reasons    arena[*deduction]
}

var memories = sync.Pool{New: func() any { return new(memory) }}

func borrowMemory() *memory {
	m, _ := memories.Get().(*memory)
	return m
}

func (m *memory) giveBack() {
	for _, a := range []interface{ reset() }{
		&m.patches, &m.clues, &m.cluePtrs, &m.facts, &m.factPtrs, &m.claims, &m.deductions, &m.reasons,
	} {
		a.reset()
	}
	memories.Put(m)
}

// steps measures the work of the searches by what they took, in the solver's steps.
func (m *memory) steps() int {
	const perCell, perClue, perDeduction = 50, 200, 1500
	return perCell*m.patches.taken + perClue*m.clues.taken + perDeduction*m.deductions.taken
}

// An arena hands out zeroed values from one block, until it needs a larger one.
type arena[T any] struct {
	block []T
	taken int
}

func (a *arena[T]) take(n int) []T {
	if len(a.block)+n > cap(a.block) {
		a.block = make([]T, 0, max(2*cap(a.block), n))
	}
	start := len(a.block)
	a.taken += n
	a.block = a.block[:start+n]
	return a.block[start : start+n : start+n]
}

// room returns an empty slice that can grow to n values without allocating.
func (a *arena[T]) room(n int) []T { return a.take(n)[:0] }

func (a *arena[T]) one() *T { return &a.take(1)[0] }

func (a *arena[T]) reset() {
	clear(a.block)
	a.block, a.taken = a.block[:0], 0
}
