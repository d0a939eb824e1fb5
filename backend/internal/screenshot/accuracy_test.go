package screenshot

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/screenshot/sketch"
)

var (
	lookCount = flag.Int("looks", 20, "how many made-up looks to read")
	firstLook = flag.Int("first-look", 0, "the seed of the first of them")
)

// played returns a game after some lucky clicks, with most of the mines beside open cells flagged.
func played(t testing.TB, level board.Level, rng *rand.Rand) board.Position {
	var mines []board.Cell
	for _, c := range rng.Perm(level.Area())[:level.Mines] {
		mines = append(mines, board.Cell(c))
	}
	layout, err := board.NewLayout(level.Size, mines)
	if err != nil {
		t.Fatal(err)
	}
	p := board.HiddenPosition(level)
	var open func(c board.Cell)
	open = func(c board.Cell) {
		p.Cells[c] = layout.Face(c)
		for n := range p.Neighbours(c) {
			switch {
			case p.Cells[n] != board.Hidden:
			case layout.IsMine(n) && rng.IntN(4) == 0:
				p.Cells[n] = board.Flag
			case !layout.IsMine(n) && (p.Cells[c] == 0 || rng.IntN(6) == 0):
				open(n)
			}
		}
	}
	for _, c := range rng.Perm(level.Area())[:level.Area()/25+4] {
		if !layout.IsMine(board.Cell(c)) {
			open(board.Cell(c))
		}
	}
	return p
}

// madeUp draws a game in a made-up look on a busy screen. Half are scaled, and half are JPEGs.
func madeUp(t testing.TB, seed uint64) ([]byte, board.Position) {
	rng := rand.New(rand.NewPCG(seed, 3))
	size := board.Size{Width: 8 + rng.IntN(16), Height: 8 + rng.IntN(10)}
	p := played(t, board.Level{Size: size, Mines: size.Area() * (12 + rng.IntN(14)) / 100}, rng)
	img := sketch.Random(seed).Draw(p)
	img, _ = sketch.Screen(img, img.Rect.Max.Add(image.Pt(rng.IntN(400), rng.IntN(400))), seed)
	if rng.IntN(2) == 0 {
		img = sketch.Scale(img, 0.8+0.5*rng.Float64())
	}
	if rng.IntN(2) == 0 {
		return sketch.JPEG(img, 70+rng.IntN(25)), p
	}
	return sketch.PNG(img), p
}

// A record counts how readings went.
type record struct {
	exact, doubted     int // pictures; the second are those of the first with unsure cells
	refused, wrongSize int
	fooled             int // pictures with a quiet misreading
	misread, quiet     int // cells; the second are those of the first that were not unsure
}

func (r *record) add(t *testing.T, name string, data []byte, want board.Position) {
	got, err := Read(t.Context(), data)
	before := *r
	switch {
	case err != nil:
		r.refused++
	case got.Position.Size != want.Size:
		r.wrongSize++
	case slices.Equal(got.Position.Cells, want.Cells):
		r.exact++
		r.doubted += min(1, len(got.Unsure))
	default:
		for c, state := range got.Position.Cells {
			// To a proof, all covered cells are the same.
			if state != want.Cells[c] && (state.IsOpen() || want.Cells[c].IsOpen()) {
				r.misread++
				if !slices.Contains(got.Unsure, board.Cell(c)) {
					r.quiet++
				}
			}
		}
	}
	r.fooled += min(1, r.quiet-before.quiet)
	if r.exact == before.exact {
		t.Logf("%s: read as %v of %v, %d cells misread, %d quietly", name, got.Position.Size, want.Size, r.misread-before.misread, r.quiet-before.quiet)
	}
}

func TestMadeUpLooksAreRead(t *testing.T) {
	var r record
	for i := range *lookCount {
		data, want := madeUp(t, uint64(*firstLook+i))
		r.add(t, fmt.Sprint("look ", *firstLook+i), data, want)
	}
	t.Logf("%+v", r)
	if r.exact < *lookCount*80/100 || r.fooled > *lookCount/40 {
		t.Errorf("of %d looks: %+v", *lookCount, r)
	}
}

func TestRealScreenshotsAreRead(t *testing.T) {
	files, _ := filepath.Glob("../../../../shared/data/screenshots/*.*g")
	if len(files) == 0 {
		t.Skip("the shared screenshots are absent")
	}
	var original, shrunk record
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		label, err := os.ReadFile(strings.TrimSuffix(file, filepath.Ext(file)) + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		img, _, err := image.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		_, rows, _ := strings.Cut(string(label), "\n")
		original.add(t, filepath.Base(file), data, positionFrom(t, rows))
		shrunk.add(t, filepath.Base(file)+", shrunk", sketch.JPEG(sketch.Scale(img, 0.87), 75), positionFrom(t, rows))
	}
	t.Logf("as they are: %+v; shrunk: %+v", original, shrunk)
	if original.exact < 25 || shrunk.exact < 23 || original.quiet+shrunk.quiet > 0 {
		t.Error("too few are read exactly, or a cell is misread quietly")
	}
}

func BenchmarkRead1080p(b *testing.B) {
	look := sketch.Random(1)
	look.Side = 32
	expert := look.Draw(played(b, board.Expert, rand.New(rand.NewPCG(1, 1))))
	screen, _ := sketch.Screen(expert, image.Pt(1920, 1080), 1)
	boardless, _ := sketch.Screen(image.NewRGBA(image.Rect(0, 0, 1, 1)), image.Pt(1920, 1080), 1)
	for _, c := range []struct {
		name    string
		data    []byte
		refused bool
	}{{"PNG", sketch.PNG(screen), false}, {"JPEG", sketch.JPEG(screen, 75), false}, {"NoBoard", sketch.PNG(boardless), true}} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Read(b.Context(), c.data); (err != nil) != c.refused {
					b.Fatal(err)
				}
			}
		})
	}
}
