package format_test

import (
	"bytes"
	"fmt"
	"math"
	"strings"
)

// This file builds one game in every format that others write, byte by byte
// from their descriptions. The board is 4 × 2:
//
//	..*.
//	....
//
// Ann opens 0,0, flags the mine at 0.5 s, opens 1,2 at 0.9 s, and chords on it
// at 1.25 s to win.

func join(parts ...any) (data []byte) {
	for _, part := range parts {
		switch part := part.(type) {
		case int:
			data = append(data, byte(part))
		case string:
			data = append(data, part...)
		case []byte:
			data = append(data, part...)
		default:
			panic(part)
		}
	}
	return data
}

func u16(n int) []byte   { return join(n>>8, n) }
func u24(n int) []byte   { return join(n>>16, n>>8, n) }
func zeros(n int) []byte { return make([]byte, n) }

// EVF's codes for the mouse.
const mv, lc, lr, rc, rr, mc, mr = 1, 2, 3, 4, 5, 6, 7

var script = []struct{ code, ms, x, y int }{
	{lc, 0, 8, 8},
	{lr, 0, 8, 8},
	{mv, 400, 40, 8},
	{rc, 500, 40, 8},
	{rr, 600, 40, 8},
	{lc, 800, 40, 24},
	{lr, 900, 40, 24},
	{mc, 1000, 40, 24},
	{mr, 1250, 40, 24},
}

func builtFiles() map[string][]byte {
	return map[string][]byte{
		"0.52.avf": buildAVF("\rRealTime: 1.25\rSkin: 3.1\rAnn"), "0.45.avf": buildAVF("\rAnn"),
		"0.0.evf": buildOldEVF(0), "0.2.evf": buildOldEVF(2), "0.3.evf": buildOldEVF(3), "0.4.evf": buildEVF4(0xa8, 0),
		"1.rmv": buildRMV(1), "2.rmv": buildRMV(2),
		"0.96.mvf": buildOldMVF(zeros(22)), "0.8.mvf": buildOldMVF([]byte("1234567890")),
		"0.97.mvf": buildMVF("5", 1), "2007.mvf": buildMVF("7", 1),
		"5.rawvf": buildRAWVF(),
	}
}

func buildAVF(names string) []byte {
	data := join(52, "abcd", 6, 3, 1, u16(1), 1, 3, "[x", 127, 0, "[3|W4H2M1|3.9.2025.17:00:08:6660|3.17:00:09:916|B4T2,25]", 9, 9, 9)
	for _, e := range script {
		kind := []int{mv: 1, lc: 3, lr: 21, rc: 9, rr: 145, mc: 33, mr: 193}[e.code]
		data = join(data, kind, 0, e.ms/1000+1, e.x, e.ms%1000/10, 0, 0, e.y)
	}
	return join(data, zeros(11), "cs=0123\r56789abcdef", names, "\rMinesweeper Arbiter 0.52. Copyright \xa9")
}

func buildOldEVF(version int) []byte {
	data := join(version, 0xa0, zeros(version/3), 2, 4, u16(1), 32, u16(0), u16(4), u24(1250),
		"Meta\x00Ann\x00\x00\x001756918808000000\x00\x00\x00", zeros(version/2), 0x20)
	for _, e := range script {
		data = join(data, e.code, u24(e.ms), u16(2*e.x), u16(2*e.y))
	}
	if version == 0 {
		return join(data, 255)
	}
	return join(data, 0, zeros(32))
}

// buildEVF4 flips buttons, and has events of every other shape between.
func buildEVF4(summary, mode int) []byte {
	data := join(4, summary|0x08, 0, 2, 4, u16(1), 16, u16(mode), u16(4), 0, u24(1250), "XX", zeros(16),
		"Meta\x00Converter\x00gbk\x00Ann\x00\x00\x00", u16(2), "id", 0x20, u16(1), "metric\x00")
	last := script[0]
	last.x, last.y = 0, 0
	for _, e := range script {
		delay := e.ms - last.ms
		if delay > 0 {
			data = join(data, 255, u16(delay-15), 81, 1, 100, 2, 0, 0, 200, 3, u16(10000), zeros(8), 201, 4, u16(10000), "x\x00")
			delay = 5
		}
		code := []int{mv: mv, lc: 10, lr: 10, rc: rc, rr: 11, mc: 12, mr: 12}[e.code]
		data, last = join(data, code, delay, u16(e.x-last.x), u16(e.y-last.y)), e
	}
	return join(data, 0, u16(3), "sum")
}

