package input

import "minesweeper/backend/internal/board"

// Action is what a gesture asks of the game.
type Action uint8

// The actions.
const (
	NoAction Action = iota
	OpenCell
	FlagCell
	ChordCell
)

// An Intent is an action on a cell.
type Intent struct {
	Action Action
	Cell   board.Cell
}

// Clicks counts clicks, useful or not.
type Clicks struct {
	Left   int `json:"left"`
	Right  int `json:"right"`
	Double int `json:"double"`
}

// Total returns the clicks of every kind.
func (c Clicks) Total() int { return c.Left + c.Right + c.Double }

// Mouse is the state of the buttons. It is a plain value, so a copy can try an
// event out. The zero Mouse has no button held.
type Mouse struct {
	LeftChord bool // a left click on a clue chords
	Clicks    Clicks
	Pointer   Event // the latest event that had a place

	buttons
	middleCancelled bool
}

type buttons struct {
	left, right, middle bool
	shift               bool
	armed               bool // releasing left will open a cell
	pending             bool // releasing right will count a click that flagged nothing
}

// Feed returns the move that e completes on position p, if any.
func (m *Mouse) Feed(e Event, p board.Position) Intent {
	if e.Kind.HasPlace() {
		m.Pointer = e
	}
	cell, inside := e.Cell(p.Size)
	onClue := inside && p.Cells[cell].IsClue()
	action := m.gesture(e.Kind, inside && !onClue)
	switch {
	case action == OpenCell:
		m.Clicks.Left++
	case action == FlagCell:
		m.Clicks.Right++
	case action == ChordCell && inside:
		m.Clicks.Double++
	}
	if action == NoAction || !inside {
		return Intent{}
	}
	if action == OpenCell && onClue && m.LeftChord && e.Kind == LeftRelease {
		action = ChordCell
	}
	return Intent{action, cell}
}

func (m *Mouse) gesture(kind Kind, onCovered bool) Action {
	switch kind {
	case LeftPress:
		m.left, m.armed = true, true
	case ShiftPress:
		m.left, m.armed, m.shift = true, true, true
	case SecondPress:
		m.left, m.right = true, true
	case MiddlePress:
		m.middle, m.middleCancelled = true, false
	case RightPress:
		return m.pressRight(onCovered)
	case LeftRelease:
		return m.releaseLeft()
	case RightRelease:
		return m.releaseRight()
	case MiddleRelease:
		return m.releaseMiddle()
	case Open:
		return OpenCell
	case Flag:
		return FlagCell
	case Chord:
		return ChordCell
	case Cancel, Pause:
		m.middleCancelled = m.middleCancelled || m.middle
		m.buttons = buttons{}
	case LeftChordOn, LeftChordOff:
		m.LeftChord = kind == LeftChordOn
	default: // no business of the buttons
	}
	return NoAction
}

func (m *Mouse) pressRight(onCovered bool) Action {
	m.right = true
	switch {
	case m.left:
	case onCovered:
		return FlagCell
	default:
		m.pending = true
	}
	return NoAction
}

func (m *Mouse) releaseLeft() Action {
	was := m.buttons
	m.buttons = buttons{right: was.right, middle: was.middle}
	switch {
	case was.left && (was.right || was.shift):
		return ChordCell
	case was.armed:
		return OpenCell
	}
	return NoAction
}

func (m *Mouse) releaseRight() Action {
	was := m.buttons
	m.buttons = buttons{left: was.left, middle: was.middle}
	switch {
	case was.left && was.right:
		return ChordCell
	case was.pending:
		m.Clicks.Right++
	}
	return NoAction
}

// releaseMiddle chords even without a press, which some recordings lack.
func (m *Mouse) releaseMiddle() Action {
	cancelled := m.middleCancelled
	m.middle, m.middleCancelled = false, false
	if cancelled {
		return NoAction
	}
	return ChordCell
}

// Held reports which buttons are down.
func (m *Mouse) Held() (left, right, middle bool) { return m.left, m.right, m.middle }

// Pressed returns the cells that look pressed: those that a release could open.
func (m *Mouse) Pressed(p board.Position) []board.Cell {
	cell, inside := m.Pointer.Cell(p.Size)
	chording := m.middle || m.left && (m.right || m.shift)
	if !inside || !chording && !m.armed {
		return nil
	}
	var pressed []board.Cell
	press := func(c board.Cell) {
		if p.Cells[c].CanOpen() {
			pressed = append(pressed, c)
		}
	}
	press(cell)
	if chording || m.LeftChord && p.Cells[cell].IsClue() {
		for n := range p.Neighbours(cell) {
			press(n)
		}
	}
	return pressed
}
