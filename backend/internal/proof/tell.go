package proof

import (
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

// tell puts a chain into words. Neighbouring steps of one number that conclude
// the same way become one step, but the last always stands alone.
func tell(chain []*link) []Step {
	var steps []Step
	for len(chain) > 0 {
		n := 1
		for n < len(chain)-1 && !chain[0].isPair() && !chain[n].isPair() && chain[n].forMines == chain[0].forMines {
			n++
		}
		steps = append(steps, tellRun(chain[:n]))
		chain = chain[n:]
	}
	return steps
}

func tellRun(run []*link) Step {
	step := highlight(run)
	switch l := run[0]; {
	case len(run) > 1 && l.forMines:
		step.Text = i18n.New("hint.fillMany", "count", len(step.Mines))
	case len(run) > 1:
		step.Text = i18n.New("hint.clearMany", "count", len(step.Safe))
	case l.isPair():
		step.Text = pairWords(l, step)
	case l.forMines && len(l.given) > 0:
		step.Text = i18n.New("hint.fillRest", "count", l.heavy.value)
	case l.forMines:
		step.Text = i18n.New("hint.fill", "count", l.heavy.value)
	case l.light.value == 0:
		step.Text = i18n.New("hint.zero", "count", len(step.Safe))
	default:
		step.Text = i18n.New("hint.clear", "count", l.light.value, "rest", i18n.New("hint.restSafe", "count", len(step.Safe)))
	}
	return step
}

// highlight returns a step that has the cells of some links, but no words yet.
func highlight(links []*link) (step Step) {
	for _, l := range links {
		for _, c := range []*clue{l.heavy, l.light} {
			if c != nil {
				step.Clues = append(step.Clues, c.cell)
			}
		}
		if l.isPair() {
			step.Cells = slices.AppendSeq(step.Cells, l.heavy.cells(l.heavy.shared(l.light)))
		} else {
			step.Cells = append(step.Cells, cellsOf(l.given)...)
		}
		for _, c := range l.proves {
			if c.mine && l.forMines {
				step.Mines = append(step.Mines, c.cell)
			} else if !c.mine && l.forSafe {
				step.Safe = append(step.Safe, c.cell)
			}
		}
	}
	step.Clues, step.Cells = inReadingOrder(step.Clues), inReadingOrder(step.Cells)
	step.Safe, step.Mines = inReadingOrder(step.Safe), inReadingOrder(step.Mines)
	return step
}

func cellsOf(claims []claim) []board.Cell {
	cells := make([]board.Cell, len(claims))
	for i, c := range claims {
		cells[i] = c.cell
	}
	return cells
}

func countMines(claims []claim) (mines int) {
	for _, c := range claims {
		if c.mine {
			mines++
		}
	}
	return mines
}

// pairWords gives a bound on the shared cells, and then what the other number makes of it.
func pairWords(l *link, step Step) i18n.Message {
	heavy, light := numberName(l.heavy, l.light), numberName(l.light, l.heavy)
	found, room := countMines(l.given), countMines(l.proves)
	shared := l.light.value - found

	if !l.forSafe {
		bound := i18n.New("hint.atMost", "heavy", heavy, "light", light, "count", shared)
		if found > 0 {
			bound = i18n.New("hint.atMostRest", "heavy", heavy, "light", light, "count", found, "shared", shared)
		}
		return both(bound, i18n.New("hint.pairMines", "heavy", heavy, "count", room))
	}

	bound := i18n.New("hint.atLeast", "heavy", heavy, "light", light, "count", room, "shared", shared)
	if room == 0 {
		bound = i18n.New("hint.inside", "heavy", heavy, "light", light, "count", shared)
	}
	rest := i18n.New("hint.restSafe", "count", len(step.Safe))
	if l.forMines {
		rest = i18n.New("hint.restSafeAndMines", "safe", rest, "heavy", heavy, "count", room)
	}
	if found > 0 {
		return both(bound, i18n.New("hint.pairSafeRest", "light", light, "count", found, "rest", rest))
	}
	return both(bound, i18n.New("hint.pairSafe", "light", light, "rest", rest))
}

func both(first, second i18n.Message) i18n.Message {
	return i18n.New("hint.both", "first", first, "second", second)
}

// numberName calls a clue by its value, and by its side if the other has the same.
func numberName(c, other *clue) i18n.Message {
	switch {
	case c.value != other.value:
		return i18n.New("hint.number", "n", c.value)
	case c.row < other.row:
		return i18n.New("hint.upper", "n", c.value)
	case c.row > other.row:
		return i18n.New("hint.lower", "n", c.value)
	case c.col < other.col:
		return i18n.New("hint.left", "n", c.value)
	default:
		return i18n.New("hint.right", "n", c.value)
	}
}
