package sketch

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"minesweeper/backend/internal/board"
)

// Draw returns a picture of the position's cells, and nothing around them.
func (l Look) Draw(p board.Position) *image.RGBA {
	type kind struct {
		state board.State
		odd   bool
	}
	img := image.NewRGBA(image.Rect(0, 0, p.Width*l.Side, p.Height*l.Side))
	sprites := map[kind]*image.RGBA{}
	for c, state := range p.Cells {
		row, col := p.RowCol(board.Cell(c))
		k := kind{state, l.Style == Chequered && (row+col)%2 == 1}
		if sprites[k] == nil {
			sprites[k] = l.cell(k.state, k.odd)
		}
		draw.Copy(img, image.Pt(col*l.Side, row*l.Side), sprites[k], sprites[k].Rect, draw.Src, nil)
	}
	return img
}

func (l Look) cell(state board.State, odd bool) *image.RGBA {
	rng := rand.New(rand.NewPCG(l.seed, uint64(state)))
	img := image.NewRGBA(image.Rect(0, 0, l.Side, l.Side))
	for y := range l.Side {
		for x := range l.Side {
			img.SetRGBA(x, y, l.tileAt(float64(x)+0.5, float64(y)+0.5, state.IsOpen(), odd, rng))
		}
	}
	switch {
	case state == board.Flag:
		flag := pick(rng, flags)
		p := pen{width: between(rng, 0.03, 0.16), aspect: between(rng, 0.65, 1)}
		l.height = between(rng, max(0.45, l.height), 0.85)
		l.stamp(img, p.draw(flag[1], rng), l.pole)
		p.width /= 2
		p.wobble = 0.25
		l.stamp(img, p.draw(flag[0], rng), l.cloth)
	case state == board.Mine:
		l.stamp(img, l.pen.draw(pick(rng, shapes[state]), rng), l.pole)
	case state == board.Question:
		l.stamp(img, l.character(state, rng), l.pole)
	case state.IsClue() && state > 0:
		digit := l.character(state, rng)
		for _, shift := range l.shadow {
			shifted := l
			shifted.offset = point{l.offset.x + shift.x, l.offset.y + shift.y}
			shifted.stamp(img, digit, l.line)
		}
		l.stamp(img, digit, l.inks[state])
	}
	return img
}

func (l Look) character(state board.State, rng *rand.Rand) *image.Alpha {
	if l.Font != nil {
		return letter(l.Font, state.Char())
	}
	return l.pen.draw(pick(rng, shapes[state]), rng)
}

// tileAt returns the colour of a pixel of an empty cell.
func (l Look) tileAt(x, y float64, open, odd bool, rng *rand.Rand) color.RGBA {
	side := float64(l.Side)
	face, border := l.covered, max(1, l.border*side)
	if open {
		face = l.open
	} else if math.Sin(2*math.Pi*(x*l.stripes.x+y*l.stripes.y)/side) > 0.4 {
		face = mix(face, l.line, 0.4)
	}
	if l.grain > 0 {
		face = lighten(face, l.grain*rng.NormFloat64())
	}
	switch {
	case l.Style == Chequered && odd:
		return lighten(face, math.Copysign(5+80*l.border, 128-brightness(face)))
	case l.Style == Chequered:
		return face
	case l.Style == Bevelled && !open && min(x, y, side-x, side-y) < border*1.2:
		return lighten(face, math.Copysign(60, side-x-y))
	case l.Style == Bevelled && open && min(x, y) < max(1, border/2), l.Style == Ruled && min(x, y) < max(1, border/2):
		return l.line
	case l.Style == Bevelled, l.Style == Ruled:
		return face
	case l.Style == Glossy:
		dome := 1 - 3*math.Hypot(x/side-0.5, y/side-0.5)
		slope := 0.75 - y/side - x/side/2
		face = lighten(face, 160*min(l.radius, 0.25)*slope+600*l.offset.x*dome+2*rng.NormFloat64())
	}
	radius := l.radius * side
	reach := side/2 - border/2 - radius
	outside := math.Hypot(max(0, math.Abs(x-side/2)-reach), max(0, math.Abs(y-side/2)-reach)) - radius
	if max(math.Abs(x-side/2), math.Abs(y-side/2)) < reach {
		return face
	}
	return mix(face, l.line, min(1, max(0, outside+0.5)))
}

// stamp puts a shape in the middle of a cell.
func (l Look) stamp(cell *image.RGBA, shape *image.Alpha, ink color.RGBA) {
	if l.blocks > 0 {
		shape = pixelate(shape, l.blocks)
	}
	side := float64(l.Side)
	down := l.height * side / canvas
	across, lean := down*l.stretch, -down*l.slant
	place := f64.Aff3{
		across, lean, side*(0.5+l.offset.x) - (across+lean)*canvas/2,
		0, down, side*(0.5+l.offset.y) - down*canvas/2,
	}
	mask := image.NewRGBA(cell.Rect)
	source := image.NewRGBA(shape.Rect)
	draw.Copy(source, image.Point{}, shape, shape.Rect, draw.Src, nil)
	draw.BiLinear.Transform(mask, place, source, source.Rect, draw.Src, nil)
	draw.DrawMask(cell, cell.Rect, image.NewUniform(ink), image.Point{}, mask, image.Point{}, draw.Over)
}

func pixelate(shape *image.Alpha, blocks int) *image.Alpha {
	coarse := image.NewAlpha(shape.Rect)
	centre := func(v int) int { return (v*blocks/canvas*canvas + canvas/2) / blocks }
	for i := range coarse.Pix {
		coarse.Pix[i] = shape.Pix[centre(i/canvas)*canvas+centre(i%canvas)]
	}
	return coarse
}
