package format

import (
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
)

// plainClicks rewrites a replay with only what every reader agrees on: pointer
// moves, and presses and releases of three buttons that pair up, with no
// question marks. It also returns the rewritten game at its end.
//
// The game is played twice side by side, as recorded and as rewritten. An event
// is copied if it makes the same move in both; any other is replaced by the
// clicks for the move that it made. So the same cells open at the same times.
func plainClicks(file File) ([]input.Event, *record.Playback, error) {
	if file.Kind != Replay {
		return nil, nil, i18n.New("format.noMoves")
	}
	r := file.Record
	played, w := r.Start(), rewriter{Playback: record.Record{Layout: r.Layout}.Start(), size: r.Layout.Size}
	var last input.Event
	for i, e := range r.Events {
		if played.Game.Over() {
			break
		}
		action, changed := plainMove(played, e)
		w.follow(e, action, r.Events[i+1:])
		w.catchUp(e.Time, changed, played.Game.Position())
		last = e
	}
	// An unfinished game's time runs to its last event, which may have left no trace.
	if len(w.events) == 0 || w.events[len(w.events)-1].Time < last.Time {
		pointer := w.Mouse.Pointer
		pointer.Time = last.Time
		w.emit(pointer, input.PointerMove)
	}
	switch {
	case len(w.events) > record.MaxEvents:
		return nil, nil, errTooManyEvents
	case last.Time-w.events[0].Time > maxTime:
		return nil, nil, errTooLate
	}
	return w.events, w.Playback, nil
}

// plainMove applies e, and returns the action that has its effect in a game
// without question marks or left-click chords, and the cells that it changed.
func plainMove(played *record.Playback, e input.Event) (input.Action, []board.Cell) {
	lefts := played.Mouse.Clicks.Left
	cell, inside := e.Cell(played.Game.Position().Size)
	wasQuestion := inside && played.Game.Position().Cells[cell] == board.Question
	step := played.Apply(e)
	switch {
	case step.Action == input.FlagCell && wasQuestion:
		return input.NoAction, nil // the flag went when the question mark came
	case step.Action == input.ChordCell && !step.Opened() && played.Mouse.Clicks.Left > lefts:
		return input.OpenCell, nil // an idle left click on a clue stays one
	case step.Action == input.ChordCell && !step.Opened() && isBlockedZero(played.Game, cell):
		return input.NoAction, nil // Flop Player would chord on it despite the flag
	default:
		return step.Action, step.Changed
	}
}

// isBlockedZero reports whether c is an open zero with a neighbour left to open,
// as happens when flags held back its flood.
func isBlockedZero(g *game.Game, c board.Cell) bool {
	p := g.Position()
	return p.Cells[c] == 0 && slices.ContainsFunc(slices.Collect(p.Neighbours(c)), g.CanOpen)
}

// A rewriter writes events, and plays them as it does.
type rewriter struct {
	*record.Playback
	size   board.Size
	events []input.Event
}

func (w *rewriter) emit(at input.Event, kinds ...input.Kind) {
	for _, at.Kind = range kinds {
		if !w.Game.Over() {
			w.events = append(w.events, at)
			w.Apply(at)
		}
	}
}

// follow makes an action in the rewritten game, by copying e where that will do.
func (w *rewriter) follow(e input.Event, action input.Action, later []input.Event) {
	left, right, _ := w.Mouse.Held()
	if e.Kind == input.ShiftPress || e.Kind == input.SecondPress && !left {
		e.Kind = input.LeftPress
	} else if e.Kind == input.SecondPress && !right {
		e.Kind = input.RightPress
	}
	move, _ := w.Peek(e)
	switch {
	case move.Action == action && w.canCopy(e, later):
		w.emit(e, e.Kind)
	case action == input.OpenCell:
		w.open(e)
	case action == input.FlagCell:
		w.flag(e)
	case action == input.ChordCell:
		w.chord(e)
	case e.Kind == input.LeftRelease && left, e.Kind == input.RightRelease && right, e.Kind == input.Cancel, e.Kind == input.Pause:
		w.letGo(e)
	}
}

// catchUp opens those of cells that are open in want but not here, as happens
// where an opening cleared flags.
func (w *rewriter) catchUp(ms int, cells []board.Cell, want board.Position) {
	for _, c := range cells {
		if have := w.Game.Position().Cells[c]; want.Cells[c].IsClue() && !have.IsClue() {
			row, col := w.size.RowCol(c)
			at := input.At(input.PointerMove, ms, row, col)
			if have == board.Flag {
				w.flag(at)
			}
			w.open(at)
		}
	}
}

// canCopy reports whether every reader takes e as we do.
func (w *rewriter) canCopy(e input.Event, later []input.Event) bool {
	if e.Kind == input.PointerMove {
		return true
	}
	if !w.Game.Started() {
		return false // before the first opening, readers agree only on whole clicks
	}
	left, right, middle := w.Mouse.Held()
	switch e.Kind {
	case input.LeftPress, input.LeftRelease:
		return left == (e.Kind == input.LeftRelease)
	case input.RightPress, input.RightRelease:
		return right == (e.Kind == input.RightRelease)
	case input.MiddlePress:
		return !middle && w.middleChords(later)
	case input.MiddleRelease:
		_, inside := e.Cell(w.size)
		return middle && inside
	default:
		return false
	}
}

// middleChords reports whether the middle button is next released on the board.
// Released outside, it would crash ms-toollib, so it is not pressed at all.
func (w *rewriter) middleChords(later []input.Event) bool {
	next := slices.IndexFunc(later, func(e input.Event) bool {
		return e.Kind == input.MiddlePress || e.Kind == input.MiddleRelease || e.Kind == input.Cancel || e.Kind == input.Pause
	})
	if next < 0 || later[next].Kind != input.MiddleRelease {
		return false
	}
	_, inside := later[next].Cell(w.size)
	return inside
}

func (w *rewriter) open(at input.Event) {
	w.letGo(at)
	if cell, _ := at.Cell(w.size); !w.Game.Started() && !w.Game.CanOpen(cell) {
		at = outside(at, w.size) // ms-toollib's left button sticks on an early flag
	}
	w.emit(at, input.LeftPress, input.LeftRelease)
}

func (w *rewriter) flag(at input.Event) {
	w.letGo(at)
	w.emit(at, input.RightPress, input.RightRelease)
}

// chord presses left first, so that pressing right flags nothing.
func (w *rewriter) chord(at input.Event) {
	left, right, _ := w.Mouse.Held()
	if !left {
		w.emit(at, input.LeftPress)
	}
	if !right {
		w.emit(at, input.RightPress)
	}
	w.emit(at, input.LeftRelease, input.RightRelease)
}

// letGo releases left and right outside the board, where that does nothing.
func (w *rewriter) letGo(at input.Event) {
	left, right, _ := w.Mouse.Held()
	if left {
		w.emit(outside(at, w.size), input.LeftRelease)
	}
	if right {
		w.emit(outside(at, w.size), input.RightRelease)
	}
}

// outside moves e to the one place off the board that EVF allows.
func outside(e input.Event, size board.Size) input.Event {
	e.X, e.Y = size.Width*input.CellSize, size.Height*input.CellSize
	return e
}
