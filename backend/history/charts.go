package history

import (
	"slices"

	"minesweeper/backend/internal/store"
)

const (
	maxPoints = 400 // a longer career is sampled evenly
	trendSpan = 12  // the wins in the moving average
	maxBars   = 24
)

// A Point is one win on the chart of progress.
type Point struct {
	Win           int      `json:"win"` // its place among the wins, from 1
	StartedMs     int64    `json:"started_ms"`
	TimeMs        int      `json:"time_ms"`
	TrendMs       float64  `json:"trend_ms"` // the mean of the last trendSpan wins, or of all so far
	BestMs        int      `json:"best_ms"`  // so far
	BBBVPerSecond *float64 `json:"bbbv_per_second"`
}

// progress samples the wins back from the latest. The trend and the best time
// still take in every win.
func (h *History) progress(wins []store.Attempt) ([]Point, error) {
	stride := (len(wins) + maxPoints - 1) / maxPoints
	points, ids, best := []Point{}, []int{}, 0
	for i, win := range wins {
		if i == 0 || win.TimeMs < best {
			best = win.TimeMs
		}
		if (len(wins)-1-i)%stride == 0 {
			points = append(points, Point{Win: i + 1, TimeMs: win.TimeMs, TrendMs: meanTime(last(wins[:i+1], trendSpan)), BestMs: best})
			ids = append(ids, win.ID)
		}
	}
	games, err := h.store.Summaries(ids)
	for i, id := range ids {
		points[i].StartedMs, points[i].BBBVPerSecond = games[id].StartedMs, games[id].BBBVPerSecond
	}
	return points, err
}

// A Spread is a histogram of winning times. Bar i starts at FromMs + i × StepMs.
type Spread struct {
	FromMs int   `json:"from_ms"`
	StepMs int   `json:"step_ms"`
	Wins   []int `json:"wins"`
	// Slower counts the wins beyond the last bar. One game left running over
	// lunch would otherwise squeeze all the others into a single bar.
	Slower int `json:"slower"`
}

func spreadOf(wins []store.Attempt) Spread {
	if len(wins) == 0 {
		return Spread{Wins: []int{}}
	}
	times := make([]int, len(wins))
	for i, win := range wins {
		times[i] = win.TimeMs
	}
	slices.Sort(times)
	fastest, slowest := times[0], slowestUsual(times)
	step := roundStep(fastest, slowest)
	spread := Spread{FromMs: fastest / step * step, StepMs: step, Wins: make([]int, slowest/step-fastest/step+1)}
	for _, ms := range times {
		if bar := (ms - spread.FromMs) / step; bar < len(spread.Wins) {
			spread.Wins[bar]++
		} else {
			spread.Slower++
		}
	}
	return spread
}

// slowestUsual returns the slowest of the sorted times within Tukey's outer fence.
func slowestUsual(times []int) int {
	lower, upper := times[len(times)/4], times[len(times)*3/4]
	beyond, _ := slices.BinarySearch(times, upper+3*(upper-lower)+1)
	return times[beyond-1]
}

// roundStep returns the least of 0.1, 0.2, 0.5, 1, 2, 5... seconds that spans the
// times in maxBars bars.
func roundStep(fastest, slowest int) int {
	for power := 100; ; power *= 10 {
		for _, step := range [...]int{power, 2 * power, 5 * power} {
			if slowest/step-fastest/step < maxBars {
				return step
			}
		}
	}
}
