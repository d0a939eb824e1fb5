package screenshot

import (
	"image"
	"math"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/screenshot/tile"
)

// minPitch is the smallest cell that is looked for, in pixels.
const minPitch = 8

// A direction is across or down. Each step is written once, and run for both.
type direction int

const (
	across direction = iota
	down
)

var directions = [2]direction{across, down}

func (d direction) other() direction { return 1 - d }

// A view is a picture in which u runs in one direction, and v in the other.
type view struct {
	*tile.Picture
	direction
}

func (w view) mean(u0, u1, v0, v1 int) tile.Colour {
	if w.direction == across {
		return w.Mean(u0, v0, u1, v1)
	}
	return w.Mean(v0, u0, v1, u1)
}

func (w view) length() int { return [2]int{w.Width, w.Height}[w.direction] }

// addEdges adds how much the colour between v0 and v1 changes at each u, starting from first.
func (w view) addEdges(profile []float64, first, v0, v1 int) {
	last := w.mean(first-1, first, v0, v1)
	for i := range profile {
		here := w.mean(first+i, first+i+1, v0, v1)
		if here != last {
			profile[i] += strength(here.Distance(last))
		}
		last = here
	}
}

// strength counts a change of colour for 10 at most, so that bold lines do not drown faint ones.
func strength(change float32) float64 { return float64(10 * change / (change + 6)) }

// An axis is a run of evenly spaced cells.
type axis struct {
	start, pitch float64
	cells        int
}

// at returns the pixel that lies a number of cells from the start.
func (a axis) at(cells float64) int { return int(math.Round(a.start + cells*a.pitch)) }

// part returns some cells of the axis, which may lie beyond its ends.
func (a axis) part(first, cells int) axis {
	return axis{a.start + float64(first)*a.pitch, a.pitch, cells}
}

// fits reports whether the axis lies within a length. A careless crop may shave its ends.
func (a axis) fits(length int) bool {
	return a.at(0.25) >= 0 && a.at(float64(a.cells)-0.25) <= length
}

// An edge is one end of the axis of one direction.
type edge struct {
	direction
	atEnd bool
}

var outline = [4]edge{{across, false}, {across, true}, {down, false}, {down, true}}

// last returns the index of the cell at the edge.
func (e edge) last(a axis) int {
	if e.atEnd {
		return a.cells - 1
	}
	return 0
}

// beyond returns the index of the cell just outside the edge.
func (e edge) beyond(a axis) int {
	if e.atEnd {
		return a.cells
	}
	return -1
}

// A grid is an axis in each direction.
type grid [2]axis

func (g grid) size() board.Size { return board.Size{Width: g[across].cells, Height: g[down].cells} }

func (g grid) bounds() image.Rectangle {
	x, y := g[across], g[down]
	return image.Rect(x.at(0), y.at(0), x.at(float64(x.cells)), y.at(float64(y.cells)))
}

func (g grid) box(row, col int) tile.Box {
	x, y := g[across].part(col, 1), g[down].part(row, 1)
	return tile.Box{X: x.start, Y: y.start, Width: x.pitch, Height: y.pitch}
}

// gridOver spreads cells over a rectangle.
func gridOver(r image.Rectangle, size board.Size) grid {
	return grid{
		{float64(r.Min.X), float64(r.Dx()) / float64(size.Width), size.Width},
		{float64(r.Min.Y), float64(r.Dy()) / float64(size.Height), size.Height},
	}
}
