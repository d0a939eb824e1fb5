package format_test

import (
	"bytes"
	"errors"
	"image"
	"strings"
	"testing"
	"testing/iotest"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/screenshot"
	"minesweeper/backend/internal/screenshot/sketch"
)

func TestAScreenshotIsAPosition(t *testing.T) {
	want := decode(t, []byte(sampleID))
	want, _ = want.AsPosition()
	file := decode(t, sketch.PNG(sketch.Plain().Draw(want.Position)))
	if file.Format != format.Screenshot || file.Kind != format.Position || file.Position.String() != want.Position.String() {
		t.Errorf("got the %s %s", file.Format, file.Position)
	}
}

func TestAPictureWithNoGridComesWithItsBytes(t *testing.T) {
	data := sketch.PNG(image.NewGray(image.Rect(0, 0, 99, 99)))
	for file, err := range format.Positions("f", iotest.OneByteReader(bytes.NewReader(data))) {
		if !errors.Is(err, screenshot.ErrNoGrid) || !bytes.Equal(file.Picture, data) || file.Reading != nil {
			t.Errorf("got %d bytes and %v", len(file.Picture), err)
		}
	}
}

func TestAPictureMayBeLargerThanAReplay(t *testing.T) {
	data := append(sketch.PNG(image.NewGray(image.Rect(0, 0, 9, 9))), zeros(format.MaxSize)...)
	if file, err := format.Read("f", bytes.NewReader(data)); !errors.Is(err, screenshot.ErrNoGrid) || len(file.Picture) != len(data) {
		t.Errorf("got %d bytes and %v", len(file.Picture), err)
	}
}

func TestAPictureAmongGamesIsLeftUnread(t *testing.T) {
	for file, err := range format.ReadAll("f", strings.NewReader("GIF89a, and no more of one")) {
		if err != nil || file.Format != format.Screenshot || file.Kind != format.Position {
			t.Errorf("got %v, %v", file, err)
		}
	}
}

func TestUnsureCellsAreNamed(t *testing.T) {
	reading := screenshot.Reading{Position: board.HiddenPosition(board.Beginner)}
	file := format.File{Format: format.Screenshot, Kind: format.Position, Reading: &reading}
	if doubts := file.Doubts(); doubts != nil {
		t.Errorf("a sure reading has the doubts %v", doubts)
	}
	reading.Unsure = []board.Cell{1, 20}
	if got := i18n.For(i18n.English).Text(file.Notices()[0]); !strings.HasPrefix(got, "2 cells") || !strings.HasSuffix(got, "(0,1), (2,2)") {
		t.Errorf("got %q", got)
	}
}
