package solver

import (
	"slices"

	"minesweeper/backend/internal/board"
)

// A place indexes a field, which has a border of open cells around the board so
// that every cell has eight neighbours.
type place = int32

// A status is what is known of a cell.
type status uint8

const (
	open status = iota
	unknown
	safe // hidden, but proved safe
	mined
)

type spot struct {
	status status
	isClue bool
	need   int8 // the number shown, if any, less the known mines around
	free   int8 // the unknown cells around
}

// A field is a position with what has been deduced about it.
type field struct {
	size    board.Size
	around  [8]place // the offsets of the neighbours
	spots   []spot
	clues   []place // includes every clue that touches an unknown cell
	cleared []place // the cells proved safe
	pending []place // the clues that may decide their cells alone
	unknown int     // cells
	mines   int     // among the unknown cells

	// If the total is not known, mines is the hidden cells that are not proved to be mines.
	uncounted bool
}

func (f *field) place(c board.Cell) place {
	row, col := f.size.RowCol(c)
	return place((row+1)*(f.size.Width+2) + col + 1)
}

func (f *field) cell(at place) board.Cell {
	stride := f.size.Width + 2
	return f.size.At(int(at)/stride-1, int(at)%stride-1)
}

func (f *field) touches(a, b place) bool { return slices.Contains(f.around[:], a-b) }

// each yields every cell of the board with its place.
func (f *field) each(yield func(board.Cell, place) bool) {
	c, at := board.Cell(0), place(f.size.Width+3)
	for range f.size.Height {
		for range f.size.Width {
			if !yield(c, at) {
				return
			}
			c, at = c+1, at+1
		}
		at += 2
	}
}

// reset makes every cell open and blank.
func (f *field) reset(size board.Size) {
	stride := place(size.Width + 2)
	f.size, f.mines, f.unknown = size, 0, 0
	f.around = [8]place{-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1}
	f.spots = zeroed(f.spots, int(stride)*(size.Height+2))
	f.clues, f.cleared, f.pending = f.clues[:0], f.cleared[:0], f.pending[:0]
}

// load starts again from p. Call deduce next.
func (f *field) load(p board.Position) {
	f.reset(p.Size)
	for c, at := range f.each {
		if !p.Cells[c].IsOpen() {
			f.spots[at].status = unknown
			f.unknown++
		}
	}
	if f.mines, f.uncounted = p.Mines, p.Mines == Uncounted; f.uncounted {
		f.mines = f.unknown
	}
	f.countFree()
	for c, at := range f.each {
		if p.Cells[c].IsClue() {
			f.show(at, int(p.Cells[c]))
		}
	}
}

// countFree counts the unknown cells around each cell, a column of three at a time,
// while every status is still open (0) or unknown (1).
func (f *field) countFree() {
	stride := f.size.Width + 2
	above, below := f.spots, f.spots[2*stride:]
	level := f.spots[stride:]
	var left, middle status
	for i := 1; i < len(below); i++ {
		right := above[i].status + level[i].status + below[i].status
		level[i-1].free = int8(left + middle + right - level[i-1].status)
		left, middle = middle, right
	}
}

// copyFrom makes f an independent copy of a field that has been deduced.
func (f *field) copyFrom(other *field) {
	f.size, f.around, f.unknown, f.mines = other.size, other.around, other.unknown, other.mines
	f.uncounted = other.uncounted
	f.spots = append(f.spots[:0], other.spots...)
	f.clues = append(f.clues[:0], other.clues...)
	f.cleared = append(f.cleared[:0], other.cleared...)
	f.pending = f.pending[:0]
}

// show puts a number on a cell that is known to hold no mine.
func (f *field) show(at place, number int) {
	s := &f.spots[at]
	s.status, s.isClue = open, true
	s.need += int8(number)
	if s.free > 0 {
		f.clues = append(f.clues, at)
	}
	if s.decisive() {
		f.pending = append(f.pending, at)
	}
}

// decisive reports whether a clue decides its unknown cells, or cannot be met.
func (s spot) decisive() bool {
	return (s.need <= 0 || s.need >= s.free) && s.need|s.free != 0
}

// settle gives an unknown cell its status.
func (f *field) settle(at place, to status) {
	f.spots[at].status = to
	f.unknown--
	var mines int8
	switch to {
	case mined:
		mines = 1
		f.mines--
	case safe:
		f.cleared = append(f.cleared, at)
	case open, unknown:
	}
	for _, step := range &f.around {
		s := &f.spots[at+step]
		s.free--
		s.need -= mines
		if s.isClue && s.decisive() {
			f.pending = append(f.pending, at+step)
		}
	}
}

func (f *field) settleAll(cells []place, to status) {
	for _, at := range cells {
		f.settle(at, to)
	}
}

// deduce settles all that follows from one number at a time. If it meets a clue
// that cannot be satisfied, it returns that and false.
func (f *field) deduce() (broken place, ok bool) {
	for len(f.pending) > 0 {
		last := len(f.pending) - 1
		at := f.pending[last]
		f.pending = f.pending[:last]
		switch s := f.spots[at]; {
		case s.need < 0 || s.need > s.free:
			return at, false
		case s.free == 0:
		case s.need == 0:
			f.settleAround(at, safe)
		default:
			f.settleAround(at, mined)
		}
	}
	f.clues = slices.DeleteFunc(f.clues, func(at place) bool { return f.spots[at].free == 0 })
	return 0, true
}

func (f *field) settleAround(at place, to status) {
	for _, step := range &f.around {
		if f.spots[at+step].status == unknown {
			f.settle(at+step, to)
		}
	}
}

// zeroed returns n zero values, in the memory of old if that is large enough.
func zeroed[T any](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, n, n+n/4)
	}
	clear(old[:n])
	return old[:n]
}
