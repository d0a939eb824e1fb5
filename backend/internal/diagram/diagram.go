// Package diagram is the board of the Analyse tab: a position that the player has
// typed, pasted or had read from a picture, and the answers about it, in words.
//
// Nothing is marked as a fact unless it holds whatever the unsure cells really are.
package diagram

import (
	"image"
	"slices"

	"minesweeper/backend/internal/analysis"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/screenshot"
)

// A Diagram is a position as it is edited. It may be a fragment, and it may be impossible.
type Diagram struct {
	board.Level
	MinesUnknown bool           `json:"mines_unknown"`
	Cut          analysis.Edges `json:"cut"`   // the board goes on beyond these
	Cells        string         `json:"cells"` // a character a cell: 0 to 8, . hidden, F flag, - open with its number unknown

	// The rest is set only by reading a picture.
	analysis.Doubts
	Looks []int `json:"looks,omitempty"` // by cell: those that look alike share a number
}

// Of returns the diagram of a position. Question marks are dropped.
func Of(p board.Position, minesUnknown bool) Diagram {
	p = p.Clone()
	for c, state := range p.Cells {
		if state == board.Question {
			p.Cells[c] = board.Hidden
		}
	}
	return Diagram{Level: p.Level, MinesUnknown: minesUnknown, Cells: p.String()}
}

// OfReading returns the diagram of what was read from a picture.
func OfReading(r screenshot.Reading) Diagram {
	d := Of(r.Position, r.MinesUnknown)
	d.Doubts, d.Looks = analysis.DoubtsOf(r), r.Looks
	return d
}

// Premises returns how the diagram falls short of a whole board with its mine count.
func (d Diagram) Premises() analysis.Premises {
	return analysis.Premises{MinesUnknown: d.MinesUnknown, Cut: d.Cut}
}

// Position checks the diagram's form, but not that its numbers agree.
func (d Diagram) Position() (board.Position, error) {
	cells := make([]board.State, len(d.Cells))
	for c := range cells {
		i := slices.IndexFunc(editable, func(s board.State) bool { return s.Char() == d.Cells[c] })
		if i < 0 {
			return board.Position{}, i18n.New("analyse.damaged")
		}
		cells[c] = editable[i]
	}
	outside := func(c board.Cell) bool { return c < 0 || int(c) >= len(cells) }
	if slices.ContainsFunc(d.Unsure, outside) || len(d.Looks) > 0 && len(d.Looks) != len(cells) {
		return board.Position{}, i18n.New("analyse.damaged")
	}
	if d.MinesUnknown {
		d.Mines = 0
	}
	return board.NewPosition(d.Level, cells)
}

var editable = []board.State{0, 1, 2, 3, 4, 5, 6, 7, 8, board.Hidden, board.Flag, board.Blank}

// A Box is a part of a picture, in its pixels.
type Box struct {
	Left   int `json:"left"`
	Top    int `json:"top"`
	Right  int `json:"right"`
	Bottom int `json:"bottom"`
}

// BoxOf converts a rectangle.
func BoxOf(r image.Rectangle) *Box { return &Box{r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} }

// A Source is a diagram, with the picture that it was read from, if any.
type Source struct {
	Diagram *Diagram `json:"diagram,omitempty"` // nil if no grid was found in the picture
	Picture string   `json:"picture,omitempty"` // the file, in base64
	Grid    *Box     `json:"grid,omitempty"`
}
