package proof

import (
	"slices"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
)

func simplest(t *testing.T, p board.Position) Proof {
	t.Helper()
	proof, ok, err := Simplest(t.Context(), p)
	if err != nil || !ok {
		t.Fatalf("no proof (%v) for %q", err, p.Rows())
	}
	return proof
}

func TestTwoNumbersProveTheSampleBoard(t *testing.T) {
	p := boardtest.Position(t, 35, `
		.........
		.........
		...423...
		...203...
		...103...
		...224...
		.........
		.........
		.........`)
	proof, ok, err := For(t.Context(), p, p.At(5, 2))
	if err != nil || !ok || proof.Mine || proof.Logic != board.Pair || !slices.Equal(proof.Clues, []board.Cell{p.At(3, 3), p.At(4, 3)}) {
		t.Fatalf("got %+v, %v, %v", proof, ok, err)
	}
	if got := simplest(t, p); got.Mine || len(got.Steps) != 1 {
		t.Errorf("got %+v", got)
	}
}
