package sketch

import (
	"image"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// goFonts are freely licensed, under the same terms as Go.
var goFonts = sync.OnceValue(func() (fonts []*opentype.Font) {
	for _, ttf := range [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF, gomono.TTF, gomonobold.TTF} {
		f, err := opentype.Parse(ttf)
		if err != nil {
			panic(err)
		}
		fonts = append(fonts, f)
	}
	return fonts
})

func faceOf(f *opentype.Font, size float64) font.Face {
	face, err := opentype.NewFace(f, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}

// letter draws one character in the middle of a mask, about as high as a shape.
func letter(f *opentype.Font, char byte) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, canvas, canvas))
	d := font.Drawer{Dst: mask, Src: image.Opaque, Face: faceOf(f, canvas*1.2)}
	box, advance := d.BoundBytes([]byte{char})
	d.Dot = fixed.P(canvas/2, canvas/2).Sub(fixed.Point26_6{X: advance / 2, Y: (box.Min.Y + box.Max.Y) / 2})
	d.DrawBytes([]byte{char})
	return mask
}
