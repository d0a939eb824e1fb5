package metrics_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/metrics"
)

// A contest is a board, and the clicks that LlamaSweeper's DeepChain takes on it.
type contest struct {
	layout    board.Layout
	deepChain int
}

func publicContests(b *testing.B) map[int][]contest {
	data, err := os.ReadFile(boardtest.PublicData(b, "efficiency.jsonl"))
	if err != nil {
		b.Fatal(err)
	}
	byMines := map[int][]contest{}
	for line := range bytes.Lines(data) {
		var entry struct {
			Layout    []string `json:"layout"`
			DeepChain int      `json:"deep_chain"`
		}
		if err := json.Unmarshal(line, &entry); err != nil {
			b.Fatal(err)
		}
		layout := boardtest.Layout(b, strings.Join(entry.Layout, " "))
		byMines[layout.Mines] = append(byMines[layout.Mines], contest{layout, entry.DeepChain})
	}
	return byMines
}

// BenchmarkFewestClicks fails if a level takes more clicks than DeepChain does in
// total, or on more than one board in ten.
func BenchmarkFewestClicks(b *testing.B) {
	for _, level := range []struct {
		name  string
		mines int
	}{{"Beginner", 10}, {"Intermediate", 40}, {"Expert", 99}} {
		b.Run(level.name, func(b *testing.B) { compete(b, publicContests(b)[level.mines]) })
	}
}

func compete(b *testing.B, contests []contest) {
	clicks := make([]int, len(contests))
	for b.Loop() {
		for i, c := range contests {
			clicks[i] = len(solve(b, c.layout))
		}
	}
	var ours, deepChain, zini, better, worse int
	for i, c := range contests {
		ours, deepChain, zini = ours+clicks[i], deepChain+c.deepChain, zini+metrics.ZiNi(c.layout)
		if clicks[i] < c.deepChain {
			better++
		} else if clicks[i] > c.deepChain {
			worse++
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(contests)), "ms/board")
	for unit, count := range map[string]int{
		"clicks": ours, "clicks-DeepChain": deepChain, "clicks-ZiNi": zini, "boards-better": better, "boards-worse": worse,
	} {
		b.ReportMetric(float64(count), unit)
	}
	if ours > deepChain || worse*10 > len(contests) {
		b.Errorf("%d clicks against DeepChain's %d, and more on %d of %d boards", ours, deepChain, worse, len(contests))
	}
}

func BenchmarkFewestClicksOfTheLargestBoard(b *testing.B) {
	for _, percent := range []int{5, 20, 45} {
		b.Run(fmt.Sprintf("%d%%", percent), func(b *testing.B) {
			layout := randomLayout(b, 1, board.MaxSide, board.MaxSide, board.MaxSide*board.MaxSide*percent/100)
			b.ReportAllocs()
			var clicks []metrics.Click
			for b.Loop() {
				clicks = solve(b, layout)
			}
			b.ReportMetric(float64(len(clicks)), "clicks")
			b.ReportMetric(float64(metrics.ZiNi(layout)), "clicks-ZiNi")
		})
	}
}
