package format

import (
	"encoding/hex"
	"strings"

	"minesweeper/backend/internal/i18n"
)

// MBF, and Arbiter's ABF, are a level and the place of each mine.

func resemblesMBF(data []byte) bool {
	c := cursor{rest: data}
	level := c.level()
	if c.err != nil || len(c.rest) > 2*level.Mines {
		return false
	}
	whole := len(c.rest) == 2*level.Mines
	c.mines(level, columnThenRow)
	return whole || c.soundSoFar()
}

func decodeMBF(data []byte) (File, error) {
	c := cursor{rest: data}
	layout := c.mines(c.level(), columnThenRow)
	return boardFile(MBF, layout), c.err
}

// hexBytes is a line of an MBF file as sites and hex editors show it.
var hexBytes = lazyPattern("(?i)^[\\s\u00a0`]*((0x)?[0-9a-f]{2}[\\s\u00a0,`]*)+$")

// hexAmong returns the bytes of the lines that hold nothing else. Rows of digits
// can pass for bytes, so these must be spaced, or else make sense as a board.
func hexAmong(lines []line) (data []byte, found bool) {
	spaced := false
	notDigits := strings.NewReplacer("0x", "", ",", "", "`", "")
	for _, l := range lines {
		if hexBytes().MatchString(l.text) {
			digits := strings.Join(strings.Fields(notDigits.Replace(strings.ToLower(l.text))), "")
			data, _ = hex.AppendDecode(data, []byte(digits)) // the pattern has checked them
			spaced = spaced || len(strings.Fields(l.text)) > 3
		}
	}
	return data, spaced || resemblesMBF(data)
}

func decodeHex(data []byte) (File, error) {
	file, err := decodeMBF(data)
	if err == nil && !resemblesMBF(data) {
		err = i18n.New("format.extraBytes")
	}
	return file, seems("hex", err)
}

func encodeMBF(file File) ([]byte, error) {
	layout := file.Record.Layout
	data := appendUint([]byte{byte(layout.Width), byte(layout.Height)}, layout.Mines, 2)
	for _, mine := range layout.MineCells() {
		row, col := layout.RowCol(mine)
		data = append(data, byte(col), byte(row))
	}
	return data, nil
}
