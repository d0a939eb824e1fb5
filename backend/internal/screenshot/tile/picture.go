// Package tile looks at one cell of a picture at a time: its colours, and what the
// mark on it may be. It knows nothing of the cells around it.
package tile

import (
	"image"
	"image/draw"
	"math"
)

// A Colour is a brightness and two tints. Tint is scaled down, because JPEG smears it.
type Colour [3]float32

// Distance returns how unlike two colours are. Black and white are 255 apart.
func (c Colour) Distance(other Colour) float32 {
	a, b, d := c[0]-other[0], c[1]-other[1], c[2]-other[2]
	return float32(math.Sqrt(float64(a*a + b*b + d*d)))
}

// A Picture gives the mean colour of any box in constant time.
type Picture struct {
	Width, Height int
	// sums holds the red, green and blue of all that is above and left of each pixel corner.
	// They may wrap around: the differences between them are still right.
	sums [][3]uint32
}

// NewPicture sums a picture. What is transparent counts as white.
func NewPicture(img image.Image) *Picture {
	bounds := img.Bounds()
	p := &Picture{Width: bounds.Dx(), Height: bounds.Dy()}
	stride := p.Width + 1
	p.sums = make([][3]uint32, stride*(p.Height+1))
	line := image.NewRGBA(image.Rect(0, 0, p.Width, 1))
	for y := range p.Height {
		draw.Draw(line, line.Rect, img, bounds.Min.Add(image.Pt(0, y)), draw.Src)
		above, here := p.sums[y*stride+1:], p.sums[(y+1)*stride+1:]
		var r, g, b uint32
		for x := range p.Width {
			pixel := line.Pix[4*x : 4*x+4]
			white := 255 - uint32(pixel[3])
			r, g, b = r+uint32(pixel[0])+white, g+uint32(pixel[1])+white, b+uint32(pixel[2])+white
			here[x] = [3]uint32{above[x][0] + r, above[x][1] + g, above[x][2] + b}
		}
	}
	return p
}

// Mean returns the mean colour between two corners. The box is moved into the picture,
// which must not be empty, and holds at least one pixel.
func (p *Picture) Mean(x0, y0, x1, y1 int) Colour {
	x0, y0 = min(max(x0, 0), p.Width-1), min(max(y0, 0), p.Height-1)
	x1, y1 = min(max(x1, x0+1), p.Width), min(max(y1, y0+1), p.Height)
	top, bottom := y0*(p.Width+1), y1*(p.Width+1)
	a, b, c, d := &p.sums[top+x0], &p.sums[top+x1], &p.sums[bottom+x0], &p.sums[bottom+x1]
	share := 1 / float32((x1-x0)*(y1-y0))
	red := float32(d[0]-b[0]-c[0]+a[0]) * share
	green := float32(d[1]-b[1]-c[1]+a[1]) * share
	blue := float32(d[2]-b[2]-c[2]+a[2]) * share
	light := 0.299*red + 0.587*green + 0.114*blue
	return Colour{light, 0.3 * (blue - light), 0.4 * (red - light)}
}

// A Box is a part of a picture, in pixels.
type Box struct{ X, Y, Width, Height float64 }

// side is the number of samples across a cell.
const side = 24

// A patch is a cell at a standard size.
type patch [side][side]Colour

func (p *Picture) patch(box Box) *patch {
	var out patch
	columns, rows := taps(box.X, box.Width), taps(box.Y, box.Height)
	for y, row := range rows {
		for x, column := range columns {
			for _, v := range row {
				for _, u := range column {
					if weight := u.weight * v.weight; weight > 0 {
						out[y][x].Add(p.Mean(u.from, v.from, u.to, v.to), weight)
					}
				}
			}
		}
	}
	return &out
}

// Add adds a multiple of another colour.
func (c *Colour) Add(other Colour, weight float32) {
	c[0], c[1], c[2] = c[0]+other[0]*weight, c[1]+other[1]*weight, c[2]+other[2]*weight
}

// A tap is a run of pixels, and its share in a sample.
type tap struct {
	from, to int
	weight   float32
}

// taps places each sample between two runs of whole pixels, so that a cell looks
// the same wherever its edge falls within a pixel.
func taps(start, length float64) (out [side][2]tap) {
	step := length / side
	run := max(1, int(step))
	for i := range out {
		at := start + (float64(i)+0.5)*step - float64(run)/2
		from, part := int(math.Floor(at)), at-math.Floor(at)
		out[i] = [2]tap{{from, from + run, float32(1 - part)}, {from + 1, from + 1 + run, float32(part)}}
	}
	return out
}
