package solver

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
)

// A sample is a public position with its published probabilities.
type sample struct {
	Name     string      `json:"name"`
	Text     string      `json:"position"`
	Risk     [][]float64 `json:"mine_probability"`
	position board.Position
}

func samples(t testing.TB, name string) (all []sample) {
	t.Helper()
	data, err := os.ReadFile(boardtest.PublicData(t, name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var s sample
		if err := json.Unmarshal([]byte(line), &s); err != nil {
			t.Fatal(err)
		}
		var width, height, mines int
		header, rows, _ := strings.Cut(s.Text, "\n")
		if _, err := fmt.Sscanf(header, "%dx%dx%d", &width, &height, &mines); err != nil {
			t.Fatal(err)
		}
		s.position = boardtest.Position(t, mines, rows)
		all = append(all, s)
	}
	return all
}

func TestRisksAgreeWithThePublishedOnes(t *testing.T) {
	for _, s := range slices.Concat(samples(t, "positions.jsonl"), samples(t, "hard-positions.jsonl")) {
		a := mustSolve(t, s.position)
		if !a.Exact {
			t.Errorf("%s is only estimated", s.Name)
			continue
		}
		for c, want := range slices.Concat(s.Risk...) {
			if got := a.Risk[c]; math.Abs(got-want) > 1e-9 || (got == 0) != (want == 0) || (got == 1) != (want == 1) {
				t.Errorf("%s: cell %d has risk %v, want %v", s.Name, c, got, want)
			}
		}
	}
}

// BenchmarkPositions solves all the positions from play, once each.
func BenchmarkPositions(b *testing.B) {
	all := samples(b, "positions.jsonl")
	b.ReportAllocs()
	for b.Loop() {
		for _, s := range all {
			mustSolve(b, s.position)
		}
	}
}

// BenchmarkHardGuesses times Best where its budget binds, as if nothing were safe.
func BenchmarkHardGuesses(b *testing.B) {
	for _, s := range samples(b, "hard-positions.jsonl") {
		p, a := s.position, mustSolve(b, s.position)
		for _, c := range a.Safe {
			p.Cells[c] = board.Blank
		}
		a.Safe = nil
		b.Run(s.Name, func(b *testing.B) {
			for b.Loop() {
				mustBest(b, p, a)
			}
		})
	}
}

func BenchmarkHardPositions(b *testing.B) {
	for _, s := range samples(b, "hard-positions.jsonl") {
		b.Run(s.Name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if !mustSolve(b, s.position).Exact {
					b.Fatal("only estimated")
				}
			}
		})
	}
}
