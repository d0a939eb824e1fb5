package format_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/input"
)

func FuzzAVF(f *testing.F) { fuzz(f, format.AVF) }
func FuzzEVF(f *testing.F) { fuzz(f, format.EVF) }
func FuzzMVF(f *testing.F) { fuzz(f, format.MVF) }
func FuzzRMV(f *testing.F) { fuzz(f, format.RMV) }
func FuzzMBF(f *testing.F) { fuzz(f, format.MBF, "\x04\x02\x00\x01\x02\x00") }
func FuzzText(f *testing.F) {
	fuzz(f, format.Text, "Title\n3x2x1\n..*\n111", "2x2x1\n1F\nH?", ".*\n..")
}
func FuzzTatham(f *testing.F) { fuzz(f, format.Text, sampleID, "4x3n2a:u108") }

func FuzzMetasweeper(f *testing.F) { fuzzCases(f, "both.board", "emoji.board", "array.txt") }
func FuzzSavedGame(f *testing.F)   { fuzzCases(f, "tatham.sav") }
func FuzzLinks(f *testing.F)       { fuzzCases(f, "analysis-link.txt", "board-link.txt", "mbf-hex.txt") }

func FuzzDialects(f *testing.F) {
	fuzzCases(f, "emoji-position.txt", "spoiler-board.txt", "x-position.txt")
}

func FuzzChat(f *testing.F) {
	fuzz(f, format.Text, "Try `4x3:0,0,\nm383`.\nbad luck", "Help\n\n-1.\n1F.\n\nThanks", "3x2\n-1.\n1F.")
}

func fuzzCases(f *testing.F, names ...string) {
	for _, name := range names {
		f.Add(edited(f, name))
	}
	fuzz(f, format.Text)
}

func FuzzRAWVF(f *testing.F) {
	var seeds []string
	for _, name := range []string{"left-chord-loss", "opening-clears-flag", "no-mines-line", "autoflag", "lives"} {
		seeds = append(seeds, string(edited(f, name+".rawvf")))
	}
	fuzz(f, format.RAWVF, append(seeds, "Board:\n0*\nEvents:\n0 lc (8 8)\n0 lr (8 8)\n0 won")...)
}

// fuzz checks that whatever a decoder accepts can be played, stored and written.
func fuzz(f *testing.F, name string, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	for file, data := range builtFiles() {
		if strings.HasSuffix(file, "."+name) {
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range format.DecodeAs(name, data) {
			wantSound(t, file)
		}
	})
}

func wantSound(t *testing.T, file format.File) {
	r := file.Record
	if want, err := file.AsPosition(); err == nil {
		got := decode(t, encode(t, format.Text, want))
		if !reflect.DeepEqual(got.Position, want.Position) || got.MinesUnknown != want.MinesUnknown {
			t.Fatalf("the position came back as %v", got)
		}
	}
	if file.Kind == format.Position {
		return
	}
	if _, err := r.MarshalBinary(); err != nil || !slices.IsSortedFunc(r.Events, func(a, b input.Event) int { return a.Time - b.Time }) {
		t.Fatalf("the record is unsound: %v", err)
	}
	if got := decode(t, encode(t, format.MBF, file)); !got.Record.Layout.Equal(r.Layout) {
		t.Fatalf("the layout came back as %v", got)
	}
	if file.Kind != format.Replay {
		return
	}
	want := r.Play()
	for _, name := range replayFormats {
		if got := decode(t, encode(t, name, file)).Record.Play(); got.Game.Result() != want.Game.Result() || got.Elapsed() != want.Elapsed() {
			t.Fatalf("%s is %s in %d ms, want %s in %d", name, got.Game.Result(), got.Elapsed(), want.Game.Result(), want.Elapsed())
		}
	}
}

func FuzzPositions(f *testing.F) {
	f.Add([]byte("2x1x1\n1.\nNext\n3x1x1\n.1F\n" + sampleID))
	f.Fuzz(func(t *testing.T, data []byte) {
		for file, err := range format.Positions("file", bytes.NewReader(data)) {
			if position := file.Position; err == nil && (position.Area() == 0 || len(position.Cells) != position.Area()) {
				t.Fatalf("got %v", position)
			}
		}
	})
}
