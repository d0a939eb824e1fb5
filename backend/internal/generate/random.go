package generate

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"minesweeper/backend/internal/board"
)

// dice are the only source of chance. PCG's output is specified, but the way
// rand.Rand bounds it is not, so a seed would not be sure to keep its board.
type dice struct{ source *rand.PCG }

func newDice(seed uint64) dice {
	const stream = 0x6d696e6573 // any constant: changing it changes every seed's board
	return dice{rand.NewPCG(seed, stream)}
}

// below returns each of 0 to n-1 with equal chance, by Lemire's method.
func (d dice) below(n int) int {
	bound := uint64(n)
	for {
		high, low := bits.Mul64(d.source.Uint64(), bound)
		if low >= bound || low >= -bound%bound {
			return int(high)
		}
	}
}

// choose moves n of the items, each set of n with equal chance, to the front and returns them.
func choose[T any](d dice, items []T, n int) []T {
	for i := range n {
		j := i + d.below(len(items)-i)
		items[i], items[j] = items[j], items[i]
	}
	return items[:n]
}

// takeAny removes one of the items at random and returns it.
func takeAny[T any](d dice, items *[]T) T {
	item := choose(d, *items, 1)[0]
	*items = (*items)[1:]
	return item
}

// mineSites lists the cells that the first-click rule leaves free to hold a mine.
func mineSites(setup board.Setup, start board.Cell) []board.Cell {
	spared := []board.Cell{start}
	if setup.Effective().FirstClick == board.FirstArea {
		area := slices.AppendSeq(spared, setup.Neighbours(start))
		if setup.Mines <= setup.Area()-len(area) {
			spared = area
		}
	}
	sites := make([]board.Cell, 0, setup.Area())
	for c := range board.Cell(setup.Area()) {
		if !slices.Contains(spared, c) {
			sites = append(sites, c)
		}
	}
	return sites
}
