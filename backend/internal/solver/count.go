package solver

import (
	"math"
	"sync"

	"minesweeper/backend/internal/board"
)

// A count is a number of layouts: digits × radix^exponent. The digits are
// rounded, but the range is unlimited, and counts are never subtracted. So a
// count is none exactly when no layout contributed to it.
type count struct {
	digits   float64 // 0, or from 1 to about radix
	exponent int
}

const (
	radixBits = 400 // all the layouts of Expert fit in one digit, the fast case
	radix     = 1 << radixBits
)

var one = count{digits: 1}

func (a count) none() bool { return a.digits == 0 }

// atMost allows for rounding, since a count is a whole number.
func (a count) atMost(n int) bool { return a.none() || a.exponent == 0 && a.digits < float64(n)+0.5 }

func (a count) plus(b count) count {
	if a.exponent == b.exponent {
		return count{a.digits + b.digits, a.exponent}
	}
	return a.plusUnaligned(b)
}

func (a count) plusUnaligned(b count) count {
	if a.exponent < b.exponent {
		a, b = b, a
	}
	switch {
	case a.none():
		return b
	case a.exponent == b.exponent+1:
		a.digits += b.digits / radix
	}
	return a
}

func (a count) times(b count) count {
	product := count{a.digits * b.digits, a.exponent + b.exponent}
	for product.digits >= radix { // twice if sums have left both factors above it
		product = count{product.digits / radix, product.exponent + 1}
	}
	return product
}

// over returns a / b, which must not be astronomically large.
func (a count) over(b count) float64 {
	if a.exponent == b.exponent {
		return a.digits / b.digits
	}
	return math.Ldexp(a.digits/b.digits, radixBits*(a.exponent-b.exponent))
}

func countOf(n int) count { return count{digits: float64(n)} }

var factorials = sync.OnceValue(func() []count {
	table := make([]count, board.MaxSide*board.MaxSide+1)
	table[0] = one
	for n := 1; n < len(table); n++ {
		table[n] = table[n-1].times(countOf(n))
	}
	return table
})

// choose returns the number of ways to lay k mines in n cells.
func choose(n, k int) count {
	if k < 0 || k > n {
		return count{}
	}
	table := factorials()
	above, below := table[n], table[k].times(table[n-k])
	ways := count{above.digits / below.digits, above.exponent - below.exponent}
	if ways.digits < 1 && ways.exponent > 0 {
		return count{ways.digits * radix, ways.exponent - 1}
	}
	return ways
}

// boxWays is choose for the sizes of a box.
var boxWays = func() (table [9][9]count) {
	for n := range table {
		table[n][0] = one
		for k := 1; k <= n; k++ {
			table[n][k] = table[n-1][k-1].plus(table[n-1][k])
		}
	}
	return table
}()

// addScaled adds factor × from[i] to each to[i].
func addScaled(to, from []count, factor count) {
	to = to[:len(from)]
	for i, c := range from {
		to[i] = to[i].plus(c.times(factor))
	}
}

// dot returns the sum of a[i] × b[i] over a.
func dot(a, b []count) (sum count) {
	b = b[:len(a)]
	for i, c := range a {
		sum = sum.plus(c.times(b[i]))
	}
	return sum
}
