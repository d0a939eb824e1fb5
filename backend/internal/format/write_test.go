package format_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
)

var replayFormats = []string{format.EVF, format.RAWVF}

func replayOf(r record.Record) format.File { return format.File{Kind: format.Replay, Record: r} }

// games draws games with every kind of event in any order. The player mostly
// knows the mines, so that games last, and chords open cells.
func games() *rapid.Generator[record.Record] {
	return rapid.Custom(func(t *rapid.T) record.Record {
		r := record.Record{Layout: boardtest.Layouts(8).Draw(t, "layout")}
		r.Rules = record.Rules{Mode: board.Classic, QuestionMarks: rapid.Bool().Draw(t, "marks"), LeftChord: rapid.Bool().Draw(t, "left chord")}
		r.Rules.OpeningsClearFlags = rapid.Bool().Draw(t, "openings clear flags")
		p, now := r.Start(), 0
		for range rapid.IntRange(0, 400).Draw(t, "events") {
			now += rapid.SampledFrom([]int{0, 1, 17, 255, 256, 65_535, 70_000}).Draw(t, "delay")
			e := input.Event{Kind: input.Kind(rapid.Uint32().Draw(t, "kind") % uint32(input.Kinds)), Time: now}
			if e.Kind.HasPlace() {
				e.X = int(rapid.Uint32().Draw(t, "x"))*7919%(r.Layout.Width*input.CellSize+8) - 4
				e.Y = int(rapid.Uint32().Draw(t, "y"))*7919%(r.Layout.Height*input.CellSize+8) - 4
			}
			move, targets := p.Peek(e)
			slip := slices.ContainsFunc(targets, r.Layout.IsMine) || move.Action == input.FlagCell && !r.Layout.IsMine(move.Cell)
			if slip && move.Action == input.ChordCell && r.Rules.OpeningsClearFlags {
				continue // once it has lost, no plain click can open what lay behind a flag
			}
			if !slip || rapid.IntRange(0, 9).Draw(t, "slip") == 7 {
				r.Events = append(r.Events, e)
				p.Apply(e)
			}
		}
		return r
	})
}

// A moment is the board, without question marks, as a move left it.
type moment struct {
	ms    int
	cells string
}

func story(r record.Record) (moments []moment) {
	p := r.Start()
	last := strings.Repeat(".", r.Layout.Area())
	for _, e := range r.Events {
		p.Apply(e)
		cells := strings.ReplaceAll(strings.Join(p.Game.Position().Rows(), ""), "?", ".")
		if n := len(moments); n > 0 && moments[n-1].ms == p.Elapsed() {
			moments[n-1].cells = cells
		} else if cells != last {
			moments = append(moments, moment{p.Elapsed(), cells})
		}
		last = cells
	}
	return append(moments, moment{p.Elapsed(), string(p.Game.Result())})
}

func TestAWrittenReplayMakesTheSameMovesAtTheSameTimes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := games().Draw(t, "game")
		for _, name := range replayFormats {
			file := decode(t, encode(t, name, replayOf(game)))
			got := file.Record
			if file.Format != name || !got.Layout.Equal(game.Layout) || got.Assisted() != game.Assisted() {
				t.Fatalf("%s came back as %+v", name, file)
			}
			if !slices.Equal(story(got), story(game)) {
				t.Fatalf("%s plays\n%v\nwant\n%v", name, story(got), story(game))
			}
			wantPlain(t, got)
		}
	})
}

// wantPlain checks what outside readers rely on.
func wantPlain(t *rapid.T, r record.Record) {
	var held [3]bool
	for i, e := range r.Events {
		if e.Kind == input.PointerMove {
			continue
		}
		button, press := (e.Kind-input.LeftPress)/2, (e.Kind-input.LeftPress)%2 == 0
		_, inside := e.Cell(r.Layout.Size)
		if e.Kind > input.MiddleRelease || held[button] == press || e.Kind == input.MiddleRelease && !inside {
			t.Fatalf("event %d is not plain: %v", i, r.Events[:i+1])
		}
		held[button] = press
	}
	if r.Rules.QuestionMarks || r.Rules.LeftChord {
		t.Fatalf("the rules are %+v", r.Rules)
	}
}

