package format_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
)

// asTyped returns text as editors and people would save it.
func asTyped(text string) map[string]string {
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(text)
		return encoded
	}
	header, rows, _ := strings.Cut(text, "\n")
	return map[string]string{
		"plain":           text,
		"CRLF":            strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(text, "\n", "\r"),
		"byte-order mark": "\ufeff" + text,
		"UTF-16LE":        utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":        utf16(unicode.BigEndian, unicode.UseBOM),
		"bare UTF-16":     utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		"upper case":      strings.ToUpper(text),
		"lower case":      strings.ToLower(text),
		"times sign":      strings.ReplaceAll(text, "x", " × "),
		"Windows-1252":    strings.ReplaceAll(text, "x", "\xd7"),
		"spaces":          header + "\n" + strings.Join(strings.Split(rows, ""), " "),
		"blank lines":     "\n" + strings.ReplaceAll(text, "\n", "\n \n"),
		"title":           "My *best* board\n2024\n# 1.\n" + text,
		"banner":          "****\nMine\n****\n" + text,
		"autocorrect":     strings.NewReplacer("...", "…", "1", "１", "*", "＊").Replace(text),
	}
}

func TestABoardReadsTheSameHoweverItIsTyped(t *testing.T) {
	texts := asTyped("4x3x2\n...*\n1111\n*...\n")
	texts["no header"] = "A board\n# of mine\n...*\n....\n*..."
	for name, text := range texts {
		file, err := format.Decode(name, []byte(text))
		if err != nil || file.Kind != format.Board || !file.Record.Layout.Equal(boardtest.Layout(t, "...* .... *...")) {
			t.Errorf("%s gave %v, %v", name, file, err)
		}
	}
}

func TestAPositionReadsTheSameHoweverItIsTyped(t *testing.T) {
	for name, text := range asTyped("4x3x2\n001H\n111?\nF...\n") {
		t.Run(name, func(t *testing.T) {
			boardtest.WantPosition(t, decode(t, []byte(text)).Position, "001. 111. F...")
		})
	}
}

func TestAPositionIsYieldedBeforeAnythingAfterItIsRead(t *testing.T) {
	tooFar := errors.New("read too far")
	for name, text := range asTyped("2x2x1\n1.\n..\n") {
		for position, err := range format.Positions("-", io.MultiReader(strings.NewReader(text), iotest.ErrReader(tooFar))) {
			if err != nil || position.Position.Mines != 1 {
				t.Errorf("%s gave %v, %v", name, position, err)
			}
			break
		}
	}
}

func TestAStreamOfPositionsEndsAtTheFirstFault(t *testing.T) {
	for text, want := range map[string]string{
		"2x1x1\n1.\n\nNext\n3x1x1\n.1.": "1. .1.",
		"4x1:0,0,u2":                    "01..",
		"2x1x1\n1.\n1.\n2x1x1\n1.":      "1. f: line 3: one row too many",
		"2x1x1\n1.\n3x2\n1..\n...":      "1. 1.. ...",
		"2x2x1\n1.\n2x1x1\n1.":          "f: line 1: 1 row follows",
		"2x1x1\n.*":                     "f: this is a board",
		"\x04\x00\x01\x02":              "f: this is not",
		"\n":                            "f: it is empty",
	} {
		var got []string
		for position, err := range format.Positions("f", strings.NewReader(text)) {
			if err != nil {
				got = append(got, err.Error())
			} else {
				got = append(got, position.Position.Rows()...)
			}
		}
		if joined := strings.Join(got, " "); joined != want && (!strings.Contains(want, "f: ") || !strings.HasPrefix(joined, want)) {
			t.Errorf("%q gave %q, want %q", text, joined, want)
		}
	}
}

func TestJSONThatHoldsRowsIsNotABoard(t *testing.T) {
	_, err := format.Decode("x.json", []byte("{\"layout\": [\n\"...*....\",\n\"........\"\n]}"))
	if !errors.Is(err, i18n.New("format.unknown")) {
		t.Errorf("got %v", err)
	}
}
