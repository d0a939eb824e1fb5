package format

import (
	"bufio"
	"context"
	"strings"

	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/screenshot"
)

// maxPictureSize is the most bytes that a picture may have: a BMP is not packed.
const maxPictureSize = 128 << 20

var pictureExtensions = []string{".bmp", ".gif", ".jpeg", ".jpg", ".png", ".webp"}

// IsPicture looks at the first bytes of r, and leaves them there.
func IsPicture(r *bufio.Reader) bool {
	// A whole position can be shorter than a picture's mark, and must not wait for more.
	head, _ := r.Peek(1) // a failure comes again with the next read
	if len(head) == 1 && strings.IndexByte("\x89\xffBGR", head[0]) >= 0 {
		head, _ = r.Peek(12)
	}
	return screenshot.IsPicture(head)
}

func decodePicture(data []byte) (File, error) {
	if len(data) > maxPictureSize {
		return File{}, i18n.New("format.tooLarge", "max", maxPictureSize>>20)
	}
	file := File{Format: Screenshot, Kind: Position, Picture: data}
	reading, err := screenshot.Read(context.Background(), data) // its limit on pixels bounds the wait
	if err == nil {
		file.Position, file.MinesUnknown, file.Reading = reading.Position, reading.MinesUnknown, &reading
	}
	return file, err
}

// unsureCells names the cells of a picture that may be misread.
func unsureCells(r *screenshot.Reading) i18n.Message {
	const mostNamed = 40
	var cells []i18n.Message
	for _, c := range r.Unsure[:min(len(r.Unsure), mostNamed)] {
		row, col := r.Position.RowCol(c)
		cells = append(cells, i18n.New("format.cell", "row", i18n.Index(row), "col", i18n.Index(col)))
	}
	if len(r.Unsure) > mostNamed {
		return i18n.New("format.manyUnsure", "total", len(r.Unsure), "cells", cells)
	}
	return i18n.New("format.unsure", "count", len(cells), "cells", cells)
}
