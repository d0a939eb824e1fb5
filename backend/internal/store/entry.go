package store

import (
	"crypto/sha256"
	"encoding/binary"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/metrics"
	"minesweeper/backend/internal/record"
)

// A Category is what records are kept by.
type Category struct {
	board.Level
	Mode  board.Mode  `json:"mode"`
	Logic board.Logic `json:"logic"` // empty in classic mode, or if unknown
}

// categoryOf lets only known words through, whatever an imported record says.
func categoryOf(level board.Level, mode board.Mode, logic board.Logic) Category {
	if board.OneOf(mode, board.Modes()...) != nil {
		mode = board.Classic
	}
	if board.OneOf(logic, board.Single, board.Pair, board.Full) != nil {
		logic = ""
	}
	return Category{level, mode, board.Setup{Mode: mode, Logic: logic}.Effective().Logic}
}

const (
	categoryColumns = "width, height, mines, mode, logic"
	inCategory      = "(" + categoryColumns + ") = (?, ?, ?, ?, ?)"
)

func (c Category) values() []any { return []any{c.Width, c.Height, c.Mines, c.Mode, c.Logic} }

func (c *Category) fields() []any { return []any{&c.Width, &c.Height, &c.Mines, &c.Mode, &c.Logic} }

// A Summary is what lists show of a game.
type Summary struct {
	ID int `json:"id"`
	Category
	StartedMs     int64       `json:"started_ms"` // Unix time, 0 if unknown
	Result        game.Result `json:"result"`
	Assisted      bool        `json:"assisted"`
	Imported      bool        `json:"imported"`
	Player        string      `json:"player"`
	Counts        bool        `json:"counts"` // toward records and statistics
	TimeMs        int         `json:"time_ms"`
	BBBV          int         `json:"bbbv"`
	BBBVSolved    int         `json:"bbbv_solved"`
	Clicks        int         `json:"clicks"`
	BBBVPerSecond *float64    `json:"bbbv_per_second"`
	Efficiency    *float64    `json:"efficiency"`
}

// A Fingerprint is the same for games with the same layout and timed moves.
type Fingerprint [16]byte

// An Entry is a game made ready to store. That takes a playback, which is done
// beforehand so that transactions stay short.
type Entry struct {
	Fingerprint Fingerprint
	// Twins is how many stored games may share the fingerprint before this one
	// is a duplicate. An export can hold the same game played twice.
	Twins int

	summary Summary
	data    []byte
}

// NewEntry measures r.
func NewEntry(r record.Record) (Entry, error) {
	data, err := r.MarshalBinary()
	if err != nil {
		return Entry{}, err
	}
	end, fingerprint := playAndFingerprint(r)
	m := metrics.At(r.Layout, end)
	summary := Summary{
		Category: categoryOf(r.Layout.Level, r.Rules.Mode, r.Rules.Logic),
		Result:   m.Result, Assisted: r.Assisted(), Imported: r.Origin.Format != "", Player: r.Origin.Player,
		TimeMs: m.TimeMs, BBBV: m.BBBV, BBBVSolved: m.BBBVSolved, Clicks: m.Total(),
		BBBVPerSecond: m.BBBVPerSecond, Efficiency: m.Efficiency,
	}
	if !r.Origin.Started.IsZero() {
		summary.StartedMs = r.Origin.Started.UnixMilli()
	}
	return Entry{Fingerprint: fingerprint, summary: summary, data: data}, nil
}

// Player returns the name that an imported game bears.
func (e Entry) Player() (name string, imported bool) { return e.summary.Player, e.summary.Imported }

// playAndFingerprint hashes only the moves that opened a cell or changed a flag,
// by the game's own clock: the part that every file format keeps.
func playAndFingerprint(r record.Record) (*record.Playback, Fingerprint) {
	moves := append([]byte{byte(r.Layout.Width), byte(r.Layout.Height)}, r.Layout.Bitmap()...)
	p := r.Start()
	for _, e := range r.Events {
		minesLeft := p.Game.MinesLeft()
		if step := p.Apply(e); step.Opened() || p.Game.MinesLeft() != minesLeft {
			for _, n := range [...]int{p.Elapsed(), int(step.Cell), p.Game.MinesLeft() - minesLeft} {
				moves = binary.AppendVarint(moves, int64(n))
			}
		}
	}
	sum := sha256.Sum256(moves)
	return p, Fingerprint(sum[:])
}