func TestAKeyUsedWhileAButtonIsHeldLeavesThatClickWhole(t *testing.T) {
	game := record.Record{Layout: boardtest.Layout(t, ".*.*."), Events: []input.Event{
		input.At(input.Open, 0, 0, 0),
		input.At(input.LeftPress, 100, 0, 2),
		input.At(input.Flag, 200, 0, 1),
		input.At(input.Open, 300, 0, 4),
		input.At(input.LeftRelease, 400, 0, 2),
	}}
	want := []moment{{0, "1...."}, {200, "1F..."}, {300, "1F..1"}, {400, "1F2F1"}, {400, "won"}}
	for _, name := range replayFormats {
		if got := story(decode(t, encode(t, name, replayOf(game))).Record); !slices.Equal(got, want) {
			t.Errorf("%s plays %v, want %v", name, got, want)
		}
	}
}

func TestAnIdleChordOnABlockedZeroIsLeftOut(t *testing.T) {
	game := record.Record{Layout: boardtest.Layout(t, "....*"), Events: []input.Event{
		input.At(input.Flag, 0, 0, 0),
		input.At(input.Flag, 0, 0, 2),
		input.At(input.Open, 0, 0, 1),
		input.At(input.Flag, 100, 0, 2),
		input.At(input.Chord, 200, 0, 1),
	}}
	end := decode(t, encode(t, format.RAWVF, replayOf(game))).Record.Play()
	if end.Mouse.Clicks.Double != 0 || end.Elapsed() != 200 {
		t.Errorf("the game has %+v in %d ms", end.Mouse.Clicks, end.Elapsed())
	}
}

func shortGame(t boardtest.T) record.Record {
	return record.Record{
		Rules:  record.Rules{Mode: board.Classic},
		Layout: boardtest.Layout(t, "..*."),
		Events: []input.Event{input.At(input.Open, 0, 0, 0), input.At(input.Open, 1250, 0, 3)},
	}
}

func TestOurFilesNameThisProgramAndKeepTheOrigin(t *testing.T) {
	started := time.Date(2025, 3, 9, 17, 0, 8, 666_000_000, time.UTC)
	for _, name := range replayFormats {
		for _, origins := range [][2]record.Origin{
			{{}, {Format: name, Program: format.Program}},
			{{Started: started, Source: record.Given, Assisted: true}, {Started: started, Source: record.Given, Assisted: true, Format: name, Program: format.Program}},
			{{Format: format.AVF, Program: "Arbiter", Player: "王\x00\nBoard:"}, {Format: name, Program: "Arbiter", Player: "王  Board:"}},
		} {
			game := shortGame(t)
			game.Origin = origins[0]
			data := encode(t, name, replayOf(game))
			if got := decode(t, data).Record.Origin; got != origins[1] || !bytes.Contains(data, []byte(format.Program)) {
				t.Errorf("the origin is %+v, want %+v, in %q", got, origins[1], data)
			}
		}
	}
}

func TestANoGuessGameStaysOne(t *testing.T) {
	game := shortGame(t)
	game.Rules.Mode = board.NoGuess
	for _, name := range replayFormats {
		if got := decode(t, encode(t, name, replayOf(game))).Record.Rules.Mode; got != board.NoGuess {
			t.Errorf("%s has mode %s", name, got)
		}
	}
}

func TestEVFIsWrittenAsSpecified(t *testing.T) {
	want := join(4, 0xb0, 0, 1, 4, u16(1), 16, u16(0), u16(2), u16(0), u16(1250), "XX",
		zeros(8), zeros(5), u24(1_250_000), format.Program, zeros(4), u16(0), 0x20, u16(0),
		2, 0, u16(8), u16(8), 3, 0, zeros(4), 255, u16(1250), 2, 0, u16(48), u16(0), 3, 0, zeros(4), 0, u16(0))
	if got := encode(t, format.EVF, replayOf(shortGame(t))); !bytes.Equal(got, want) {
		t.Errorf("got  %x\nwant %x", got, want)
	}
}

func TestABoardRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := boardtest.Layouts(30).Draw(t, "layout")
		for _, name := range []string{format.MBF, format.Text} {
			got := decode(t, encode(t, name, replayOf(record.Record{Layout: layout})))
			if got.Format != name || got.Kind != format.Board || !got.Record.Layout.Equal(layout) {
				t.Fatalf("%s came back as %+v", name, got)
			}
		}
	})
}

func TestAPositionRoundTripsWithoutItsMines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		position := games().Draw(t, "game").Play().Game.Position()
		got := decode(t, encode(t, format.Text, format.File{Kind: format.Position, Position: position})).Position
		want := strings.NewReplacer("?", ".", "*", ".", "!", ".", "X", "F").Replace(strings.Join(position.Rows(), " "))
		if boardtest.WantPosition(t, got, want); got.Level != position.Level {
			t.Fatalf("the level is %v", got.Level)
		}
	})
}
