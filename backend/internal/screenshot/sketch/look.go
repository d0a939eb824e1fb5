// Package sketch draws positions in made-up looks, to train the screenshot reader and to
// test it. It is no part of the program. A seed always gives the same picture.
package sketch

import (
	"image/color"
	"math"
	"math/rand/v2"

	"golang.org/x/image/font/opentype"
)

// A Style is the way in which a look tells one cell from the next.
type Style int

// The styles.
const (
	Ruled     Style = iota // flat, with lines between
	Bevelled               // covered cells stand out, open ones are ruled
	Chequered              // two shades, and no lines
	Rounded                // tiles with gaps between
	Glossy                 // rounded, shaded and grainy
	Styles                 // how many there are
)

// A Look is one made-up program's way of drawing a board.
type Look struct {
	Style Style
	Side  int            // of a cell, in pixels
	Font  *opentype.Font // nil for digits drawn with the pen

	seed                uint64
	covered, open, line color.RGBA
	inks                [9]color.RGBA // of the digits, from 1
	cloth, pole         color.RGBA
	border, radius      float64 // as shares of the side
	pen                 pen
	height, stretch     float64 // of a digit
	slant               float64
	offset              point
	shadow              []point // where copies of each digit lie under it, in the colour of the lines
	stripes             point   // of covered tiles: how many across and down
	grain               float64
	blocks              int // if not 0, shapes are pixel art of this height
}

// Plain returns an ordinary look: dark digits on ruled cells of 24 pixels.
func Plain() Look {
	l := Look{
		Side: 24, Font: goFonts()[2], covered: grey(150), open: grey(235), line: grey(90),
		cloth: color.RGBA{220, 0, 0, 255}, pole: grey(0), border: 0.04, height: 0.65, stretch: 1,
		pen: pen{width: 0.15, aspect: 0.6},
	}
	for i := range l.inks {
		l.inks[i] = grey(20)
	}
	return l
}

// Random returns the look that belongs to a seed.
func Random(seed uint64) Look {
	rng := rand.New(rand.NewPCG(seed, 1))
	l := Look{
		Style: Style(seed % uint64(Styles)), Side: int(14 * math.Pow(4, rng.Float64())), seed: seed,
		border: between(rng, 0.03, 0.13), radius: between(rng, 0, 0.25),
		height: between(rng, 0.3, 0.76), stretch: between(rng, 0.75, 1.2),
		offset: point{between(rng, -0.04, 0.04), between(rng, -0.04, 0.04)},
	}
	l.height = max(l.height, 8.5/float64(l.Side))
	l.chooseLettering(rng)
	l.chooseColours(rng)
	l.chooseOrnament(rng)
	return l
}

func (l *Look) chooseOrnament(rng *rand.Rand) {
	switch d := l.height * between(rng, 0.035, 0.07); rng.IntN(16) {
	case 0:
		l.shadow = []point{{d, d}}
	case 1:
		l.shadow = []point{{d, d}, {-d, d}, {d, -d}, {-d, -d}}
		l.line = colourApart(rng, 70, l.open)
	case 2:
		l.stripes = point{float64(rng.IntN(11) - 5), float64(2 + rng.IntN(4))}
	case 3:
		l.grain = between(rng, 3, 10)
	case 4, 5:
		l.radius, l.height = 0.5-l.border/2, min(l.height, 0.6)
	}
}

func (l *Look) chooseLettering(rng *rand.Rand) {
	l.pen = pen{
		width: between(rng, 0.06, 0.24), aspect: between(rng, 0.45, 0.8),
		rounding: min(0.28, between(rng, 0, 0.6)), wobble: between(rng, 0, 0.25), square: rng.IntN(2) == 0,
	}
	switch rng.IntN(8) {
	case 0, 1:
		l.Font = pick(rng, goFonts())
	case 2, 3:
		l.blocks = 9 + rng.IntN(5)
		l.pen = pen{width: between(rng, 0.15, 0.27), aspect: between(rng, 0.6, 1), rounding: between(rng, 0, 0.22), square: true}
		l.stretch = min(l.stretch, 1.05)
	case 4:
		l.slant = between(rng, 0, 0.22)
	}
}

func (l *Look) chooseColours(rng *rand.Rand) {
	l.open = colourApart(rng, 0)
	l.covered = colourApart(rng, 30, l.open)
	if l.Style == Bevelled && rng.IntN(2) == 0 {
		l.covered = l.open
	}
	l.line = colourApart(rng, 20, l.open, l.covered)
	l.cloth, l.pole = colourApart(rng, 25, l.covered), colourApart(rng, 50, l.covered)
	oneInk := rng.IntN(3) == 0
	if oneInk {
		l.cloth = l.pole
	}
	for i := range l.inks {
		l.inks[i] = colourApart(rng, 40, l.open)
		if oneInk {
			l.inks[i] = l.inks[0]
		}
	}
}

// colourApart returns a colour whose brightness is at least gap from that of the others.
func colourApart(rng *rand.Rand, gap float64, others ...color.RGBA) color.RGBA {
	for {
		hue := color.RGBA{uint8(rng.Uint32()), uint8(rng.Uint32()), uint8(rng.Uint32()), 255}
		c := mix(grey(uint8(rng.Uint32())), hue, rng.Float64())
		apart := true
		for _, other := range others {
			apart = apart && math.Abs(brightness(c)-brightness(other)) >= gap
		}
		if apart {
			return c
		}
	}
}

func brightness(c color.RGBA) float64 {
	return 0.3*float64(c.R) + 0.59*float64(c.G) + 0.11*float64(c.B)
}

func grey(level uint8) color.RGBA { return color.RGBA{level, level, level, 255} }

func mix(a, b color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), 255}
}

// lighten adds to every channel; a negative amount darkens.
func lighten(c color.RGBA, amount float64) color.RGBA {
	channel := func(v uint8) uint8 { return uint8(min(255, max(0, float64(v)+amount))) }
	return color.RGBA{channel(c.R), channel(c.G), channel(c.B), 255}
}

func between(rng *rand.Rand, low, high float64) float64 { return low + (high-low)*rng.Float64() }

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }
