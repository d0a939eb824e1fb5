package tile

import (
	"image"
	"math"
)

const (
	shapeSide = 16
	// faintest is the least detail that can be a mark, and not noise or shading.
	faintest = 9
)

// A Mark is whatever is drawn on a cell's face.
type Mark struct {
	Shape         [shapeSide * shapeSide]float32 // ink from 0 to 1, scaled to fill the square
	Width, Height float32                        // as shares of the cell
	Ink           Colour
	Contrast      float32
	Boldness      float32 // the contrast, or less if that comes from smooth shading
	TwoTone       float32 // how unlike the inks of its top and foot are, as a share of the contrast
}

// Distance returns how unlike two marks' shapes are, from 0 to 1.
func (m *Mark) Distance(other *Mark) float32 {
	var sum float32
	for i, ink := range m.Shape {
		sum += (ink - other.Shape[i]) * (ink - other.Shape[i])
	}
	return float32(math.Sqrt(float64(sum) / float64(len(m.Shape))))
}

// An inkMap says how far each sample of a patch is from the colour of its face.
type inkMap [side][side]float32

var (
	whole  = image.Rect(0, 0, side, side)
	middle = whole.Inset(side * 7 / 24)
)

func (p *patch) mark(face Colour) *Mark {
	detail := p.detail()
	if detail < faintest {
		return nil
	}
	var ink inkMap
	var contrast float32
	for y := range side {
		for x := range side {
			ink[y][x] = p[y][x].Distance(face)
			if image.Pt(x, y).In(middle) {
				contrast = max(contrast, ink[y][x])
			}
		}
	}
	if contrast < faintest {
		return nil
	}
	level := 0.4 * contrast
	inside := ink.withinBorder(level)
	m := &Mark{Contrast: contrast, Boldness: min(contrast, 1.5*detail)}
	var box image.Rectangle
	strokes := ink.strokes(inside, level)
	for _, at := range strokes {
		box = box.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
		m.Ink.Add(p[at.Y][at.X], 1/float32(len(strokes)))
	}
	ink.keep(box.Inset(-1).Intersect(inside))
	m.fit(&ink, box, level)
	top, foot := box, box
	top.Max.Y, foot.Min.Y = box.Min.Y+1+box.Dy()/3, box.Max.Y-1-box.Dy()/3
	m.TwoTone = min(1.5, p.boldest(&ink, top).Distance(p.boldest(&ink, foot))/contrast)
	return m
}

// detail returns how far any sample in the middle stands out from those on either side.
// Smooth shading has next to none.
func (p *patch) detail() (most float32) {
	const reach = 3
	for y := middle.Min.Y; y < middle.Max.Y; y++ {
		for x := middle.Min.X; x < middle.Max.X; x++ {
			var across, down Colour
			for _, step := range [2]int{-reach, reach} {
				across.Add(p[y][x+step], 0.5)
				down.Add(p[y+step][x], 0.5)
			}
			most = max(most, p[y][x].Distance(across), p[y][x].Distance(down))
		}
	}
	return most
}

// boldest returns the colour of the ink in an area, which is purest where there is most.
func (p *patch) boldest(ink *inkMap, area image.Rectangle) (colour Colour) {
	var total float32
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			weight := ink[y][x] * ink[y][x] * ink[y][x]
			total += weight
			colour.Add(p[y][x], weight)
		}
	}
	return Colour{colour[0] / total, colour[1] / total, colour[2] / total}
}

// withinBorder leaves out bevels and rules: the lines near an edge that run its whole length.
func (ink *inkMap) withinBorder(level float32) image.Rectangle {
	depth := func(at func(depth, i int) float32) int {
		for depth := side/4 - 1; depth > 0; depth-- {
			inked := 0
			for i := 2; i < side-2; i++ {
				if at(depth, i) > level*0.75 {
					inked++
				}
			}
			if inked >= side-5 {
				return depth + 1
			}
		}
		return 1
	}
	return image.Rect(
		depth(func(d, i int) float32 { return ink[i][d] }),
		depth(func(d, i int) float32 { return ink[d][i] }),
		side-depth(func(d, i int) float32 { return ink[i][side-1-d] }),
		side-depth(func(d, i int) float32 { return ink[side-1-d][i] }),
	)
}

// strokes returns the inked samples that are joined to the middle of the cell, or to the
// column through it, where the dot of a question mark is.
func (ink *inkMap) strokes(inside image.Rectangle, level float32) []image.Point {
	var seen [side][side]bool
	found := make([]image.Point, 0, side*side/2)
	visit := func(at image.Point) {
		if at.In(inside) && !seen[at.Y][at.X] && ink[at.Y][at.X] > level {
			seen[at.Y][at.X] = true
			found = append(found, at)
		}
	}
	for y := middle.Min.Y - 1; y < middle.Max.Y+2; y++ {
		for x := middle.Min.X; x < middle.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
	for done := 0; done < len(found); {
		at := found[done]
		done++
		for step := range 9 {
			visit(at.Add(image.Pt(step%3-1, step/3-1)))
		}
	}
	return found
}

func (ink *inkMap) keep(area image.Rectangle) {
	for y := range side {
		for x := range side {
			if !image.Pt(x, y).In(area) {
				ink[y][x] = 0
			}
		}
	}
}

// fit scales the ink in a box to the mark's square. A narrow mark, such as a 1, stays narrow.
func (m *Mark) fit(ink *inkMap, box image.Rectangle, level float32) {
	left, right := ink.extent(box, level, func(across, along int) (x, y int) { return across, along })
	flipped := image.Rect(box.Min.Y, box.Min.X, box.Max.Y, box.Max.X)
	top, bottom := ink.extent(flipped, level, func(across, along int) (x, y int) { return along, across })
	m.Width, m.Height = (right-left)/side, (bottom-top)/side
	width, height := max(right-left, 0.6*(bottom-top))+1, bottom-top+1
	for i := range m.Shape {
		x := (left+right)/2 + ((float32(i%shapeSide)+0.5)/shapeSide-0.5)*width
		y := (top+bottom)/2 + ((float32(i/shapeSide)+0.5)/shapeSide-0.5)*height
		m.Shape[i] = min(1, ink.at(x, y)/(0.8*m.Contrast))
	}
}

// extent returns where the ink in a box starts and ends, to a fraction of a sample.
func (ink *inkMap) extent(box image.Rectangle, level float32, place func(across, along int) (x, y int)) (from, to float32) {
	peak := func(across int) (peak float32) {
		for along := box.Min.Y; along < box.Max.Y; along++ {
			x, y := place(across, along)
			peak = max(peak, ink[y][x])
		}
		return peak
	}
	overhang := func(last, next int) float32 {
		return (peak(last) - level) / (peak(last) - min(peak(next), level))
	}
	return float32(box.Min.X) + 0.5 - overhang(box.Min.X, box.Min.X-1),
		float32(box.Max.X) - 0.5 + overhang(box.Max.X-1, box.Max.X)
}

// at interpolates between samples.
func (ink *inkMap) at(x, y float32) float32 {
	x, y = min(max(x-0.5, 0), side-1.001), min(max(y-0.5, 0), side-1.001)
	col, row := int(x), int(y)
	u, v := x-float32(col), y-float32(row)
	return (ink[row][col]*(1-u)+ink[row][col+1]*u)*(1-v) + (ink[row+1][col]*(1-u)+ink[row+1][col+1]*u)*v
}
