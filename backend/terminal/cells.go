package terminal

import (
	"image"
	"strings"

	"charm.land/lipgloss/v2"

	"minesweeper/backend/internal/board"
)

// A mark is what a hint or a held button adds to a cell.
type mark uint8

const (
	unmarked mark = iota
	inArea
	considered
	isClue
	isSafe
	isMine
	pressed
)

// A tile is all that decides how a cell is drawn.
type tile struct {
	char     byte // as in controller.View.Cells
	mark     mark
	supposed bool
	cursor   bool
	shade    int
}

func (s *screen) marks() (marks map[board.Cell]mark, supposed bool) {
	marks = map[board.Cell]mark{}
	put := func(m mark, cells []board.Cell) {
		for _, c := range cells {
			marks[c] = m
		}
	}
	if s.hint != nil {
		step := s.hint[s.hintStep]
		put(inArea, step.Area)
		put(considered, step.Cells)
		put(isClue, step.Clues)
		put(isSafe, step.Safe)
		put(isMine, step.Mines)
		supposed = step.Supposed
	}
	put(pressed, s.view.Pressed)
	return marks, supposed
}

// boardRows draws the cells in view. Styling is slow, and few tiles differ, so
// each is styled once.
func (s *screen) boardRows(l layout) []string {
	marks, supposed := s.marks()
	drawn := map[tile]string{}
	var rows []string
	for y := l.visible.Min.Y; y < l.visible.Max.Y; y++ {
		var row strings.Builder
		row.WriteString(strings.Repeat(" ", l.origin.X))
		for x := l.visible.Min.X; x < l.visible.Max.X; x++ {
			c := s.view.Setup.At(y, x)
			t := tile{s.view.Cells[c], marks[c], supposed, s.cursor == image.Pt(x, y) && !isOver(s.view), (x + y) % 2}
			if drawn[t] == "" {
				drawn[t] = s.palette().draw(t, l.cellWidth)
			}
			row.WriteString(drawn[t])
		}
		rows = append(rows, row.String())
	}
	return rows
}

func (p *palette) draw(t tile, width int) string {
	glyph, style := p.cell(t)
	glyph, style = p.marked(t, glyph, style)
	left, right := " ", " "
	switch {
	case t.cursor && width == 2:
		left = ">"
	case t.cursor:
		left, right = "[", "]"
	case t.char == '!':
		left, right = "!", "!"
	case t.mark == isClue && width == 3:
		left, right = "(", ")"
	}
	if t.cursor && t.mark < isSafe {
		style = style.Foreground(p.onCursor).Background(p.cursor).Bold(true)
	}
	return style.Render(left + glyph + right[:width-2])
}

func (p *palette) cell(t tile) (string, lipgloss.Style) {
	hidden := lipgloss.NewStyle().Background(p.hidden[t.shade])
	open := lipgloss.NewStyle().Background(p.open[t.shade]).Bold(true)
	switch t.char {
	case '.':
		return p.hiddenSign, hidden.Foreground(p.dot)
	case '?':
		return "?", hidden.Foreground(p.text)
	case 'F':
		return p.flagSign, hidden.Foreground(p.flag).Bold(true)
	case 'X':
		return p.wrongSign, hidden.Foreground(p.flag).Bold(true)
	case '*':
		return p.mineSign, open.Foreground(p.text)
	case '!':
		return p.mineSign, open.Foreground(p.text).Background(p.danger)
	case '0':
		return " ", open
	}
	return string(t.char), open.Foreground(p.numbers[t.char-'0'])
}

func (p *palette) marked(t tile, glyph string, style lipgloss.Style) (string, lipgloss.Style) {
	strong := ink(p.text).Bold(true).Background(p.considered)
	switch {
	case t.mark == pressed:
		return " ", style.Background(p.open[t.shade])
	case t.mark == inArea && t.char == '.':
		return ":", ink(p.text).Background(p.area)
	case t.mark == inArea && t.char == 'F':
		return glyph, style.Background(p.area)
	case t.mark == inArea:
		return glyph, style.Background(p.clue)
	case t.mark == isClue:
		return string(t.char), style.Background(p.clue).Underline(true).UnderlineSpaces(false)
	case t.mark == considered:
		return "?", strong
	case t.mark == isSafe && t.supposed:
		return p.safeSign, strong
	case t.mark == isSafe:
		return p.safeSign, strong.Background(p.safe)
	case t.mark == isMine && t.supposed:
		return p.mineSign, strong
	case t.mark == isMine:
		return p.mineSign, strong.Background(p.danger)
	}
	return glyph, style
}
