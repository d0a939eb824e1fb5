package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

const (
	boardCells    = "*.0123456789"
	positionCells = ".HF?012345678"

	// maxTitleLines keeps a long text of another kind from being searched to its end.
	maxTitleLines = 10_000
)

// Positions yields each position in r as soon as its last row is read, and ends
// at the first error.
func Positions(name string, r io.Reader) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		text := textReader{lines: newLineReader(r)}
		for {
			file, err := text.next()
			if errors.Is(err, io.EOF) {
				return
			}
			if err == nil {
				file, err = file.AsPosition()
			}
			if !yield(file, named(name, err)) || err != nil {
				return
			}
		}
	}
}

func resemblesText(data []byte) bool {
	_, isText := opening(data)
	// RAWVF and JSON can hold rows of cells, which would pass for a board with a long title.
	isJSON := bytes.HasPrefix(data, []byte("{")) && json.Valid(data)
	return isText && !isJSON && !resemblesRAWVF(data)
}

func decodeText(data []byte) (File, error) {
	text := textReader{lines: newLineReader(bytes.NewReader(data))}
	file, err := text.next()
	if err != nil {
		return File{}, err
	}
	switch _, err := text.next(); {
	case err == nil:
		return File{}, i18n.New("format.several")
	case !errors.Is(err, io.EOF):
		return File{}, err
	}
	return file, nil
}

// textReader reads boards, positions and Tatham IDs, one after another.
type textReader struct {
	lines *lineReader
	last  board.Size // of the grid before this one, if any
}

// next skips titles and comments, and reads the grid or ID after them. It
// returns io.EOF after the last one.
func (t *textReader) next() (File, error) {
	t.lines.room = maxGridSize
	var loose []line // from the first line that looks like a row with no header
	skipped := 0
	for l, ok := t.lines.next(); ok; l, ok = t.lines.next() {
		skipped++
		text := strings.TrimSpace(l.text)
		level, isHeader := parseHeader(text)
		switch {
		case strings.ContainsFunc(text, isBinary):
			return File{}, i18n.New("format.notText")
		case isHeader && startsGrid(loose):
			return File{}, loose[0].fault(errNoHeader)
		case isHeader:
			return t.headed(l, level)
		case t.isShortHeader(text):
			level, _ := parseHeader(text + "x0")
			file, err := t.headed(l, level)
			file.MinesUnknown = true
			return file, err
		case isTathamID(text):
			return t.tatham(l)
		case skipped > maxTitleLines:
			return File{}, errUnknown
		case isComment(text):
		case len(loose) == 0 && looksLikeRow(l) && len(l.cells()) == t.last.Width:
			return File{}, l.fault(i18n.New("format.extraRow", "count", t.last.Height))
		case len(loose) > 0 || looksLikeRow(l):
			loose = append(loose, l)
		}
	}
	return t.atEnd(loose, skipped == 0)
}

// isShortHeader tells WIDTHxHEIGHT from a title by the row below it.
func (t *textReader) isShortHeader(text string) bool {
	if _, ok := parseHeader(text + "x0"); !ok {
		return false
	}
	l, ok := t.lines.next()
	if ok {
		t.lines.putBack(l)
	}
	_, isHeader := parseHeader(l.text)
	return ok && !isHeader && looksLikeRow(line{text: strings.ReplaceAll(l.text, "-", ".")})
}

// atEnd makes what it can of the lines that no header followed.
func (t *textReader) atEnd(loose []line, empty bool) (File, error) {
	switch first := t.last.Area() == 0; {
	case t.lines.err != nil:
		return File{}, t.lines.err
	case first && empty:
		return File{}, errEmpty
	case first && len(loose) == 0:
		return File{}, errUnknown
	case first:
		return t.headless(loose)
	case len(loose) > 0:
		return File{}, loose[0].fault(errNoHeader)
	}
	return File{}, io.EOF
}

var errNoHeader = i18n.New("format.noHeader")

func (t *textReader) tatham(l line) (File, error) {
	file, err := decodeTathamID(strings.TrimSpace(l.text))
	t.last = file.Record.Layout.Size
	return file, err
}

// headed reads the rows that a header announces.
func (t *textReader) headed(header line, level board.Level) (File, error) {
	if err := checkLevel(level); err != nil {
		return File{}, header.fault(err)
	}
	rows, err := readRows(t.lines, header, level.Size)
	if err != nil {
		return File{}, err
	}
	t.last = level.Size
	if !hasMine(rows) {
		return parsePosition(level, rows)
	}
	layout, err := parseLayout(level.Size, rows)
	return boardFile(Text, layout), cmp.Or(err, checkMines(header, layout, level.Mines))
}

func readRows(lines *lineReader, header line, size board.Size) ([]line, error) {
	var rows []line
	for len(rows) < size.Height {
		l, ok := lines.next()
		if lines.err != nil {
			return nil, lines.err
		}
		if isComment(l.text) {
			continue
		}
		if _, isHeader := parseHeader(l.text); !ok || isHeader {
			return nil, header.fault(i18n.New("format.fewRows", "count", len(rows), "want", size.Height))
		}
		if err := l.checkLength(size.Width); err != nil {
			return nil, err
		}
		rows = append(rows, l)
	}
	return rows, nil
}

