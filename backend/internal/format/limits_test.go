package format_test

import (
	"strings"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/record"
)

func TestTheLargestBoardFitsHoweverItIsTyped(t *testing.T) {
	rows := strings.Repeat("＊　"+strings.Repeat("０　", board.MaxSide-1)+"\r\n", board.MaxSide)
	events := strings.Repeat("0.000 mv 1 1 (8 8)\n", 60_000) // past the limit for a grid
	for _, text := range []string{rows, "RawVF_Version: 6\nBoard:\n" + rows + "Events:\n" + events} {
		data, _ := decode(t, []byte(text)).Record.MarshalBinary()
		if r, err := record.Unmarshal(data); err != nil || r.Layout.Mines != board.MaxSide {
			t.Errorf("it is stored with %d mines: %v", r.Layout.Mines, err)
		}
	}
}

func TestAnEndlessNameIsCutShort(t *testing.T) {
	for letter, raw := range map[string]string{"王": "王", "嘉": "\xbc\xce"} {
		data := replaced(buildEVF4(0xa0, 0), join("Ann"), join(strings.Repeat(raw, 100_000)))
		if got := decode(t, data).Record.Origin.Player; got != strings.Repeat(letter, 200) {
			t.Errorf("the player is %q", got)
		}
	}
}

// BenchmarkSwollenFiles fills one part of each file up to the limit on size.
// B/op bounds the memory that reading takes, beyond the file itself.
func BenchmarkSwollenFiles(b *testing.B) {
	fill := func(unit string) string { return strings.Repeat(unit, (format.MaxSize-1000)/len(unit)) }
	for _, c := range []struct {
		name string
		data func() []byte
	}{
		{"RAWVF header", func() []byte { return join("RawVF_Version: 6\n", fill("key: 1\n")) }},
		{"RAWVF events", func() []byte { return join(rawvfHead, fill("0.000 mv 1 1 (8 8)\n")) }},
		{"text title", func() []byte { return join(fill(strings.Repeat("０", 20_000) + "\n")) }},
		{"chat of near codes", func() []byte { return join(strings.Repeat(strings.Repeat("9x9:1 m=1&a=& ", 70)+"\n", 1000)) }},
		{"chat of broken links", func() []byte { return join("?analysis=eheh\n", strings.Repeat(strings.Repeat("aR", 50)+"\n", 9000)) }},
		{"AVF trailer", func() []byte { return buildAVF(fill("\r") + "Ann") }},
		{"EVF name", func() []byte { return replaced(buildEVF4(0xa0, 0), join("Ann"), join(fill("\xe9"))) }},
		{"EVFS games", func() []byte { return join(0, u16(2), fill(string(buildSession(buildEVF4(0xa0, 0))[3:]))) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			data := c.data()
			b.ReportAllocs()
			for b.Loop() {
				_, _ = format.Decode(c.name, data) // some are refused
			}
		})
	}
}
