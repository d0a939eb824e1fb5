package screenshot

import (
	"bytes"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"strings"

	"golang.org/x/image/bmp"
	"golang.org/x/image/webp"

	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/screenshot/tile"
)

// The largest picture that is read. A 6K screen has 20 million pixels.
const (
	maxPixels = 25_000_000
	maxSide   = 16_384
)

// A codec reads one format of picture.
type codec struct {
	header func(io.Reader) (image.Config, error)
	pixels func(io.Reader) (image.Image, error)
}

func codecOf(head []byte) (codec, bool) {
	has := func(offset int, magic string) bool {
		return strings.HasPrefix(string(head[min(offset, len(head)):min(16, len(head))]), magic)
	}
	switch {
	case has(0, "\x89PNG\r\n\x1a\n"):
		return codec{png.DecodeConfig, png.Decode}, true
	case has(0, "\xff\xd8\xff"):
		return codec{jpeg.DecodeConfig, jpeg.Decode}, true
	case has(0, "GIF87a"), has(0, "GIF89a"):
		return codec{gif.DecodeConfig, gif.Decode}, true
	case has(0, "RIFF") && has(8, "WEBP"):
		return codec{webp.DecodeConfig, webp.Decode}, true
	case has(0, "BM") && has(6, "\x00\x00\x00\x00"):
		return codec{bmp.DecodeConfig, bmp.Decode}, true
	}
	return codec{}, false
}

// IsPicture reports whether a file that starts with head is a PNG, JPEG, GIF,
// WebP or BMP. Twelve bytes are enough.
func IsPicture(head []byte) bool {
	_, ok := codecOf(head)
	return ok
}

// decode refuses an oversized picture by its header, before it costs any memory.
func decode(data []byte) (*tile.Picture, error) {
	format, ok := codecOf(data)
	if !ok {
		return nil, i18n.New("screenshot.notPicture")
	}
	header, err := format.header(bytes.NewReader(data))
	if err != nil {
		return nil, i18n.New("screenshot.damaged", "cause", err)
	}
	if max(header.Width, header.Height) > maxSide || header.Width*header.Height > maxPixels {
		return nil, i18n.New("screenshot.tooLarge", "width", header.Width, "height", header.Height,
			"millions", maxPixels/1_000_000, "side", maxSide)
	}
	img, err := format.pixels(bytes.NewReader(data))
	if err != nil {
		return nil, i18n.New("screenshot.damaged", "cause", err)
	}
	if img.Bounds().Empty() {
		return nil, ErrNoGrid
	}
	return tile.NewPicture(img), nil
}
