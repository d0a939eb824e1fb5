package sketch

import (
	"image"
	"math"
	"math/rand/v2"
	"strings"

	"minesweeper/backend/internal/board"
)

// A shape is strokes between bars. A stroke is points, each an x and a y from 0 to 9.
// A repeated point stays sharp when corners are rounded, and # fills the stroke.
var shapes = map[board.State][]string{
	1: {"50 59", "22 50 50 59", "21 50 50 59", "13 50 50 59", "22 50 50 59|19 99", "21 50 50 59|29 89", "20 50 50 59|19 99", "#13 13 50 50 53 53|50 59|09 99"},
	2: {"02 10 80 93 65 08 09 09 99", "00 90 94 05 09 09 99", "02 00 90 94 06 09 09 99", "12 20 80 84 09 09 99 99 97", "01 40 90 94 19 19 99", "00 90 93 07 09 09 99"},
	3: {"01 20 90 94 44 44 94 99 29 08", "00 90 94 34 34 94 99 09", "00 90 90 44 44 94 99 29 08", "02 10 80 84 44 44 95 99 19 07", "00 90 99 09|24 94", "00 90 90 33 33 94 98 59 09"},
	4: {"79 70 70 06 06 96", "79 70 70 07 07 97", "00 05 95|80 89", "30 05 05 95|70 79", "40 06 06 96|73 79", "79 70 70 06 06 96|59 99", "20 04 04 94|70 79"},
	5: {"90 00 00 04 04 94 99 09", "80 20 20 14 14 43 94 99 29 08", "90 10 10 14 14 94 99 19 07", "90 00 00 04 04 94 99 29 08"},
	6: {"80 00 09 99 94 04", "81 60 10 05 09 99 94 34 05", "60 22 05 09 99 94 24 05", "92 80 00 09 99 94 04"},
	7: {"00 90 90 39", "00 90 90 99", "02 00 00 90 90 49", "00 90 90 92 55 49", "00 90 90 39|35 85", "00 90 90 93 49"},
	8: {"40 90 94 44 04 00 40|44 94 99 49 09 04 44", "40 80 83 44 05 09 49 99 95 44 13 10 40", "40 80 84 44 14 10 40|44 94 99 49 09 04 44"},

	board.Question: {"12 10 80 84 45 46|49 49", "01 30 90 93 44 46|49 49", "02 00 90 93 45 46|48 49"},
	board.Mine: {
		"#41 81 88 18 11 41|40 49|04 94|11 88|81 18", "#40 90 99 09 00 40", "00 99|90 09", "#32 72 79 09 02 32|53 80",
		"40 90 99 09 00 40", "49 99 90 00 05 95", "09 40 40 99|26 76", "00 09 09 99", "#00 00 90 90 99 99 09 09",
		"09 00 00 45 45 90 90 99", "90 00 09 99", "04 39 39 90", "#40 40 94 94 49 49 04 04", "04 94|40 49",
	},
}

// A flag is a cloth on a pole, which may have a foot.
var flags = [][2]string{
	{"#50 02 55", "50 58|#09 09 37 77 99"},
	{"#50 02 55", "50 58|#37 77 78 38|#08 98 99 09"},
	{"#60 12 64", "60 68|#19 57 77 99"},
	{"#10 93 15", "10 19"},
	{"#20 92 25", "20 29|09 49"},
	{"#10 90 95 15", "10 19"},
	{"#00 50 51 91 96 46 45 05", "00 09"},
	{"#00 90 63 96 06", "00 09"},
	{"#70 03 76", "70 79"},
	{"#80 03 86", "80 89|90 99"},
	{"#40 92 45", "40 49|19 79"},
	{"#10 41 80 96 57 25", "10 39"},
	{"#50 02 65", "50 79|#49 68 99"},
	{"#00 90 97 07", "00 09"},
	{"#00 90 72 95 05", "00 09"},
	{"#50 11 13 54", "50 58|#08 98 99 09"},
	{"#30 93 36", "30 39"},
	{"#00 93 06", "00 09"},
	{"#90 03 96", "90 99"},
	{"10 93 15", "10 19"},
	{"00 50 51 91 96 46 45 05", "00 09"},
	{"00 90 63 96 06", "00 09"},
	{"#60 03 65", "60 69|39 99"},
}

// canvas is the side of the mask in which a shape is drawn, before it is scaled.
const canvas = 48

type point struct{ x, y float64 }

// A pen says how shapes are drawn.
type pen struct {
	width    float64 // as a share of the shape's height
	aspect   float64 // the shape's width over its height
	rounding float64 // from 0, sharp, to 0.3
	wobble   float64
	square   bool // of nib
}

func (p pen) draw(shape string, rng *rand.Rand) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, canvas, canvas))
	for stroke := range strings.SplitSeq(shape, "|") {
		stroke, filled := strings.CutPrefix(stroke, "#")
		points := p.round(p.round(p.place(stroke, rng)))
		if filled {
			points = append(points, points[0])
		}
		p.trace(mask, points, filled)
	}
	return mask
}

func (p pen) place(stroke string, rng *rand.Rand) []point {
	var points []point
	placed := map[string]point{}
	height := (canvas - 4) * (1 - p.width)
	for xy := range strings.FieldsSeq(stroke) {
		if _, ok := placed[xy]; !ok {
			x := float64(xy[0]-'0') - 4.5 + p.wobble*rng.NormFloat64()
			y := float64(xy[1]-'0') - 4.5 + p.wobble*rng.NormFloat64()
			placed[xy] = point{canvas/2 + x/9*height*p.aspect, canvas/2 + y/9*height}
		}
		points = append(points, placed[xy])
	}
	return points
}

// round cuts every corner.
func (p pen) round(points []point) []point {
	if p.rounding == 0 {
		return points
	}
	rounded := []point{points[0]}
	for i, b := range points[1:] {
		a := points[i]
		dx, dy := (b.x-a.x)*p.rounding, (b.y-a.y)*p.rounding
		rounded = append(rounded, point{a.x + dx, a.y + dy}, point{b.x - dx, b.y - dy})
	}
	return append(rounded, points[len(points)-1])
}

func (p pen) trace(mask *image.Alpha, points []point, filled bool) {
	radius := p.width * (canvas - 4) / 2
	for i, b := range points[1:] {
		a := points[i]
		steps := math.Ceil(math.Hypot(b.x-a.x, b.y-a.y)/1.5) + 1
		for step := 0.0; step <= steps; step++ {
			p.dab(mask, point{a.x + (b.x-a.x)*step/steps, a.y + (b.y-a.y)*step/steps}, radius)
		}
	}
	for i := range mask.Pix {
		if filled && encloses(points, point{float64(i%canvas) + 0.5, float64(i/canvas) + 0.5}) {
			mask.Pix[i] = 255
		}
	}
}

func (p pen) dab(mask *image.Alpha, at point, radius float64) {
	for y := max(0, int(at.y-radius)); y < min(canvas, int(at.y+radius+1)); y++ {
		for x := max(0, int(at.x-radius)); x < min(canvas, int(at.x+radius+1)); x++ {
			dx, dy := float64(x)+0.5-at.x, float64(y)+0.5-at.y
			if p.square || dx*dx+dy*dy <= radius*radius {
				mask.Pix[y*canvas+x] = 255
			}
		}
	}
}

func encloses(outline []point, p point) (inside bool) {
	for i, b := range outline[1:] {
		if a := outline[i]; (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)/(b.y-a.y)*(b.x-a.x) {
			inside = !inside
		}
	}
	return inside
}