// checkMines checks a layout against the line that counts its mines.
func checkMines(header line, layout board.Layout, want int) error {
	if layout.Mines == want {
		return nil
	}
	return header.fault(i18n.New("format.mineCount", "count", layout.Mines, "want", want))
}

// headless reads a board whose size only its rows tell.
func (t *textReader) headless(rows []line) (File, error) {
	if len(rows) > 1 && !startsGrid(rows) && len(rows[0].cells()) != len(rows[1].cells()) {
		return File{}, errUnknown // prose, with one line that looked like a row
	}
	t.last = board.Size{Width: len(rows[0].cells()), Height: len(rows)}
	if t.last.Height > board.MaxSide {
		return File{}, rows[board.MaxSide].fault(i18n.New("format.manyRows", "max", board.MaxSide))
	}
	if err := checkLevel(board.Level{Size: t.last}); err != nil {
		return File{}, rows[0].fault(err)
	}
	for _, l := range rows {
		if cells := len(l.cells()); cells != t.last.Width {
			return File{}, l.firstFault(i18n.New("format.rowUneven", "count", cells, "want", t.last.Width))
		}
	}
	if !hasMine(rows) {
		file, err := parsePosition(board.Level{Size: t.last}, rows)
		file.MinesUnknown = true
		return file, err
	}
	layout, err := parseLayout(t.last, rows)
	return boardFile(Text, layout), err
}

// checkLevel checks a header's figures before anything of their size is made.
func checkLevel(level board.Level) error {
	_, err := board.NewPosition(level, nil)
	if errors.Is(err, i18n.New("board.wrongCellCount")) {
		return nil
	}
	return err
}

func parseLayout(size board.Size, rows []line) (board.Layout, error) {
	var mines []board.Cell
	for row, l := range rows {
		if err := l.check(boardCells, i18n.New("format.boardCells")); err != nil {
			return board.Layout{}, err
		}
		for col, cell := range l.cells() {
			if cell == '*' {
				mines = append(mines, size.At(row, col))
			}
		}
	}
	return board.NewLayout(size, mines)
}

func parsePosition(level board.Level, rows []line) (File, error) {
	cells := make([]board.State, 0, level.Area())
	for _, l := range rows {
		if err := l.check(positionCells+"-", i18n.New("format.positionCells")); err != nil {
			return File{}, err
		}
		for _, cell := range l.cells() {
			switch cell {
			case '.', 'H', '?':
				cells = append(cells, board.Hidden)
			case '-':
				cells = append(cells, board.Blank)
			case 'F':
				cells = append(cells, board.Flag)
			default:
				cells = append(cells, board.State(cell-'0'))
			}
		}
	}
	position, err := board.NewPosition(level, cells)
	return File{Format: Text, Kind: Position, Position: position}, err
}

var headerPattern = regexp.MustCompile(`^\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*[xX×]\s*(-?\d{1,9})\s*(?:#.*)?$`)

func parseHeader(text string) (level board.Level, ok bool) {
	// What is not UTF-8 here is the × of a legacy encoding.
	match := headerPattern.FindStringSubmatch(norm.NFKC.String(strings.ToValidUTF8(text, "x")))
	if match == nil {
		return level, false
	}
	return board.Level{Size: board.Size{Width: number(match[1]), Height: number(match[2])}, Mines: number(match[3])}, true
}

func isComment(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "#") }

// looksLikeRow tells a row, even one with a slip in it, from a title.
func looksLikeRow(l line) bool {
	cells, good := l.cells(), 0
	for _, cell := range cells {
		if strings.ContainsRune(boardCells+positionCells, cell) {
			good++
		}
	}
	if slices.Contains(cells, '*') {
		return 2*good >= len(cells)
	}
	return good > 0 && good >= len(cells)-1 || 4*good >= 3*len(cells)
}

// startsGrid reports whether lines are rows, rather than a title that looks like one.
func startsGrid(lines []line) bool { return len(lines) > 1 && looksLikeRow(lines[1]) }

func hasMine(rows []line) bool {
	for _, l := range rows {
		if strings.ContainsAny(l.text, "*＊") {
			return true
		}
	}
	return false
}

// shownAsText leaves only what a position may hold: the mines that a loss
// reveals would make it read as a board.
var shownAsText = strings.NewReplacer("*", ".", "!", ".", "X", "F")

func encodeText(file File) ([]byte, error) {
	layout := file.Record.Layout
	level, grid := layout.Level, strings.Join(layout.Rows(), "\n")
	if file.Kind == Position {
		level, grid = file.Position.Level, shownAsText.Replace(strings.Join(file.Position.Rows(), "\n"))
	} else if level.Mines == 0 {
		return nil, i18n.New("format.noMines")
	}
	if file.MinesUnknown {
		return fmt.Appendf(nil, "%dx%d\n%s\n", level.Width, level.Height, grid), nil
	}
	return fmt.Appendf(nil, "%dx%dx%d\n%s\n", level.Width, level.Height, level.Mines, grid), nil
}
