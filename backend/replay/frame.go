package replay

import (
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/metrics"
)

// The pointer's path reaches this far back, in time and in events.
const (
	pathMs     = 1200
	pathEvents = 400
)

// A Frame is the game at one moment. All its figures are for the same reading of the clock.
type Frame struct {
	Moment    int             `json:"moment"`
	TimeMs    int             `json:"time_ms"`
	Move      int             `json:"move"`  // how many moves have changed the board
	Cells     string          `json:"cells"` // as board.Position.String gives them
	Pressed   []board.Cell    `json:"pressed"`
	Path      []Point         `json:"path"` // oldest first; the last point is the pointer
	Buttons   Buttons         `json:"buttons"`
	MinesLeft int             `json:"mines_left"`
	Metrics   metrics.Metrics `json:"metrics"`
}

// A Point is a place of the pointer, in sixteenths of a cell from the top left.
type Point struct {
	X     int  `json:"x"`
	Y     int  `json:"y"`
	Press bool `json:"press"` // a button or a key went down here
}

// Buttons says which buttons are held.
type Buttons struct {
	Left   bool `json:"left"`
	Right  bool `json:"right"`
	Middle bool `json:"middle"`
}

// frame returns the game just as a moment is reached.
func (f *Film) frame(moment int) Frame { return f.frameBy(f.timeAt(f.nearest(moment)), moment) }

// frameBy returns the game when the clock reads timeMs, or as it last stood at a
// moment if that ends sooner.
func (f *Film) frameBy(timeMs, moment int) Frame {
	moment = min(f.nearest(moment), f.momentAt(timeMs))
	timeMs = min(max(timeMs, 0), f.timeAt(f.nearest(moment+1)))
	p := f.PlayTo(moment)
	frame := Frame{
		Moment:    moment,
		TimeMs:    timeMs,
		Move:      f.movesBy(moment),
		Cells:     p.Game.Position().String(),
		Pressed:   []board.Cell{},
		Path:      f.path(moment),
		MinesLeft: p.Game.MinesLeft(),
		Metrics:   metrics.After(metrics.At(f.record.Layout, p), timeMs),
	}
	if !p.Game.Over() {
		frame.Pressed = append(frame.Pressed, p.Mouse.Pressed(p.Game.Position())...)
		frame.Buttons.Left, frame.Buttons.Right, frame.Buttons.Middle = p.Mouse.Held()
	}
	return frame
}

// path returns where the pointer has lately been. A pointer at rest keeps its last place.
func (f *Film) path(moment int) []Point {
	path := []Point{}
	for i := moment - 1; i >= max(moment-pathEvents, 0); i-- {
		e := f.record.Events[i]
		if len(path) > 0 && e.Time < f.record.Events[moment-1].Time-pathMs {
			break
		}
		if e.Kind.HasPlace() {
			path = append(path, Point{e.X, e.Y, isPress(e.Kind)})
		}
	}
	slices.Reverse(path)
	return path
}

func isPress(kind input.Kind) bool {
	switch kind {
	case input.PointerMove, input.LeftRelease, input.RightRelease, input.MiddleRelease:
		return false
	default:
		return true
	}
}
