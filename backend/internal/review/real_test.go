package review

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/solver"
)

func replayIn(t testing.TB, path string) record.Record {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file, err := format.Decode(path, data)
	if err != nil {
		t.Fatal(err)
	}
	return file.Record
}

func publicReplays(t testing.TB) map[string]record.Record {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(boardtest.PublicData(t, "replays"), "*.*v*"))
	replays := map[string]record.Record{}
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return filepath.Ext(path) == ".tsv" }) {
		replays[filepath.Base(path)] = replayIn(t, path)
	}
	if len(replays) == 0 {
		t.Fatal("no replays were found")
	}
	return replays
}

// The shortcuts of a review must change nothing, so each move is solved afresh.
func TestEveryPublicReplayIsReviewedExactly(t *testing.T) {
	for name, r := range publicReplays(t) {
		review, next := reviewed(t, r), 1
		for turn := range turns(r, r.Start()) {
			if turn.first {
				continue
			}
			m := review.Moves[next]
			a, err := solver.Solve(t.Context(), turn.position)
			riskier := slices.ContainsFunc(turn.targets, func(c board.Cell) bool { return a.Risk[c] > m.Risk })
			if err != nil || !m.Exact || riskier || a.Risk[m.Target] != m.Risk || m.Verdict.IsMistake() && m.Proof == nil {
				t.Errorf("%s: %+v, %v", name, m, err)
			}
			next++
		}
		for i, h := range review.Hesitations {
			if i > 0 && h.Proof != nil && !h.Again && review.Hesitations[i-1].Proof != nil && review.Hesitations[i-1].Proof.Cell == h.Proof.Cell {
				t.Errorf("%s: two hesitations in a row show cell %d", name, h.Proof.Cell)
			}
		}
	}
}

// wanderingGame clears a board as a lucky player would: it opens a safe cell beside
// an open one, and pays no heed to whether that could be proved. So it takes more
// guesses, and costs more to review, than a real game.
func wanderingGame(b *testing.B, level board.Level, seed uint64) record.Record {
	b.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	r := record.Record{Layout: randomLayout(b, random, level.Size, level.Mines)}
	g, seen := game.On(r.Layout), map[board.Cell]bool{}
	for queue := []board.Cell{level.Centre()}; len(queue) > 0; queue = queue[1:] {
		for c := range level.Neighbours(queue[0]) {
			if seen[c] || r.Layout.IsMine(c) {
				continue
			}
			seen[c], queue = true, append(queue, c)
			if row, col := level.RowCol(c); g.Reveal(c) != nil {
				r.Events = append(r.Events, input.At(input.Open, 200*len(r.Events), row, col))
			}
		}
	}
	return r
}

// scatteredGame opens the safe cells in random order. The numbers that it strews
// over the board tangle it far more than any real game.
func scatteredGame(t testing.TB, level board.Level, seed uint64) record.Record {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	r := record.Record{Layout: randomLayout(t, random, level.Size, level.Mines)}
	for _, c := range random.Perm(level.Area()) {
		if row, col := level.RowCol(board.Cell(c)); !r.Layout.IsMine(board.Cell(c)) {
			r.Events = append(r.Events, input.At(input.Open, 200*len(r.Events), row, col))
		}
	}
	return r
}

// benchmarkReviews reports the median and the worst game, each by its best run.
func benchmarkReviews(b *testing.B, games []record.Record) {
	best := slices.Repeat([]time.Duration{time.Hour}, len(games))
	for b.Loop() {
		for i, r := range games {
			start := time.Now()
			reviewed(b, r)
			best[i] = min(best[i], time.Since(start))
		}
	}
	slices.Sort(best)
	b.ReportMetric(best[len(best)/2].Seconds()*1000, "median-ms/game")
	b.ReportMetric(best[len(best)-1].Seconds()*1000, "worst-ms/game")
}

func BenchmarkReviewRealExpertGames(b *testing.B) {
	var games []record.Record
	for _, r := range publicReplays(b) {
		if r.Layout.Level == board.Expert {
			games = append(games, r)
		}
	}
	benchmarkReviews(b, games)
}

func BenchmarkReviewCarelessExpertGames(b *testing.B) {
	var games []record.Record
	for seed := range uint64(100) {
		games = append(games, wanderingGame(b, board.Expert, seed))
	}
	benchmarkReviews(b, games)
}

func BenchmarkReviewTheLargestBoard(b *testing.B) {
	largest := board.Level{Size: board.Size{Width: board.MaxSide, Height: board.MaxSide}, Mines: 10_000}
	benchmarkReviews(b, []record.Record{wanderingGame(b, largest, 1)})
}

func BenchmarkReviewScatteredGames(b *testing.B) {
	for _, c := range []struct{ side, mines int }{{50, 750}, {100, 3500}, {255, 20_000}} {
		b.Run(fmt.Sprintf("%[1]dx%[1]dx%d", c.side, c.mines), func(b *testing.B) {
			var games []record.Record
			for seed := range uint64(3) {
				games = append(games, scatteredGame(b, board.Level{Size: board.Size{Width: c.side, Height: c.side}, Mines: c.mines}, seed))
			}
			benchmarkReviews(b, games)
		})
	}
}
