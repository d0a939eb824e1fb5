package proof

import (
	"slices"
	"strings"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

// A Pattern is the name that players know a deduction by. Its values are stored,
// so they never change.
type Pattern string

// The patterns. A reduced one appears once the mines that single numbers prove
// are taken off the numbers.
const (
	Fill                Pattern = "fill"  // a number with as many hidden cells as mines
	Clear               Pattern = "clear" // a number that has all its mines
	OneOne              Pattern = "1-1"
	OneTwo              Pattern = "1-2"
	OneTwoOne           Pattern = "1-2-1"
	OneTwoTwoOne        Pattern = "1-2-2-1"
	ReducedOneOne       Pattern = "reduced-1-1"
	ReducedOneTwo       Pattern = "reduced-1-2"
	ReducedOneTwoOne    Pattern = "reduced-1-2-1"
	ReducedOneTwoTwoOne Pattern = "reduced-1-2-2-1"
	OtherPair           Pattern = "pair"
	MineCounting        Pattern = "counting"
	LongerChain         Pattern = "chain" // several pairs, or three numbers at once
)

// Patterns lists every pattern, in the order in which to learn them.
func Patterns() []Pattern {
	return []Pattern{
		Fill, Clear, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne,
		ReducedOneOne, ReducedOneTwo, ReducedOneTwoOne, ReducedOneTwoTwoOne,
		OtherPair, MineCounting, LongerChain,
	}
}

// Name returns the pattern's title.
func (p Pattern) Name() i18n.Message { return i18n.New("pattern." + string(p)) }

// Lesson returns a sentence or two that teach the pattern.
func (p Pattern) Lesson() i18n.Message { return i18n.New("pattern.lesson-" + string(p)) }

// digits returns "1-2" for both the plain and the reduced 1-2, and so on.
func (p Pattern) digits() (digits string, reduced bool) {
	return strings.CutPrefix(string(p), "reduced-")
}

// pattern names a chain. For a shape of 1s and 2s, it also returns their cells.
func (s *search) pattern(chain []*link) (Pattern, []board.Cell) {
	pairs := slices.DeleteFunc(slices.Clone(chain), func(l *link) bool { return !l.isPair() })
	switch last := chain[len(chain)-1]; {
	case last.usesMineCount():
		return MineCounting, nil
	case len(pairs) > 1 || logicOf(chain) == board.Full:
		return LongerChain, nil
	case len(pairs) == 1:
		return s.pairPattern(s.clueAt[pairs[0].light.cell], s.clueAt[pairs[0].heavy.cell])
	case last.forMines:
		return Fill, nil
	default:
		return Clear, nil
	}
}

func (s *search) pairPattern(light, heavy *clue) (Pattern, []board.Cell) {
	if light.lacks() == 1 && heavy.lacks() == 1 {
		return plainOrReduced(OneOne, ReducedOneOne, light, heavy)
	}
	if light.lacks() != 1 || heavy.lacks() != 2 {
		return OtherPair, nil
	}
	wall := s.alongWall(light, heavy)
	switch {
	case len(wall) >= 3 && wall[2].lacks() == 1:
		return plainOrReduced(OneTwoOne, ReducedOneTwoOne, wall[:3]...)
	case len(wall) == 4 && wall[2].lacks() == 2 && wall[3].lacks() == 1:
		return plainOrReduced(OneTwoTwoOne, ReducedOneTwoTwoOne, wall...)
	default:
		return plainOrReduced(OneTwo, ReducedOneTwo, light, heavy)
	}
}

func plainOrReduced(plain, reduced Pattern, clues ...*clue) (pattern Pattern, cells []board.Cell) {
	pattern = plain
	for _, c := range clues {
		if cells = append(cells, c.cell); c.mines != 0 {
			pattern = reduced
		}
	}
	return pattern, inReadingOrder(cells)
}

// alongWall returns up to four clues in a line that starts with first and second,
// in which each 2 faces a flat wall of three unsettled cells.
func (s *search) alongWall(first, second *clue) []*clue {
	down, right := second.row-first.row, second.col-first.col
	if down*down+right*right != 1 {
		return nil
	}
	for _, side := range []int{-1, 1} {
		wall := patchAround(0, 0) & patchAround(2*side*right, 2*side*down)
		if second.unsettled() != wall {
			continue
		}
		line := []*clue{first, second}
		for row, col := second.row+down, second.col+right; len(line) < 4 && s.Contains(row, col); row, col = row+down, col+right {
			next := s.clueAt[s.At(row, col)]
			if next == nil || len(line) == 2 && next.lacks() == 2 && next.unsettled() != wall {
				break
			}
			line = append(line, next)
		}
		return line
	}
	return nil
}
