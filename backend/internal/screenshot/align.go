package screenshot

import (
	"math"
	"math/cmplx"
	"slices"

	"minesweeper/backend/internal/screenshot/tile"
)

const (
	slicesPerCell = 8
	sampledLines  = 16 // rows or columns
	harmonics     = 6
)

// align moves a grid by less than half a cell, and stretches it by up to slack cells,
// so that its lines fall between the picture's cells.
func align(p *tile.Picture, g grid, slack float64) grid {
	for _, d := range directions {
		a := g[d]
		first := a.at(-0.3)
		edges := edgesBySlice(view{p, d}, first, a.at(float64(a.cells)+0.3), g[d.other()])
		long := longEdges(edges)
		pitch := bestPitch(long, a.pitch, slack/float64(a.cells))
		line := float64(first) + phase(long, pitch)
		start := a.start + (a.pitch-pitch)*float64(a.cells)/2
		g[d] = axis{line + math.Round((start-line)/pitch)*pitch, pitch, a.cells}
	}
	return g
}

// edgesBySlice cuts the lines of cells lengthwise into slices, and sums the edges of like slices.
func edgesBySlice(w view, from, to int, lines axis) (edges [slicesPerCell][]float64) {
	for slice := range edges {
		edges[slice] = make([]float64, to-from)
		for line := 0; line < lines.cells; line += 1 + lines.cells/sampledLines {
			v := float64(line) + float64(slice)/slicesPerCell
			w.addEdges(edges[slice], from, lines.at(v), lines.at(v+1.0/slicesPerCell))
		}
	}
	return edges
}

// longEdges keeps the edges that most slices share. Those are the cells' sides: a digit is shorter.
func longEdges(edges [slicesPerCell][]float64) []float64 {
	long := make([]float64, len(edges[0]))
	for u := range long {
		var strengths [slicesPerCell]float64
		for slice := range edges {
			strengths[slice] = edges[slice][u]
		}
		slices.Sort(strengths[:])
		long[u] = strengths[1] + strengths[2]
	}
	floor := slices.Sorted(slices.Values(long))[len(long)/2]
	for u := range long {
		long[u] = max(0, long[u]-floor)
	}
	return long
}

// bestPitch returns the pitch, within a share of the guess, at which the edges pile up most sharply.
func bestPitch(edges []float64, guess, share float64) (best float64) {
	const steps = 20
	best, most := guess, 0.0
	for step := -steps; step <= steps; step++ {
		pitch := guess * (1 + share*float64(step)/steps)
		var power float64
		for h := 1.0; h <= min(harmonics, guess/3); h++ {
			power += cmplx.Abs(wave(edges, pitch/h))
		}
		if power > most {
			best, most = pitch, power
		}
	}
	return best
}

// phase returns the middle of the piled edges: of a line, a gap, or two bevels back to back.
func phase(edges []float64, pitch float64) float64 {
	return cmplx.Phase(wave(edges, pitch)) / (2 * math.Pi) * pitch
}

// wave returns the Fourier coefficient of one wavelength.
func wave(values []float64, length float64) (sum complex128) {
	turn, step := complex(1, 0), cmplx.Rect(1, 2*math.Pi/length)
	for _, v := range values {
		sum += complex(v*real(turn), v*imag(turn))
		turn *= step
	}
	return sum
}
