package format

import (
	"bytes"
	"regexp"
	"slices"
	"time"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/input"
)

// AVF is Minesweeper Arbiter's replay. Its parts lie between filler of no fixed
// length, so each is found by how it begins.

var (
	avfLevels = map[int]board.Level{3: board.RankedBeginner, 4: board.Intermediate, 5: board.Expert}
	avfKinds  = map[byte]input.Kind{
		1: input.PointerMove, 11: input.ShiftPress,
		3: input.LeftPress, 5: input.LeftRelease, 21: input.LeftRelease,
		9: input.RightPress, 17: input.RightRelease, 145: input.RightRelease,
		33: input.MiddlePress, 65: input.MiddleRelease, 193: input.MiddleRelease,
	}
	avfSummary = regexp.MustCompile(`\[[0-3]\|`)
	avfDate    = regexp.MustCompile(`\d{1,2}\.\d{1,2}\.\d{4}\.\d{1,2}:\d{1,2}:\d{1,2}`)
)

const (
	avfCustom    = 6
	avfMarksOn   = 17
	avfMaxFiller = 64 << 10 // Arbiter writes a few hundred bytes
)

func resemblesAVF(data []byte) bool {
	c := cursor{rest: data}
	avfLayout(&c)
	return len(data) > 5 && c.soundSoFar()
}

func decodeAVF(data []byte) (File, error) {
	c, r := &cursor{rest: data}, newRecording(AVF)
	r.Layout = avfLayout(c)
	readAVFSummary(c, r)
	readAVFEvents(c, r)
	readAVFNames(c, r)
	return r.finish(c.err)
}

func avfLayout(c *cursor) board.Layout {
	c.skip(5)
	code := c.uint(1)
	level := avfLevels[code]
	if code == avfCustom {
		level = c.level()
		level.Width++
		level.Height++
	}
	return c.mines(level, func(row, col int) (int, int) { return row - 1, col - 1 })
}

func readAVFSummary(c *cursor, r *recording) {
	at := avfSummary.FindIndex(c.rest[:min(len(c.rest), avfMaxFiller)])
	if at == nil {
		c.fail(errTruncated)
		return
	}
	filler := c.bytes(at[0])
	r.Rules.QuestionMarks = len(filler) >= 2 && filler[len(filler)-2] == avfMarksOn
	summary := clipped(c.until("]"))
	r.setStart(arbiterTime(summary))
	if bytes.Contains(summary, []byte("|HS")) { // a high score, the only result that Arbiter states
		r.claim(claimWon)
	}
}

// arbiterTime returns the first local date and time in text, or the zero Time.
func arbiterTime(text []byte) time.Time {
	start, _ := time.ParseInLocation("2.1.2006.15:4:5", string(avfDate.Find(text)), time.Local)
	return start
}

func readAVFEvents(c *cursor, r *recording) {
	// The first event has an x below 512, and its seconds, which count from 1, are 1.
	for len(c.rest) > 2 && (c.rest[1] > 1 || c.rest[2] != 1) {
		c.skip(1)
	}
	r.expect(len(c.rest) / 8)
	for b := c.bytes(8); b != nil && r.err == nil; b = c.bytes(8) {
		seconds := int(b[6])<<8 | int(b[2])
		if seconds == 0 {
			return
		}
		kind, known := avfKinds[b[0]]
		if !known {
			c.fail(unknownEvent(int(b[0])))
		}
		x, y := int16(b[1])<<8|int16(b[3]), int16(b[5])<<8|int16(b[7])
		r.add(kind, (seconds-1)*1000+int(b[4])*10, int(x), int(y))
	}
}

func readAVFNames(c *cursor, r *recording) {
	c.until("cs=")
	c.skip(16)
	trailer := bytes.TrimRight(c.rest, "\r\n")
	trailer = trailer[max(len(trailer)-maxFieldSize, 0):]
	lines := slices.DeleteFunc(bytes.Split(trailer, []byte{'\r'}), func(l []byte) bool {
		return bytes.HasPrefix(l, []byte("RealTime:")) || bytes.HasPrefix(l, []byte("Skin:"))
	})
	if len(lines) < 2 || len(lines) == 2 && len(lines[0]) == 0 && !bytes.Contains(lines[1], []byte("Arbiter")) {
		c.fail(errTruncated)
		return
	}
	r.Origin.Player, r.Origin.Program = readName(lines[len(lines)-2]), readProgram(lines[len(lines)-1])
}
