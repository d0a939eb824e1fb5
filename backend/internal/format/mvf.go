package format

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"time"

	"minesweeper/backend/internal/input"
)

// MVF is Minesweeper Clone's replay. It holds samples of the mouse, not events.

const mvfMagic = "\x11M"

// A sample is the state of the mouse at one time.
type sample struct {
	ms, x, y int
	held     [3]bool // left, right, middle
}

var (
	presses  = [3]input.Kind{input.LeftPress, input.RightPress, input.MiddlePress}
	releases = [3]input.Kind{input.LeftRelease, input.RightRelease, input.MiddleRelease}
)

// addChanges adds the events that lead from one sample to the next.
func (r *recording) addChanges(was, now sample) {
	if was.x != now.x || was.y != now.y {
		r.add(input.PointerMove, now.ms, now.x, now.y)
	}
	for button, kind := range presses {
		if now.held[button] && !was.held[button] {
			r.add(kind, now.ms, now.x, now.y)
		}
	}
	for button, kind := range releases {
		if was.held[button] && !now.held[button] {
			r.add(kind, now.ms, now.x, now.y)
		}
	}
}

// released returns s with no button held.
func (s sample) released() sample { return sample{ms: s.ms, x: s.x, y: s.y} }

func resemblesMVF(data []byte) bool { return bytes.HasPrefix(data, []byte(mvfMagic)) }

func decodeMVF(data []byte) (File, error) {
	c, r := &cursor{rest: data}, newRecording(MVF)
	c.skip(27)
	sampleSize, unpack := 6, unpack2006
	switch year := c.uint(1); year {
	case '5':
		sampleSize, unpack = 5, unpack097
		r.Origin.Program = "Minesweeper Clone 0.97"
		c.skip(74 - 28)
		readMVFHeader(c, r, readFigures097)
	case '6', '7':
		r.Origin.Program = fmt.Sprintf("Minesweeper Clone 200%c", year)
		c.skip(71 - 28)
		readMVFHeader(c, r, readFigures2006)
	default:
		c.fail(errUnknown)
	}
	order := mvfBitOrder(c.uint(2), sampleSize)
	samples := c.bytes(c.uint(3) * sampleSize)
	r.expect(2 * len(samples) / sampleSize)
	var was sample
	for i := 0; i < len(samples) && r.err == nil; i += sampleSize {
		now := unpack(unshuffle(samples[i:], order))
		if i == 0 {
			was = now.released()
		}
		r.addChanges(was, now)
		was = now
	}
	return r.finish(c.err)
}

// readMVFHeader reads from the date to the player.
func readMVFHeader(c *cursor, r *recording, readFigures func(*cursor) Claim) {
	const knownBoard, cheat = 3, 4
	month, day, year := c.uint(1), c.uint(1), c.uint(2)
	r.setStart(time.Date(year, time.Month(month), max(day, 1), c.uint(1), c.uint(1), c.uint(1), 0, time.Local))
	c.skip(1) // level
	switch c.uint(1) {
	case knownBoard:
		r.setMode(modeReplayed)
	case cheat:
		r.setMode(modeCheat)
	}
	r.claim(readFigures(c))
	r.Rules.QuestionMarks = c.uint(1) != 0
	r.Layout = c.mines(c.level(), func(col, row int) (int, int) { return row - 1, col - 1 })
	r.Origin.Player = readName(c.counted(1))
}

func readFigures097(c *cursor) Claim {
	c.skip(3) // time
	bbbv, solved := c.uint(2), c.uint(2)
	c.skip(6) // clicks
	return wonIf(solved == bbbv)
}

func readFigures2006(c *cursor) Claim {
	c.skip(3) // time
	return ""
}

// mvfBitOrder returns where each plain bit lies in a sample shuffled by key.
func mvfBitOrder(key, sampleSize int) []int {
	a, b := math.Sqrt(float64(key)), math.Sqrt(float64(key)+1000)
	c, d := math.Sqrt(a+1000), math.Sqrt(b+1000)
	values := []float64{math.Cos(c + 1000), math.Sin(math.Sqrt(b)), math.Cos(c), math.Sin(math.Sqrt(a) + 1000), math.Cos(d), math.Sin(d)}
	var digits []byte
	for _, value := range values[:sampleSize] {
		digits = fmt.Appendf(digits, "%08d", int(math.Round(math.Abs(value)*1e8)))
	}
	order := make([]int, 8*sampleSize)
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return int(digits[i]) - int(digits[j]) })
	return order
}

// bits are the fields of a sample, lowest first.
type bits uint64

func unshuffle(shuffled []byte, order []int) (plain bits) {
	for k, j := range order {
		plain |= bits(shuffled[j/8]>>(j%8)&1) << k
	}
	return plain
}

func (b *bits) take(n int) int {
	field := int(*b & (1<<n - 1))
	*b >>= n
	return field
}

func (b *bits) takeButtons() [3]bool {
	right, middle, left := b.take(1) == 1, b.take(1) == 1, b.take(1) == 1
	return [3]bool{left, right, middle}
}

func unpack097(b bits) sample {
	return sample{held: b.takeButtons(), y: b.take(9), x: b.take(9), ms: b.take(7)*10 + b.take(10)*1000}
}

func unpack2006(b bits) sample {
	return sample{held: b.takeButtons(), y: b.take(11) - 32, x: b.take(11) - 32, ms: b.take(22)}
}

// Clone 0.96 and older write no header: the file starts as an MBF board does.

func resemblesOldMVF(data []byte) bool {
	c := cursor{rest: data}
	layout := c.mines(c.level(), columnThenRow)
	return c.err == nil && layout.Mines > 0 && len(c.rest) > 0
}

func decodeOldMVF(data []byte) (File, error) {
	c, r := &cursor{rest: data}, newRecording(MVF)
	r.Origin.Program = "Minesweeper Clone 0.96"
	r.Layout = c.mines(c.level(), columnThenRow)
	r.Rules.QuestionMarks = c.uint(1) != 0
	c.skip(1)
	samples := c.bytes(len(c.rest) - oldMVFTrailerSize(c.rest))
	end := c.uint(2)*1000 + c.uint(1)*10
	if len(c.rest) > 100 {
		r.Origin.Player = readName(c.bytes(100))
	}
	readOldMVFSamples(&cursor{rest: samples}, r, end)
	// Nothing gives this format's length, but Clone saves only finished games.
	if c.err == nil && !ends(r.Record) {
		c.fail(errTruncated)
	}
	return r.finish(c.err)
}

func oldMVFTrailerSize(data []byte) int {
	isDigit := func(fromEnd int) bool { return '0' <= data[len(data)-fromEnd] && data[len(data)-fromEnd] <= '9' }
	switch {
	case len(data) >= 125 && !isDigit(1) && !isDigit(22):
		return 125
	case len(data) >= 113 && string(data[len(data)-13:len(data)-10]) == "   ":
		return 113
	}
	return 13
}

func readOldMVFSamples(c *cursor, r *recording, end int) {
	r.expect(2 * len(c.rest) / 8)
	var was sample
	for first := true; len(c.rest) >= 8 && r.err == nil; first = false {
		ms, buttons := c.uint(1)*1000+c.uint(1)*10, c.uint(1)
		now := sample{ms, c.int16(), c.int16(), [3]bool{buttons&1 != 0, buttons&4 != 0, buttons&2 != 0}}
		c.skip(1)
		if now.ms < was.ms || now.ms > end {
			break
		}
		if first {
			was = now.released()
		}
		r.addChanges(was, now)
		was = now
	}
	r.addChanges(was, was.released())
}
