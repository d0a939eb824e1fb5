package format

import (
	"cmp"
	"slices"
	"strings"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/i18n"
)

// A saved game of Simon Tatham's Mines is lines of KEY:LENGTH:VALUE. It has the
// moves but no times, so it is read as a board with its position.

var (
	savedGameStart = lazyPattern(`^\W*SAVEFILE:\d+:Simon\WTatham`)
	savedGameLine  = lazyPattern("^\\W*([A-Z]+)[\\s\u00a0]*:(\\d{1,9}):([^`]*)")
	savedGameMove  = lazyPattern(`^([OFC])(\d{1,9}),(\d{1,9})$`)
	// PARAMS may go on with where the first click is to be, which DESC says too.
	savedGameParams = lazyPattern(`^\d{1,9}x\d{1,9}(n\d{1,9})?`)

	errSavedLine = i18n.New("format.savedLine")
)

type savedGame struct {
	fields map[string]string
	states []savedState // after the first
}

type savedState struct {
	line // with only the value
	key  string
}

// readSavedGame reads what follows the first line.
func readSavedGame(lines *lineReader) (File, error) {
	saved := savedGame{fields: map[string]string{}}
	for l, ok := lines.next(); ok; l, ok = lines.next() {
		if savedGameStart().MatchString(l.text) {
			lines.putBack(l)
			break
		}
		match := savedGameLine().FindStringSubmatch(l.text)
		if match == nil {
			continue // the count of states tells if this was one
		}
		switch key, value := match[1], strings.TrimSpace(match[3]); {
		case len(value) != number(match[2]):
			return File{}, seems("savedGame", l.fault(errSavedLine))
		case key == "MOVE", key == "SOLVE", key == "RESTART":
			saved.states = append(saved.states, savedState{line{l.number, value}, key})
		default:
			saved.fields[key] = value
		}
	}
	file, err := saved.decode()
	return file, seems("savedGame", cmp.Or(lines.err, err))
}

func (s savedGame) decode() (File, error) {
	for _, key := range []string{"GAME", "PARAMS", "DESC", "STATEPOS"} {
		if s.fields[key] == "" {
			return File{}, i18n.New("format.missingLine", "line", key)
		}
	}
	if name := s.fields["GAME"]; name != "Mines" {
		return File{}, i18n.New("format.otherPuzzle", "name", cleanName(name))
	}
	id := savedGameParams().FindString(cmp.Or(s.fields["CPARAMS"], s.fields["PARAMS"])) + ":" + s.fields["DESC"]
	file, err := decodeTathamID(id)
	if err != nil {
		return File{}, err
	}
	inForce := number(s.fields["STATEPOS"]) - 1
	if inForce < 0 || inForce > len(s.states) || number(s.fields["NSTATES"])-1 > len(s.states) {
		return File{}, errTruncated
	}
	file.Position, err = s.play(file, s.states[:inForce])
	return file, err
}

// play returns the position after some states, without what a loss revealed.
func (s savedGame) play(file File, states []savedState) (board.Position, error) {
	// PRIVDESC says that the first click was the player's, and so is among the moves.
	opened := s.fields["PRIVDESC"] == ""
	for i, state := range slices.Backward(states) {
		if state.key == "RESTART" {
			states, opened = states[i+1:], true
			break
		}
	}
	layout := file.Record.Layout
	g := game.On(layout)
	if opened && file.Start != nil {
		g.Reveal(*file.Start)
	}
	for _, state := range states {
		if state.key == "SOLVE" {
			openAll(g, layout)
		} else if err := playSavedMoves(g, state.line); err != nil {
			return board.Position{}, err
		}
	}
	p := g.Position()
	for c, state := range p.Cells {
		switch state {
		case board.Mine, board.FatalMine:
			p.Cells[c] = board.Hidden
		case board.WrongFlag:
			p.Cells[c] = board.Flag
		default: // as it is
		}
	}
	return p, nil
}

// openAll wins a game that is not over.
func openAll(g *game.Game, layout board.Layout) {
	for c := board.Cell(0); int(c) < layout.Area() && !g.Over(); c++ {
		if layout.IsMine(c) {
			continue
		}
		if !g.CanOpen(c) {
			g.Flag(c, false) // takes a wrong flag away
		}
		g.Reveal(c)
	}
}

func playSavedMoves(g *game.Game, moves line) error {
	size := g.Position().Size
	for move := range strings.SplitSeq(strings.TrimSuffix(moves.text, ";"), ";") {
		match := savedGameMove().FindStringSubmatch(move)
		if match == nil || !size.Contains(number(match[3]), number(match[2])) {
			return moves.fault(errSavedLine)
		}
		switch c := size.At(number(match[3]), number(match[2])); match[1] {
		case "O":
			g.Reveal(c)
		case "F":
			g.Flag(c, false)
		case "C":
			g.Chord(c)
		}
	}
	return nil
}
