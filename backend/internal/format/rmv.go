package format

import (
	"bytes"
	"cmp"
	"time"

	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/input"
)

// RMV is Viennasweeper's replay: the length of each section, then the sections.

const rmvMagic = "*rmv"

const (
	rmvResult = iota // version 1 only
	rmvProgram
	rmvPlayer
	rmvBoard
	rmvEarlyFlags
	rmvProperties
	rmvExtensions // version 2 only
	rmvEvents
	rmvChecksum
	rmvSectionCount
)

func resemblesRMV(data []byte) bool { return bytes.HasPrefix(data, []byte(rmvMagic)) }

func decodeRMV(data []byte) (File, error) {
	c, r := &cursor{rest: data[len(rmvMagic):]}, newRecording(RMV)
	version := c.uint(2)
	if version != 1 && version != 2 {
		c.fail(unknownVersion("RMV", version))
	}
	sections := rmvSections(c, version)
	r.Origin.Program = readProgram(sections[rmvProgram].rest)
	r.Origin.Player = rmvPlayerName(&sections[rmvPlayer])
	r.setStart(time.Unix(int64(sections[rmvBoard].uint(4)), 0))
	r.Layout = sections[rmvBoard].mines(sections[rmvBoard].level(), columnThenRow)
	readRMVProperties(&sections[rmvProperties], r, version)
	readRMVEarlyFlags(&sections[rmvEarlyFlags], r)
	readRMVEvents(&sections[rmvEvents], r, version)
	for _, section := range sections {
		c.fail(section.err)
	}
	return r.finish(c.err)
}

func unknownVersion(format string, version any) error {
	return i18n.New("format.unknownVersion", "format", format, "version", version)
}

func rmvSections(c *cursor, version int) (sections [rmvSectionCount]cursor) {
	absent := rmvExtensions
	if version == 2 {
		absent = rmvResult
		c.skip(2) // the program's ID and version
	}
	c.skip(4) // the file's size, which version 2 gets wrong
	var lengths [rmvSectionCount]int
	for i := range lengths {
		switch i {
		case absent:
		case rmvEvents:
			lengths[i] = c.uint(4)
		default:
			lengths[i] = c.uint(2)
		}
	}
	for i, length := range lengths {
		sections[i].rest = c.bytes(length)
	}
	return sections
}

// rmvPlayerName returns the name, or else the nickname.
func rmvPlayerName(c *cursor) string {
	var name string
	for range min(c.uint(2), 2) {
		name = cmp.Or(name, readName(c.counted(1)))
	}
	return name
}

func readRMVProperties(c *cursor, r *recording, version int) {
	r.Rules.QuestionMarks = c.uint(1) != 0
	c.skip(1) // no flags
	r.setMode(c.uint(1))
	if version == 2 {
		c.skip(3) // level and 3BV
		c.fail(r.setCellSize(c.uint(1)))
	}
}

func readRMVEarlyFlags(c *cursor, r *recording) {
	if len(c.rest) == 0 {
		return
	}
	for range c.uint(2) {
		row, col := columnThenRow(c.uint(1), c.uint(1))
		r.addEvent(input.At(input.Flag, 0, row, col))
	}
}

func readRMVEvents(c *cursor, r *recording, version int) {
	const shortMove = 28
	var ms, x, y int
	earlyFlags := len(r.Events)
	r.expect(len(c.rest) / 3)
	for c.err == nil && r.err == nil {
		kind := input.PointerMove
		switch code := c.uint(1); {
		case 1 <= code && code <= 7:
			kind, ms = mouseCodes[code], c.uint(3)
			c.skip(1)
			if x, y = c.int16(), c.int16(); version == 1 {
				x, y = x-12, y-56 // from the window's corner to the board's
			}
		case code == shortMove:
			ms += c.uint(1)
			nibbles := int8(c.uint(1))
			x, y = x+int(nibbles>>4), y+int(nibbles<<4>>4)
		case 15 <= code && code <= 17:
			r.claim([]Claim{claimLost, claimWon, claimUnfinished}[code-15])
			return
		default:
			skipRMVEvent(c, code)
			continue
		}
		if len(r.Events) == earlyFlags {
			r.add(input.LeftPress, ms, x, y) // recording starts at the first release
		}
		r.add(kind, ms, x, y)
	}
}

func skipRMVEvent(c *cursor, code int) {
	switch {
	case code == 0:
		c.skip(4)
	case 9 <= code && code <= 27: // a cell's new look
		c.skip(2)
	default:
		c.fail(unknownEvent(code))
	}
}
