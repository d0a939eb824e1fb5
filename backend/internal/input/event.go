// Package input turns button presses into moves, and counts clicks as the
// competitive programs do.
//
// It is the only place that knows a gesture: live play and every replay feed
// the same Mouse.
package input

import "minesweeper/backend/internal/board"

// CellSize is the width of a cell in pointer units, whatever its size on screen.
const CellSize = 16

// Kind says what an Event is. The values are stored in records: never renumber them.
type Kind uint8

// The kinds of event.
const (
	PointerMove Kind = iota
	LeftPress
	LeftRelease
	RightPress
	RightRelease
	MiddlePress
	MiddleRelease
	ShiftPress  // left press with Shift held
	SecondPress // whichever of left and right was not yet held

	// Keys, touch and the terminal act on the cell at X, Y in one step.
	Open
	Flag // also a flag that was placed before recording began
	Chord

	Cancel // the held buttons are forgotten
	Pause
	Resume
	Assist // the player took help, so the game sets no record

	QuestionMarksOn
	QuestionMarksOff
	LeftChordOn
	LeftChordOff

	// Kinds is the number of kinds.
	Kinds
)

// HasPlace reports whether events of this kind carry a pointer position.
func (k Kind) HasPlace() bool { return k <= Chord }

// An Event is one thing that the player did.
type Event struct {
	Kind Kind
	// Time is in milliseconds of play from any origin. Paused time is already
	// cut out, so a Pause and its Resume have the same Time.
	Time int
	// X and Y are in sixteenths of a cell from the top left, and may lie outside.
	X, Y int
}

// At returns an event in the middle of a cell.
func At(kind Kind, time, row, col int) Event {
	return Event{kind, time, col*CellSize + CellSize/2, row*CellSize + CellSize/2}
}

// Cell returns the cell under the event, if it lies on the board.
func (e Event) Cell(size board.Size) (c board.Cell, inside bool) {
	row, col := e.Y/CellSize, e.X/CellSize
	if e.X < 0 || e.Y < 0 || !size.Contains(row, col) {
		return 0, false
	}
	return size.At(row, col), true
}