func buildRMV(version int) []byte {
	events, properties := join(0, zeros(4)), join(0, 0, 0, 3)
	if version == 2 {
		events, properties = nil, join(properties, 4, 0, 24)
	}
	for _, e := range script[1:] {
		x, y := e.x+12, e.y+56
		if version == 2 {
			x, y = e.x*3/2, e.y*3/2
		}
		events = join(events, e.code, u24(e.ms), 0, u16(x), u16(y), 18, 0, 0)
		if version == 2 && e.code == rr {
			events = join(events, 28, 10, 0xe3)
		}
	}
	sections := [][]byte{
		join("3BV:4#"), join("Vienna (c)2008"), join(u16(2), 0, 3, "Ann"), join(u16(0x68b8), u16(0x7418), 4, 2, u16(1), 2, 0),
		nil, properties,
	}
	head := join("*rmv", u16(version), zeros(4))
	if version == 2 {
		head, sections = join(head, 0, 0), append(sections[1:], u16(0))
	}
	for _, section := range sections {
		head = join(head, u16(len(section)))
	}
	events = join(events, 16, u24(1250))
	return join(head, u16(0), u16(len(events)), u16(3), bytes.Join(sections, nil), events, "sum")
}

// eachSample gives the buttons as MVF 0.96 has them: 1 left, 2 middle, 4 right.
func eachSample(write func(ms, x, y, buttons int)) {
	for _, e := range script {
		write(e.ms, e.x, e.y, []int{lc: 1, rc: 4, mc: 2, mr: 0}[e.code])
	}
}

func buildOldMVF(checksum []byte) []byte {
	data := join(4, 2, u16(1), 2, 0, 0, 0)
	eachSample(func(ms, x, y, buttons int) { data = join(data, ms/1000, ms%1000/10, buttons, u16(x), u16(y), 0) })
	return join(data, u16(1), 25, fmt.Sprintf("%-100s", "Ann"), checksum)
}

func buildMVF(year string, mode int) []byte {
	const key = 12345
	start, figures, size := 71, zeros(3), 6
	if year == "5" {
		start, figures, size = 74, join(zeros(3), u16(4), u16(4), zeros(6)), 5
	}
	data := join("\x11M", zeros(25), year, zeros(start-28), 9, 3, u16(2025), 17, 0, 8, 4, mode, figures,
		0, 4, 2, u16(1), 3, 1, 3, "Ann", u16(key), u24(len(script)))
	eachSample(func(ms, x, y, buttons int) {
		plain := buttons>>2 | buttons&2 | buttons&1<<2
		if year == "5" {
			plain |= y<<3 | x<<12 | ms%1000/10<<21 | ms/1000<<28
		} else {
			plain |= (y+32)<<3 | (x+32)<<14 | ms<<25
		}
		data = join(data, shuffle(plain, key, size))
	})
	return data
}

func shuffle(plain int, key float64, size int) []byte {
	a, b := math.Sqrt(key), math.Sqrt(key+1000)
	c, d := math.Sqrt(a+1000), math.Sqrt(b+1000)
	digits := ""
	for _, v := range []float64{math.Cos(c + 1000), math.Sin(math.Sqrt(b)), math.Cos(c), math.Sin(math.Sqrt(a) + 1000), math.Cos(d), math.Sin(d)} {
		digits += fmt.Sprintf("%08.0f", math.Abs(v)*1e8)
	}
	shuffled := zeros(size)
	for _, digit := range "0123456789" {
		for j, found := range digits[:8*size] {
			if found == digit {
				shuffled[j/8] |= byte(plain&1) << (j % 8)
				plain >>= 1
			}
		}
	}
	return shuffled
}

const rawvfHead = "RawVF_Version: Rev5\nPlayer: Ann\nWIDTH: 4\nHeight: 2\nMines: 1\nBoard:\n00*0\n0000\n"

func buildRAWVF() []byte {
	text := rawvfHead + "0.000 start\n"
	for _, e := range script {
		name := strings.Fields("- mv lc lr rc rr mc mr")[e.code]
		text += fmt.Sprintf("%.3f %s 9 9 (%d %d) (l)\r\r\nnumber1 5 2\n\n", float64(e.ms)/1000, name, e.x, e.y)
	}
	return []byte(text)
}
