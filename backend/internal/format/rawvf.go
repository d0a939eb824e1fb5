package format

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
)

// RAWVF is the text replay that the community's converters write: "Key: value"
// lines, the board, and an event a line.

var (
	rawvfKinds = map[string]input.Kind{
		"mv": input.PointerMove, "lc": input.LeftPress, "lr": input.LeftRelease,
		"rc": input.RightPress, "rr": input.RightRelease, "mc": input.MiddlePress, "mr": input.MiddleRelease,
		"sc": input.ShiftPress, "cc": input.SecondPress, "pf": input.Flag,
		"mt": input.QuestionMarksOn, // or off: it toggles them
	}
	rawvfStart = regexp.MustCompile(`(?is)(^|[\r\n])\W*(rawvf_version\s*:|width\s*:.*[\r\n]\s*board\s*:)`)
)

func resemblesRAWVF(data []byte) bool {
	text, isText := opening(data)
	return isText && rawvfStart.MatchString(text)
}

func decodeRAWVF(data []byte) (File, error) {
	lines, r := newLineReader(bytes.NewReader(data)), newRecording(RAWVF)
	header, err := readRAWVFHeader(lines)
	if err == nil {
		err = header.apply(r)
	}
	if err == nil {
		r.Layout, err = readRAWVFBoard(lines, header)
	}
	if err == nil {
		err = readRAWVFEvents(lines, r)
	}
	return r.finish(cmp.Or(lines.err, err))
}

// A rawvfHeader holds each value, with its line, by its key in lower case.
type rawvfHeader map[string]line

func readRAWVFHeader(lines *lineReader) (rawvfHeader, error) {
	header := rawvfHeader{}
	for l, ok := lines.next(); ok; l, ok = lines.next() {
		key, value, _ := strings.Cut(l.text, ":")
		key = strings.ToLower(strings.TrimSpace(key))
		if header[key] = (line{l.number, strings.Trim(value, " \t")}); key == "board" {
			return header, nil
		}
	}
	return nil, i18n.New("format.noBoardLine")
}

func (h rawvfHeader) word(key string) string { return strings.ToLower(strings.TrimSpace(h[key].text)) }

func (h rawvfHeader) name(key string) string { return readName([]byte(h[key].text)) }

func (h rawvfHeader) integer(key string) (int, error) {
	value, present := h[strings.ToLower(key)]
	if !present {
		return 0, i18n.New("format.missingKey", "key", key)
	}
	n, err := strconv.ParseInt(strings.TrimSpace(value.text), 10, 32)
	if err != nil {
		return 0, value.fault(i18n.New("format.notNumber", "key", key, "value", readName([]byte(value.text))))
	}
	return int(n), nil
}

func (h rawvfHeader) apply(r *recording) error {
	r.Origin.Player = h.name("player")
	r.Origin.Program = cleanName(h.name("program") + " " + h.name("version"))
	if _, converted := h["convertedfrom"]; converted {
		r.Origin.Program = h.name("convertedfrom")
	}
	r.setStart(rawvfTime(h.name("timestamp")))
	switch h.word("mode") {
	case "upk":
		r.setMode(modeReplayed)
	case "cheat", "lucky":
		r.setMode(modeCheat)
	case "noguess":
		r.Rules.Mode = board.NoGuess
	}
	marks := cmp.Or(h.word("marks"), h.word("questionmarks"), "off")
	r.Rules.QuestionMarks = marks == "on"
	if err := board.OneOf(cleanName(marks), "on", "off"); err != nil {
		return cmp.Or(h["marks"], h["questionmarks"]).fault(err)
	}
	if h.word("squaresize") == "" {
		return nil
	}
	size, err := h.integer("SquareSize")
	return cmp.Or(err, r.setCellSize(size))
}

// rawvfTime reads the timestamps of the known writers, or returns the zero Time.
func rawvfTime(text string) time.Time {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime} {
		if t, err := time.ParseInLocation(layout, text, time.Local); err == nil {
			return t
		}
	}
	if seconds, err := strconv.ParseUint(text, 10, 32); err == nil {
		return time.Unix(int64(seconds), 0)
	}
	return arbiterTime([]byte(text))
}

func readRAWVFBoard(lines *lineReader, header rawvfHeader) (board.Layout, error) {
	width, widthErr := header.integer("Width")
	height, heightErr := header.integer("Height")
	mines, minesErr := header.integer("Mines")
	level := board.Level{Size: board.Size{Width: width, Height: height}, Mines: mines}
	if err := cmp.Or(widthErr, heightErr, minesErr, checkLevel(level)); err != nil {
		return board.Layout{}, err
	}
	rows, err := readRows(lines, header["board"], level.Size)
	if err != nil {
		return board.Layout{}, err
	}
	return parseCountedLayout(header["mines"], level, rows)
}

