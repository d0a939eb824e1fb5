package tile

import (
	"image"
	"math"
	"sync"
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

// ring holds samples from between a cell's border and its middle, by side and corner.
var ring = sync.OnceValue(func() (sectors [9][]image.Point) {
	outer, inner := whole.Inset(side/8), whole.Inset(side/4)
	for y := outer.Min.Y; y < outer.Max.Y; y++ {
		for x := outer.Min.X + y%2; x < outer.Max.X; x += 2 {
			if at := image.Pt(x, y); !at.In(inner) {
				third := at.Sub(outer.Min).Mul(3).Div(outer.Dx())
				sectors[3*third.Y+third.X] = append(sectors[3*third.Y+third.X], at)
			}
		}
	}
	return sectors
})

// face returns the colour that best surrounds the middle. A large mark or a wide
// bevel may have more samples, but not on every side.
func (p *patch) face() (face Colour) {
	best := 0.0
	for _, sector := range ring() {
		for i := 0; i < len(sector); i += 4 {
			if mean, support := p.around(p[sector[i].Y][sector[i].X]); support > best {
				face, best = mean, support
			}
		}
	}
	return face
}

// around returns the mean of the ring's samples that are near a colour, and how widely they are spread.
func (p *patch) around(colour Colour) (mean Colour, support float64) {
	const near = 14
	var sum Colour
	total := 0
	for _, sector := range ring() {
		count := 0
		for _, at := range sector {
			if p[at.Y][at.X].Distance(colour) < near {
				sum.Add(p[at.Y][at.X], 1)
				count++
			}
		}
		support, total = support+math.Sqrt(float64(count)), total+count
	}
	mean.Add(sum, 1/float32(total))
	return mean, support
}

func (p *patch) rim() (rim Rim) {
	for depth := range rimDepth {
		for i := side / 4; i < side*3/4; i++ {
			for edge, colour := range [4]Colour{p[depth][i], p[side-1-depth][i], p[i][depth], p[i][side-1-depth]} {
				rim[edge][depth].Add(colour, 2.0/side)
			}
		}
	}
	return rim
}
