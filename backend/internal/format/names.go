package format

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

const (
	maxNameLength = 200
	// maxFieldSize is as much as is looked at of a text in a binary file.
	maxFieldSize = 4 << 10
)

func clipped(field []byte) []byte { return field[:min(len(field), maxFieldSize)] }

// readName decodes a name whose encoding the file does not state.
func readName(raw []byte) string {
	if utf8.Valid(raw) {
		return cleanName(string(clipped(raw)))
	}
	raw = clipped(raw)
	// These decoders never fail: they mark what they cannot read.
	name, _ := simplifiedchinese.GB18030.NewDecoder().String(string(raw))
	if strings.ContainsRune(name, utf8.RuneError) || looksWestern(raw) {
		name, _ = charmap.Windows1252.NewDecoder().String(string(raw))
	}
	return cleanName(name)
}

// looksWestern spots lone accented letters among plain ones, as in Müller, where
// the ü and the l would also pass for one rare Chinese character.
func looksWestern(raw []byte) bool {
	accented, plain := 0, 0
	for i, b := range raw {
		switch {
		case b < utf8.RuneSelf:
			plain++
		case b < 0xc0 || i > 0 && raw[i-1] >= utf8.RuneSelf:
			return false
		default:
			accented++
		}
	}
	return plain >= 2*accented
}

// cleanName makes a name one short line that cannot steer a terminal.
func cleanName(name string) string {
	runes := []rune(strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, name)))
	return strings.TrimSpace(string(runes[:min(len(runes), maxNameLength)]))
}

var copyright = regexp.MustCompile(`(?i)\.? *(copyright|\(c\))`)

// readProgram decodes a program's name and version, without its copyright notice.
func readProgram(raw []byte) string {
	if at := copyright.FindIndex(clipped(raw)); at != nil {
		raw = raw[:at[0]]
	}
	return readName(raw)
}
