package tile

import (
	"cmp"
	"image"
	"slices"
)

// A Tile is what one cell looks like.
type Tile struct {
	Face Colour // what the mark is drawn on
	Rim  Rim
	Mark *Mark // nil if the face is bare
}

// A Rim is the colours from each of a cell's four edges inwards, where bevels and lines are.
type Rim [4][rimDepth]Colour

const rimDepth = side / 6

// Cut looks at the cell in a box.
func (p *Picture) Cut(box Box) Tile {
	patch := p.patch(box)
	face := patch.face()
	return Tile{Face: face, Rim: patch.rim(), Mark: patch.mark(face)}
}

// Distance returns how unlike two tiles are, whatever their marks.
func (t *Tile) Distance(other *Tile) float32 {
	var rim float32
	for edge := range t.Rim {
		for depth, colour := range t.Rim[edge] {
			rim += colour.Distance(other.Rim[edge][depth])
		}
	}
	return t.Face.Distance(other.Face) + rim/(4*rimDepth)
}

// face returns the commonest colour between a cell's border and its middle: the mean
// of the half of the samples there that are closest in brightness.
func (p *patch) face() (face Colour) {
	outer := whole.Inset(side / 8)
	samples := make([]Colour, 0, side*side/2)
	for y := outer.Min.Y; y < outer.Max.Y; y++ {
		for x := outer.Min.X + y%2; x < outer.Max.X; x += 2 {
			if !image.Pt(x, y).In(middle) {
				samples = append(samples, p[y][x])
			}
		}
	}
	slices.SortFunc(samples, func(a, b Colour) int { return cmp.Compare(a[0], b[0]) })
	half, tightest := len(samples)/2, 0
	spread := func(first int) float32 { return samples[first+half-1][0] - samples[first][0] }
	for first := range len(samples) - half + 1 {
		if spread(first) < spread(tightest) {
			tightest = first
		}
	}
	for _, colour := range samples[tightest : tightest+half] {
		face.add(colour, 1/float32(half))
	}
	return face
}

func (p *patch) rim() (rim Rim) {
	for depth := range rimDepth {
		for i := side / 4; i < side*3/4; i++ {
			for edge, colour := range [4]Colour{p[depth][i], p[side-1-depth][i], p[i][depth], p[i][side-1-depth]} {
				rim[edge][depth].add(colour, 2.0/side)
			}
		}
	}
	return rim
}
