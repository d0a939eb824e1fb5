package screenshot

import (
	"context"
	"errors"
	"math"
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/solver"
)

const (
	leastChance = 0.004 // of a name that is worth trying
	clashCost   = 4     // a clash is as unlikely as a name whose chance is e to the minus this
	mostTrials  = 100
	solverSteps = 2_000_000
)

// settle renames the looks whose shape left a doubt, if that makes the numbers agree.
func (s *sheet) settle() {
	clashes, trials := len(s.clashes()), 0
	for _, l := range s.looks {
		best := l.odds.Best()
		cost := func(state board.State, clashes int) float64 {
			return float64(clashCost*clashes) - math.Log(float64(l.odds[state]))
		}
		for state := board.State(1); state <= board.Flag && clashes > 0 && trials < mostTrials; state++ {
			if state == best || state == board.Hidden || l.odds[state] < leastChance {
				continue
			}
			trials++
			s.name(l, state)
			if now := len(s.clashes()); cost(state, now) < cost(best, clashes) {
				best, clashes = state, now
			}
			s.name(l, best)
		}
	}
}

// clashes returns the numbers that cannot be right, by reasoning from one number at a time.
// A zero beside a covered cell is one of them, since programs open all that a zero touches.
func (s *sheet) clashes() (clashing []board.Cell) {
	isMine := make(map[board.Cell]bool) // has only the covered cells that are decided
	queue := s.cellsWhere(board.State.IsClue)
	failed := make([]bool, s.Area())
	for i := 0; i < len(queue); i++ {
		c := queue[i]
		needed, undecided := s.needs(c, isMine)
		switch {
		case failed[c]:
		case needed < 0 || needed > len(undecided) || s.Cells[c] == 0 && s.coveredAround(c) > 0:
			failed[c] = true
			clashing = append(clashing, c)
		case needed == 0 || needed == len(undecided):
			for _, n := range undecided {
				isMine[n] = needed > 0
				queue = slices.AppendSeq(queue, s.Neighbours(n))
			}
		}
	}
	return clashing
}

// needs returns how many mines a cell's number still lacks, and where they could be.
func (s *sheet) needs(c board.Cell, isMine map[board.Cell]bool) (needed int, undecided []board.Cell) {
	if !s.Cells[c].IsClue() {
		return 0, nil
	}
	needed = int(s.Cells[c])
	for n := range s.Neighbours(c) {
		switch mine, decided := isMine[n]; {
		case mine:
			needed--
		case !decided && !s.Cells[n].IsOpen():
			undecided = append(undecided, n)
		}
	}
	return needed, undecided
}

// doubtClashes marks the numbers that disagree, and their neighbours: any of them may be the misread one.
func (s *sheet) doubtClashes(ctx context.Context) {
	clashing := s.clashes()
	if fits, _ := solver.Fits(ctx, s.Position, solver.Assumptions{AnyMineCount: true}); !fits {
		var impossible *solver.ImpossibleError
		if _, err := solver.Solve(ctx, s.Position); errors.As(err, &impossible) {
			clashing = append(clashing, impossible.Clues...)
		}
	}
	for _, c := range clashing {
		s.unsure[c] = true
		for n := range s.Neighbours(c) {
			s.unsure[n] = true
		}
	}
}

// standardLevel returns the level of a size, upright or on its side.
func standardLevel(size board.Size) (board.Level, bool) {
	for _, level := range []board.Level{board.RankedBeginner, board.Beginner, board.Intermediate, board.Expert} {
		if level.Size == size || level.Size == (board.Size{Width: size.Height, Height: size.Width}) {
			return board.Level{Size: size, Mines: level.Mines}, true
		}
	}
	return board.Level{}, false
}

// suggestMines takes the mine count of a standard size, unless the position rules it out.
func (s *sheet) suggestMines(ctx context.Context) bool {
	level, ok := standardLevel(s.Size)
	if !ok || len(s.cellsWhere(func(state board.State) bool { return state == board.Flag })) > level.Mines {
		return false
	}
	fits, _ := solver.Fits(ctx, board.Position{Level: level, Cells: s.Cells}, solver.Assumptions{})
	if fits {
		s.Level = level
	}
	return fits
}
