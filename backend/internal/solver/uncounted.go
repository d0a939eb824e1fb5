package solver

import "math"

// Uncounted stands for the Mines of a position whose total is not known. Then only
// the numbers prove anything, and the risks are those of AssumedDensity.
const Uncounted = math.MinInt

// AssumedDensity is the chance that a cell of an Uncounted position holds a mine,
// before any number is read. It is about that of Expert.
const AssumedDensity = 1.0 / (safePerMine + 1)

const safePerMine = 4

// weighByDensity stands in for the ways to lay the interior, for each number of mines
// in the regions. Each safe cell makes a layout count safePerMine times as much, which
// keeps the counts whole numbers.
func (e *engine) weighByDensity(root total) {
	interior := e.frontier.interior
	fewestSafe := e.mines - interior - root.least - (len(root.onward) - 1)
	weight := power(safePerMine+1, interior).times(power(safePerMine, fewestSafe))
	for i := len(root.onward) - 1; i >= 0; i-- {
		root.onward[i], weight = weight, weight.times(countOf(safePerMine))
	}
}

func power(base, exponent int) count {
	result := one
	for square := countOf(base); exponent > 0; square, exponent = square.times(square), exponent/2 {
		if exponent%2 == 1 {
			result = result.times(square)
		}
	}
	return result
}
