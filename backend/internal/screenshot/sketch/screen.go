package sketch

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// Screen puts a picture in a framed window among panels of text, and returns where it lies.
func Screen(picture image.Image, size image.Point, seed uint64) (*image.RGBA, image.Rectangle) {
	rng := rand.New(rand.NewPCG(seed, 2))
	screen := image.NewRGBA(image.Rectangle{Max: size})
	fill(screen, screen.Rect, colourApart(rng, 0))
	for range 6 {
		at := image.Pt(rng.IntN(size.X), rng.IntN(size.Y))
		panel(screen, image.Rectangle{at.Sub(size.Div(5)), at.Add(size.Div(5))}, rng)
	}
	room := size.Sub(picture.Bounds().Size())
	place := picture.Bounds().Add(image.Pt(rng.IntN(room.X+1), rng.IntN(room.Y+1)))
	window := place.Inset(-4 - rng.IntN(40))
	panel(screen, image.Rect(window.Min.X, window.Min.Y-20-rng.IntN(50), window.Max.X, window.Min.Y), rng)
	fill(screen, window, colourApart(rng, 0))
	fill(screen, place.Inset(-rng.IntN(4)), colourApart(rng, 0))
	draw.Draw(screen, place, picture, image.Point{}, draw.Src)
	return screen, place
}

func panel(screen *image.RGBA, area image.Rectangle, rng *rand.Rand) {
	paper := colourApart(rng, 0)
	fill(screen, area, paper)
	size := 11 + rng.IntN(12)
	d := font.Drawer{
		Dst: screen.SubImage(area).(*image.RGBA), Src: image.NewUniform(colourApart(rng, 80, paper)),
		Face: faceOf(pick(rng, goFonts()), float64(size)),
	}
	for y := area.Min.Y + size; y < area.Max.Y; y += size * 3 / 2 {
		d.Dot = fixed.P(area.Min.X+4, y)
		for range rng.IntN(area.Dx()/size*2 + 1) {
			d.DrawString(string(pick(rng, []rune("etaoin shrdlu cmfwyp 0123456789 TAM"))))
		}
	}
}

func fill(img *image.RGBA, area image.Rectangle, c color.RGBA) {
	draw.Draw(img, area, image.NewUniform(c), image.Point{}, draw.Src)
}

// Scale returns a picture at another size.
func Scale(img image.Image, by float64) *image.RGBA {
	size := img.Bounds().Size()
	scaled := image.NewRGBA(image.Rect(0, 0, int(float64(size.X)*by+0.5), int(float64(size.Y)*by+0.5)))
	draw.CatmullRom.Scale(scaled, scaled.Rect, img, img.Bounds(), draw.Src, nil)
	return scaled
}

// PNG returns a picture as a file.
func PNG(img image.Image) []byte {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img); err != nil {
		panic(err)
	}
	return file.Bytes()
}

// JPEG returns a picture as a file, at a quality from 1 to 100.
func JPEG(img image.Image, quality int) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: quality}); err != nil {
		panic(err)
	}
	return file.Bytes()
}
