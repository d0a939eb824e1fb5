package format

import (
	"iter"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"minesweeper/backend/internal/i18n"
)

// columns yields each cell of a row with its column in the text, from 1. Cells
// come in upper case, and a Chinese keyboard's full-width forms as plain ones.
func (l line) columns() iter.Seq2[int, rune] {
	return func(yield func(int, rune) bool) {
		column := 0
		for _, typed := range l.text {
			column++
			if ' ' < typed && typed < 'a' { // nearly every cell, which needs none of the below
				if !yield(column, typed) {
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

func (l line) checkLength(want int) error {
	if cells := len(l.cells()); cells != want {
		return l.firstFault(i18n.New("format.rowLength", "count", cells, "want", want))
	}
	return nil
}

// firstFault blames a stray character, if there is one, for a row's wrong length.
func (l line) firstFault(wrongLength error) error {
	if err := l.check(boardCells+positionCells, i18n.New("format.anyCells")); err != nil {
		return err
	}
	return l.fault(wrongLength)
}
