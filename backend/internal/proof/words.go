package proof

import (
	"strconv"
	"strings"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

// longestSum is the most terms that a count of mines spells out, as in 1 + 2 + 1.
const longestSum = 8

func both(first, second i18n.Message) i18n.Message {
	return i18n.New("hint.both", "first", first, "second", second)
}

func singleWords(l *link, step Step) i18n.Message {
	switch {
	case l.forMines && len(l.news) < len(l.proves):
		return i18n.New("hint.fillFlagged", "n", l.heavy.value, "count", len(l.news))
	case l.forMines && len(l.given) > 0:
		return i18n.New("hint.fillRest", "count", l.heavy.value)
	case l.forMines:
		return i18n.New("hint.fill", "count", l.heavy.value)
	case l.light.value == 0:
		return i18n.New("hint.zero", "count", len(step.Safe))
	default:
		return i18n.New("hint.clear", "count", l.light.value, "rest", i18n.New("hint.restSafe", "count", len(step.Safe)))
	}
}

func supposedWords(l *link, step Step) i18n.Message {
	if l.forMines {
		return i18n.New("hint.thenFill", "count", l.heavy.value)
	}
	return i18n.New("hint.thenClear", "n", l.light.value, "count", len(step.Safe))
}

// runWords tells several steps of one number that conclude the same way.
func runWords(step Step) i18n.Message {
	switch {
	case step.Supposed && len(step.Mines) > 0:
		return i18n.New("hint.thenFillMany", "count", len(step.Mines))
	case step.Supposed:
		return i18n.New("hint.thenClearMany", "count", len(step.Safe))
	case len(step.Mines) > 0:
		return i18n.New("hint.fillMany", "count", len(step.Mines))
	default:
		return i18n.New("hint.clearMany", "count", len(step.Safe))
	}
}

// Found counts what a step concludes, as in "one mine and 2 safe cells".
func (s Step) Found() i18n.Message {
	mines, safe := i18n.New("hint.mines", "count", len(s.Mines)), i18n.New("hint.safeCells", "count", len(s.Safe))
	switch {
	case len(s.Mines) == 0:
		return safe
	case len(s.Safe) == 0:
		return mines
	default:
		return i18n.New("hint.and", "first", mines, "second", safe)
	}
}

func summaryWords(logic board.Logic, step Step) i18n.Message {
	found := step.Found()
	how := map[board.Logic]i18n.Message{
		board.Single: i18n.New("hint.bySingles"),
		board.Pair:   i18n.New("hint.byPairs"),
		board.Full:   i18n.New("hint.byTrial"),
	}[logic]
	if step.Supposed {
		return i18n.New("hint.thenSummary", "how", how, "found", found)
	}
	return i18n.New("hint.summary", "how", how, "found", found)
}

// pairWords gives a bound on the shared cells, and then what the other number makes of it.
func pairWords(l *link, step Step) i18n.Message {
	heavy, light := numberName(l.heavy, l.light), numberName(l.light, l.heavy)
	found, room := countMines(l.given), countMines(l.proves)
	shared := l.light.value - found
	// Within a supposition each sentence has a twin, which says "would".
	say := func(key string, args ...any) i18n.Message {
		if step.Supposed {
			return i18n.New("hint.would."+key, args...)
		}
		return i18n.New("hint."+key, args...)
	}

	if !l.forSafe {
		bound := say("atMost", "heavy", heavy, "light", light, "count", shared)
		if found > 0 {
			bound = say("atMostRest", "heavy", heavy, "light", light, "count", found, "shared", shared)
		}
		return both(bound, say("pairMines", "heavy", heavy, "count", room))
	}

	bound := say("atLeast", "heavy", heavy, "light", light, "count", room, "shared", shared)
	if room == 0 {
		bound = say("inside", "heavy", heavy, "light", light, "count", shared)
	}
	rest := say("restSafe", "count", len(step.Safe))
	if l.forMines {
		rest = say("restSafeAndMines", "safe", rest, "heavy", heavy, "count", room)
	}
	if found > 0 {
		return both(bound, say("pairSafeRest", "light", light, "count", found, "rest", rest))
	}
	return both(bound, say("pairSafe", "light", light, "rest", rest))
}

func countMines(claims []claim) (mines int) {
	for _, c := range claims {
		if c.mine {
			mines++
		}
	}
	return mines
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

func clashWords(d *deduction) i18n.Message {
	switch {
	case d.light == nil:
		return i18n.New("hint.clashFew", "count", d.heavy.value)
	case d.heavy == nil:
		return i18n.New("hint.clashMany", "n", d.light.value, "count", d.light.value+1)
	default:
		most := d.light.value - countMines(d.given)
		return i18n.New("hint.clashPair", "heavy", numberName(d.heavy, d.light), "light", numberName(d.light, d.heavy), "count", most+1, "most", most)
	}
}

func mineCountWords(t *mineCount, proves []claim) i18n.Message {
	mine, settled := proves[0].mine, len(proves)
	left := i18n.New("hint.minesLeft", "count", t.left)
	switch {
	case len(t.clues) == 0 && mine:
		return i18n.New("hint.countAllMines", "count", settled)
	case len(t.clues) == 0:
		return i18n.New("hint.countNone", "count", settled)
	case t.away && mine:
		return both(i18n.New("hint.countAtMost", "left", left, "count", len(t.clues), "most", t.left-settled), i18n.New("hint.awayMines", "count", settled))
	case t.away:
		return both(takesAllWords(t, left), i18n.New("hint.awaySafe", "count", settled))
	}
	supposed, verdict := i18n.New("hint.ifMine"), i18n.New("hint.itIsSafe")
	if mine {
		supposed, verdict = i18n.New("hint.ifSafe"), i18n.New("hint.itIsMine")
	}
	trouble := i18n.New("hint.countMisses", "left", left, "if", supposed)
	if t.fewest > t.left {
		trouble = i18n.New("hint.countTooMany", "left", left, "if", supposed, "fewest", t.fewest)
	} else if 0 < t.most && t.most < t.left {
		trouble = i18n.New("hint.countTooFew", "left", left, "if", supposed, "most", t.most)
	}
	return both(trouble, verdict)
}

// takesAllWords says that the clues of a count need every mine that is left.
func takesAllWords(t *mineCount, left i18n.Message) i18n.Message {
	if len(t.clues) == 1 {
		return i18n.New("hint.countOne", "left", left, "n", t.clues[0].value, "count", t.left)
	}
	if len(t.clues) > longestSum || !t.isSum() {
		return i18n.New("hint.countAtLeast", "left", left, "count", t.left)
	}
	terms := make([]string, len(t.clues))
	for i, c := range t.clues {
		terms[i] = strconv.Itoa(c.lacks())
	}
	return i18n.New("hint.countSum", "left", left, "sum", strings.Join(terms, " + "), "total", t.left)
}
