package format

import (
	"cmp"
	"iter"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

// columns yields each cell of a row with its column in the text, from 1. Cells
// come in upper case, and a Chinese keyboard's full-width forms as plain ones.
// The backticks that chat puts around rows are left out.
func (l line) columns() iter.Seq2[int, rune] {
	return func(yield func(int, rune) bool) {
		column := 0
		for _, typed := range l.text {
			column++
			if ' ' <= typed && typed <= '~' { // nearly every cell, which needs little of the below
				if typed != ' ' && typed != '`' && !yield(column, unicode.ToUpper(typed)) {
					return
				}
				continue
			}
			for _, cell := range norm.NFKC.String(string(typed)) {
				if !unicode.IsSpace(cell) && !unicode.Is(unicode.Cf, cell) && !yield(column, unicode.ToUpper(cell)) {
					return
				}
			}
		}
	}
}

func (l line) cells() []rune {
	var cells []rune
	for _, cell := range l.columns() {
		cells = append(cells, cell)
	}
	return cells
}

// width counts the cells, be they letters or emoji.
func (l line) width() (width int) {
	for range l.withoutEmoji().columns() {
		width++
	}
	return width
}

// check returns an error for the first cell that is not allowed.
func (l line) check(allowed string, advice i18n.Message) error {
	for column, cell := range l.columns() {
		if !strings.ContainsRune(allowed, cell) {
			typed := []rune(l.text)[column-1]
			return i18n.New("format.badCell", "line", l.number, "column", column, "cell", strconv.QuoteRune(typed), "advice", advice)
		}
	}
	return nil
}

// checkRows checks the rows below a line against the size that was stated.
func checkRows(above line, rows []line, size board.Size) error {
	switch {
	case len(rows) < size.Height:
		return above.fault(i18n.New("format.fewRows", "count", len(rows), "want", size.Height))
	case len(rows) > size.Height:
		return rows[size.Height].fault(i18n.New("format.extraRow", "count", size.Height))
	}
	for _, row := range rows {
		if err := row.checkLength(size.Width); err != nil {
			return err
		}
	}
	return nil
}

func (l line) checkLength(want int) error {
	if cells := len(l.cells()); cells != want {
		return l.firstFault(i18n.New("format.rowLength", "count", cells, "want", want))
	}
	return nil
}

// firstFault blames a stray character, if there is one, for a row's wrong length.
func (l line) firstFault(wrongLength error) error {
	return cmp.Or(l.checkStray(), l.fault(wrongLength))
}

// checkStray returns an error for a character that is a cell in no dialect.
func (l line) checkStray() error { return l.check(anyCells, i18n.New("format.anyCells")) }
