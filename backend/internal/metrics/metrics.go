// Package metrics measures a game as the competitive rankings do, and finds
// how few clicks its board needs.
//
// A ratio whose divisor is zero is nil, never infinite.
package metrics

import (
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
)

// Metrics are the figures of one game.
type Metrics struct {
	Result     game.Result `json:"result"`
	TimeMs     int         `json:"time_ms"`
	BBBV       int         `json:"bbbv"`
	BBBVSolved int         `json:"bbbv_solved"`
	Openings   int         `json:"openings"`
	Islands    int         `json:"islands"`
	input.Clicks

	BBBVPerSecond *float64 `json:"bbbv_per_second"`
	Efficiency    *float64 `json:"efficiency"`   // solved 3BV a click
	EstimatedMs   *float64 `json:"estimated_ms"` // the time to clear the board at this pace
}

// Of plays a record to its end and measures it.
func Of(r record.Record) Metrics { return At(r.Layout, r.Play()) }

// At measures a game on layout as far as it has been played.
func At(layout board.Layout, p *record.Playback) Metrics {
	difficulty := layout.Difficulty()
	solved := layout.SolvedBBBV(p.Game.Position())
	m := Metrics{
		Result:     p.Game.Result(),
		BBBV:       difficulty.BBBV,
		BBBVSolved: solved,
		Openings:   difficulty.Openings,
		Islands:    difficulty.Islands,
		Clicks:     p.Mouse.Clicks,
		Efficiency: Ratio(solved, p.Mouse.Clicks.Total()),
	}
	return After(m, p.Elapsed())
}

// After returns m as it stands when the clock reads timeMs, if nothing more is played.
func After(m Metrics, timeMs int) Metrics {
	m.TimeMs, m.BBBVPerSecond, m.EstimatedMs = timeMs, Ratio(m.BBBVSolved*1000, timeMs), Ratio(timeMs*m.BBBV, m.BBBVSolved)
	return m
}

// Ratio returns a ÷ b, or nil if b is zero.
func Ratio(a, b int) *float64 {
	if b == 0 {
		return nil
	}
	return new(float64(a) / float64(b))
}
