package format_test

import (
	"testing"

	"pgregory.net/rapid"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/format"
)

const sampleID = "9x9:4,4,m00b7d48a3e0231c419200"

func TestAMaskedIDIsItsLayoutAndFirstClick(t *testing.T) {
	want := boardtest.Layout(t, boardtest.Sample)
	for _, id := range []string{
		sampleID,
		" " + sampleID + "\r\n",
		"9X9N35A:4,4,M00B7D48A3E0231C419200",
		"https://example.org/mines.html#" + sampleID,
	} {
		file, err := format.Open(id, nil)
		if err != nil || file.Format != format.Tatham || !file.Record.Layout.Equal(want) || *file.Start != want.At(4, 4) {
			t.Errorf("%q gave %v, %v", id, file, err)
		}
	}
	if code := format.ShareCode(want, want.At(4, 4)); code != sampleID {
		t.Errorf("the share code is %s, want %s", code, sampleID)
	}
}

func TestAnUnmaskedIDIsABitmap(t *testing.T) {
	for _, id := range []string{"4x3:108", "4x3:u108", "4x3:1,0,u108"} {
		file, err := format.Open(id, nil)
		if err != nil || !file.Record.Layout.Equal(boardtest.Layout(t, "...* .... *...")) {
			t.Errorf("%q gave %v, %v", id, file, err)
		}
	}
}

func TestAShareCodeRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := boardtest.Layouts(30).Draw(t, "layout")
		start := board.Cell(rapid.IntRange(0, layout.Area()-1).Filter(func(c int) bool { return !layout.IsMine(board.Cell(c)) }).Draw(t, "start"))
		file, err := format.Decode("code", []byte(format.ShareCode(layout, start)))
		if err != nil || !file.Record.Layout.Equal(layout) || *file.Start != start {
			t.Fatalf("got %v, %v", file, err)
		}
	})
}
