package analysis

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/solver/solvertest"
)

// A sample is a small position with its premises, and the truth about it by brute force.
type sample struct {
	board.Position
	premises Premises

	framed  board.Position // with a border all round, hidden where the board goes on
	layouts []solvertest.Layout
}

func (s sample) String() string {
	return fmt.Sprintf("%d mines, %+v\n%s", s.Mines, s.premises, strings.Join(s.Rows(), "\n"))
}

// samples cuts n positions out of random boards. A third of them keep their mine count.
func samples(n int) (all []sample) {
	rng := rand.New(rand.NewPCG(11, uint64(n)))
	for len(all) < n {
		s := sample{premises: Premises{MinesUnknown: len(all)%3 == 1}}
		if cut := func() bool { return rng.IntN(3) == 0 }; len(all)%3 == 2 {
			s.premises.Cut = Edges{cut(), cut(), cut(), cut()}
		}
		if s.deal(rng) <= 12 {
			if s.layouts = solvertest.LayoutsOfAnyCount(s.framed); s.premises.Counted() {
				s.layouts = solvertest.Layouts(s.framed)
			}
			all = append(all, s)
		}
	}
	return all
}

func (s *sample) deal(rng *rand.Rand) (hidden int) {
	size := board.Size{Width: 2 + rng.IntN(4), Height: 1 + rng.IntN(4)}
	s.framed = board.HiddenPosition(board.Level{Size: board.Size{Width: size.Width + 2, Height: size.Height + 2}})
	mines, cut := make(solvertest.Layout, s.framed.Area()), s.premises.Cut
	for c := range board.Cell(len(mines)) {
		row, col := s.framed.RowCol(c)
		if row == 0 && !cut.Top || col == 0 && !cut.Left || row > size.Height && !cut.Bottom || col > size.Width && !cut.Right {
			s.framed.Cells[c] = board.Blank
		} else if mines[c] = rng.IntN(4) == 0; mines[c] {
			s.framed.Mines++
		}
	}
	s.Position = board.HiddenPosition(board.Level{Size: size, Mines: s.framed.Mines})
	for c := range board.Cell(size.Area()) {
		switch at, choice := s.inFrame(c), rng.IntN(20); {
		case choice < 2:
			s.Cells[c] = board.Flag
		case choice < 3 && !mines[at]:
			s.Cells[c] = board.Blank
		case choice < 13 && !mines[at]:
			s.Cells[c] = board.State(mines.Number(s.framed.Size, at))
		}
		s.framed.Cells[s.inFrame(c)] = s.Cells[c]
	}
	return len(slices.DeleteFunc(slices.Clone(s.framed.Cells), board.State.IsOpen))
}

func (s sample) inFrame(c board.Cell) board.Cell {
	row, col := s.RowCol(c)
	return s.framed.At(row+1, col+1)
}

// where keeps the layouts in which some cells are mines, or are safe.
func (s sample) where(mine bool, cells ...board.Cell) sample {
	s.layouts = slices.DeleteFunc(slices.Clone(s.layouts), func(l solvertest.Layout) bool {
		return slices.ContainsFunc(cells, func(c board.Cell) bool { return l[s.inFrame(c)] != mine })
	})
	return s
}

// weight is in proportion to the chance of the layouts, if each cell is a mine one time in five.
func (s sample) weight() (sum float64) {
	for _, l := range s.layouts {
		weight := 1.0
		for _, mine := range l {
			if mine {
				weight /= 4
			}
		}
		sum += weight
	}
	return sum
}

// certain lists the hidden cells that are mines in every layout, or in none.
func (s sample) certain(mine bool) (cells []board.Cell) {
	for c := range board.Cell(s.Area()) {
		if !s.Cells[c].IsOpen() && len(s.where(!mine, c).layouts) == 0 {
			cells = append(cells, c)
		}
	}
	return cells
}

// progress is the chance that opening a cell proves another safe.
func (s sample) progress(c board.Cell) (chance float64) {
	for number := range 9 {
		shown := s.where(false, c)
		shown.layouts = slices.DeleteFunc(shown.layouts, func(l solvertest.Layout) bool { return l.Number(s.framed.Size, s.inFrame(c)) != number })
		if len(shown.certain(false)) > 1 {
			chance += shown.weight() / s.weight()
		}
	}
	return chance
}

// isSealed reports whether the uncertain cells that are joined to c, by touching or by
// a number, are all shown and always hold the same number of mines.
func (s sample) isSealed(c board.Cell) bool {
	group := []board.Cell{s.inFrame(c)}
	uncertain := func(at board.Cell) bool {
		return slices.ContainsFunc(s.layouts, func(l solvertest.Layout) bool { return l[at] != s.layouts[0][at] })
	}
	for i := 0; i < len(group); i++ {
		for n := range s.framed.Neighbours(group[i]) {
			joined := uncertain(n) || s.framed.Cells[n].IsClue() && uncertain(group[i])
			if joined && !slices.Contains(group, n) {
				group = append(group, n)
			}
		}
	}
	totals := map[int]bool{}
	for _, l := range s.layouts {
		totals[len(slices.DeleteFunc(slices.Clone(group), func(at board.Cell) bool { return !l[at] }))] = true
	}
	return len(totals) == 1 && !slices.ContainsFunc(group, board.Window{Size: s.Size, Whole: s.framed.Size, Top: 1, Left: 1}.Hides)
}

func (s sample) minesHaveTwins(c board.Cell) bool {
	return !slices.ContainsFunc(s.where(true, c).layouts, func(l solvertest.Layout) bool { return !s.hasTwin(l, c) })
}

// hasTwin reports whether some other layout differs from l at c, and gives the same
// number to every cell that is safe in both.
func (s sample) hasTwin(l solvertest.Layout, c board.Cell) bool {
	return slices.ContainsFunc(s.where(!l[s.inFrame(c)], c).layouts, func(twin solvertest.Layout) bool {
		for at := range board.Cell(len(l)) {
			if s.framed.Cells[at] != board.Blank && !l[at] && !twin[at] && l.Number(s.framed.Size, at) != twin.Number(s.framed.Size, at) {
				return false
			}
		}
		return true
	})
}

func (s sample) analyse(t testing.TB) Analysis {
	t.Helper()
	return must(Given(t.Context(), s.Position, s.premises))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