func readRAWVFEvents(lines *lineReader, r *recording) error {
	marks := r.Rules.QuestionMarks
	for l, ok := lines.next(); ok && r.err == nil; l, ok = lines.next() {
		seconds, rest := cutWord(l.text)
		name, rest := cutWord(rest)
		kind, isMouse := rawvfKinds[strings.ToLower(name)]
		ms, timed := parseSeconds(seconds)
		x, y, placed := parsePixels(rest)
		switch {
		case !isMouse && (!timed || !placed): // a note, such as "0.000 start" or "number1 5 2"
		case !isMouse || !timed || !placed && kind.HasPlace():
			return l.fault(i18n.New("format.badEvent"))
		case kind.HasPlace():
			r.add(kind, ms, x, y)
		case marks:
			r.addEvent(input.Event{Kind: input.QuestionMarksOff, Time: ms})
			marks = false
		default:
			r.addEvent(input.Event{Kind: input.QuestionMarksOn, Time: ms})
			marks = true
		}
	}
	return nil
}

func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

// parseSeconds takes a decimal comma too, as a program in such a locale writes.
func parseSeconds(text string) (ms int, ok bool) {
	seconds, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return int(math.Round(seconds * 1000)), err == nil && math.Abs(seconds*1000) <= maxTime
}

// parsePixels reads the first "(x y)" in text.
func parsePixels(text string) (x, y int, ok bool) {
	_, text, _ = strings.Cut(text, "(")
	text, _, closed := strings.Cut(text, ")")
	first, second := cutWord(text)
	x64, xErr := strconv.ParseInt(first, 10, 32)
	y64, yErr := strconv.ParseInt(strings.TrimSpace(second), 10, 32)
	return int(x64), int(y64), closed && xErr == nil && yErr == nil
}

func encodeRAWVF(file File) ([]byte, error) {
	events, end, err := plainClicks(file)
	if err != nil {
		return nil, err
	}
	names := map[input.Kind]string{}
	for name, kind := range rawvfKinds {
		names[kind] = name
	}
	data := rawvfHead(file.Record, end.Elapsed())
	for _, e := range events {
		// Readers take the last event's time for the game's, so the first opening is at zero.
		ms := max(e.Time-end.StartTime(), 0)
		col, row := floorDiv(e.X, input.CellSize)+1, floorDiv(e.Y, input.CellSize)+1
		data = fmt.Appendf(data, "%s %s %d %d (%d %d)\n", seconds(ms), names[e.Kind], col, row, e.X, e.Y)
	}
	if len(data) > MaxSize {
		return nil, errTooLarge
	}
	return data, nil
}

func seconds(ms int) string { return fmt.Sprintf("%d.%03d", ms/1000, ms%1000) }

func rawvfHead(r record.Record, elapsedMs int) []byte {
	var data []byte
	field := func(key string, value any) { data = fmt.Appendf(data, "%s: %v\n", key, value) }
	field("RawVF_Version", "Rev6")
	field("Program", Program)
	if program, converted := convertedFrom(r.Origin); converted {
		field("ConvertedFrom", program)
	}
	field("Player", cleanName(r.Origin.Player))
	if !r.Origin.Started.IsZero() {
		field("Timestamp", r.Origin.Started.Format(time.RFC3339Nano))
	}
	field("Level", cmp.Or(rawvfLevels[r.Layout.Level], "Custom"))
	field("Width", r.Layout.Width)
	field("Height", r.Layout.Height)
	field("Mines", r.Layout.Mines)
	field("Marks", "Off")
	field("Time", seconds(elapsedMs))
	field("Mode", rawvfMode(r))
	return fmt.Appendf(data, "Board:\n%s\nEvents:\n", strings.ReplaceAll(strings.Join(r.Layout.Rows(), "\n"), ".", "0"))
}

var rawvfLevels = map[board.Level]string{board.RankedBeginner: "Beginner", board.Intermediate: "Intermediate", board.Expert: "Expert"}

func rawvfMode(r record.Record) string {
	switch {
	case r.Assisted():
		return "UPK" // unfair prior knowledge; Flop Player refuses to play Cheat
	case r.Rules.Mode == board.NoGuess:
		return "NoGuess"
	}
	return "Classic"
}
