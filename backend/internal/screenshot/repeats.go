package screenshot

import (
	"cmp"
	"image"
	"math"
	"slices"

	"minesweeper/backend/internal/screenshot/tile"
)

const (
	band           = 8    // pixels that are averaged along an edge
	smallestWindow = 128  // pixels
	maxStretch     = 1.3  // of a cell that is not square
	weakestRepeat  = 0.12 // as a correlation
)

// A repeat is a part of the picture whose edges recur both across and down.
type repeat struct {
	grid     grid // covers the part; only its pitches mean anything yet
	strength float64
}

// findRepeats looks through windows of every size, so that a small board on a busy
// screen fills one of them. The strongest repeat comes first.
func findRepeats(p *tile.Picture) []repeat {
	edges := [2]edgeTable{sumEdges(view{p, across}), sumEdges(view{p, down})}
	var repeats []repeat
	for side := smallestWindow; side == smallestWindow || side < 2*max(p.Width, p.Height); side *= 2 {
		for _, y := range windowStarts(p.Height, side) {
			for _, x := range windowStarts(p.Width, side) {
				window := image.Rect(x, y, min(x+side, p.Width), min(y+side, p.Height))
				if r := repeatIn(edges, window, max(minPitch, side/20)); r.strength > weakestRepeat {
					repeats = append(append(repeats, r), r.squared()...)
				}
			}
		}
	}
	slices.SortStableFunc(repeats, func(a, b repeat) int { return cmp.Compare(b.strength, a.strength) })
	return repeats
}

// squared returns the square readings of a stretched repeat, since one of its pitches may be false.
func (r repeat) squared() (others []repeat) {
	for _, d := range directions {
		other := repeat{r.grid, 0.8 * r.strength}
		other.grid[d].pitch = r.grid[d.other()].pitch
		if !other.grid.hasPitchOf(r.grid) {
			others = append(others, other)
		}
	}
	return others
}

// windowStarts places windows so that each overlaps the next by half.
func windowStarts(length, side int) (starts []int) {
	for start := 0; start+side < length; start += side / 2 {
		starts = append(starts, start)
	}
	return append(starts, max(0, length-side))
}

// An edgeTable holds, for each band, the edges at every u summed over all bands before it.
type edgeTable [][]float64

func sumEdges(w view) edgeTable {
	table := edgeTable{make([]float64, w.length())}
	for v := 0; v < (view{w.Picture, w.other()}).length(); v += band {
		sums := slices.Clone(table[len(table)-1])
		w.addEdges(sums, 0, v, v+band)
		table = append(table, sums)
	}
	return table
}

func (t edgeTable) profile(u0, u1, v0, v1 int) []float64 {
	profile := slices.Clone(t[(v1+band-1)/band][u0:u1])
	for i, before := range t[v0/band][u0:u1] {
		profile[i] -= before
	}
	return profile
}

func repeatIn(edges [2]edgeTable, w image.Rectangle, shortest int) (best repeat) {
	xs := periods(edges[across].profile(w.Min.X, w.Max.X, w.Min.Y, w.Max.Y), shortest)
	ys := periods(edges[down].profile(w.Min.Y, w.Max.Y, w.Min.X, w.Max.X), shortest)
	for _, x := range xs {
		for _, y := range ys {
			stretch := max(x.pitch/y.pitch, y.pitch/x.pitch)
			// Cells are mostly square, and a multiple of the pitch repeats as well as the pitch.
			strength := math.Sqrt(x.strength*y.strength) / stretch * math.Pow(x.pitch/float64(shortest), -0.25)
			if stretch < maxStretch && strength > best.strength {
				best = repeat{grid{
					{float64(w.Min.X), x.pitch, int(float64(w.Dx()) / x.pitch)},
					{float64(w.Min.Y), y.pitch, int(float64(w.Dy()) / y.pitch)},
				}, strength}
			}
		}
	}
	return best
}

type period struct{ pitch, strength float64 }

// periods returns the shifts, of up to a third of its length, at which a profile matches itself.
func periods(profile []float64, shortest int) (found []period) {
	match := autocorrelation(sharpen(profile, shortest), len(profile)*2/3+3)
	for lag := shortest; lag <= len(profile)/3; lag++ {
		before, here, after := match[lag-1], match[lag], match[lag+1]
		if here <= 0 || here <= before || here < after {
			continue
		}
		pitch := float64(lag) + (after-before)/(2*(2*here-before-after))
		if twice := match[int(2*pitch+0.5)]; twice > 0 {
			found = append(found, period{pitch, (here + twice) / 2})
		}
	}
	return found
}

// sharpen keeps a profile's peaks, slightly widened, and takes away its slow swells.
func sharpen(profile []float64, reach int) []float64 {
	sums := make([]float64, len(profile)+1)
	for i, v := range profile {
		sums[i+1] = sums[i] + v
	}
	mean := func(i, reach int) float64 {
		from, to := max(0, i-reach), min(len(profile), i+reach+1)
		return (sums[to] - sums[from]) / float64(to-from)
	}
	sharp := make([]float64, len(profile))
	for i, v := range profile {
		sharp[i] = (v+3*mean(i, 1+reach/24))/4 - mean(i, reach)
	}
	return sharp
}

func autocorrelation(values []float64, lags int) []float64 {
	match := make([]float64, lags)
	for lag := range min(lags, len(values)) {
		match[lag] = dot(values[lag:], values) / float64(len(values)-lag/2)
	}
	// Adding 1 keeps the rounding errors of a flat profile from seeming to repeat.
	energy := match[0] + 1
	for lag := range match {
		match[lag] /= energy
	}
	return match
}

// dot keeps four sums, which the processor can add at once. It ignores up to three values at the end.
func dot(a, b []float64) float64 {
	var s0, s1, s2, s3 float64
	for ; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[4:] {
		s0, s1, s2, s3 = s0+a[0]*b[0], s1+a[1]*b[1], s2+a[2]*b[2], s3+a[3]*b[3]
	}
	return s0 + s1 + s2 + s3
}
