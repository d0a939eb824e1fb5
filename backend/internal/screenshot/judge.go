package screenshot

import "minesweeper/backend/internal/board"

// evenTiles is how much the cells of an untouched board may differ from their neighbours.
const evenTiles = 45

// promise says how much a sheet's cells look like Minesweeper, before the rules are asked.
// A grid that is too coarse, too fine or out of step cuts the digits into unknown shapes.
func (s *sheet) promise() (score float32) {
	for _, odds := range s.odds {
		switch best := odds.Best(); {
		case best == 0:
			score += 0.05
		case best == board.Mine || odds[best] < 0.7:
			score -= 0.5
		case isDigit(best):
			score += odds[best]
		}
	}
	return score
}

// isBoard tells Minesweeper from other grids, such as a spreadsheet, a sudoku or a chess board.
func (s *sheet) isBoard() bool {
	digits := len(s.cellsWhere(isDigit))
	if digits == 0 {
		return s.isUntouched()
	}
	trusted, marks := 0, 0
	for _, l := range s.looks {
		marks += len(l.cells)
		if best := l.odds.Best(); best != board.Mine && l.odds[best] > 0.7 {
			trusted += len(l.cells)
		}
	}
	return 2*trusted > marks && 3*len(s.clashes()) <= digits && s.hasLikelyDigits()
}

// hasLikelyDigits reports whether the digits are as low as Minesweeper's. Even with
// two mines in five cells, fewer than one digit in five is over 4.
func (s *sheet) hasLikelyDigits() bool {
	high := s.cellsWhere(func(state board.State) bool { return state.IsClue() && state > 4 })
	return 3*len(high) <= len(s.cellsWhere(isDigit))+2
}

// isUntouched reports whether a grid without digits is still a board: even, and of a standard size.
func (s *sheet) isUntouched() bool {
	if _, ok := standardLevel(s.Size); !ok {
		return false
	}
	odd := 0
	for c := 1; c < s.Area(); c++ {
		if s.unsure[c] || s.tiles[c].Distance(&s.tiles[c-1]) > evenTiles {
			odd++
		}
	}
	return 10*odd < s.Area()
}
