package format

import (
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

var usualLevels = []board.Level{board.Beginner, board.Intermediate, board.Expert, board.RankedBeginner}

// denseLevels are in the menu of Tatham's Mines.
var denseLevels = []board.Level{
	{Size: board.Beginner.Size, Mines: 35},
	{Size: board.Intermediate.Size, Mines: 99},
	{Size: board.Expert.Size, Mines: 170},
}

// Doubts lists the reasons to think that f is not what was meant. Whoever uses f
// must show them.
func (f File) Doubts() []i18n.Message {
	if f.Reading != nil && len(f.Reading.Unsure) > 0 {
		return []i18n.Message{unsureCells(f.Reading)}
	}
	// A code has no checksum, and one wrong digit lays mines at random on half of the board or all of it.
	if level, _ := f.unusualLevel(); f.Format == Tatham && 4*level.Mines > level.Area() && !slices.Contains(denseLevels, level) {
		return []i18n.Message{i18n.New("format.manyMines", "level", level.Name())}
	}
	return nil
}

// Notices is Doubts and whatever else a player should know on opening f.
func (f File) Notices() []i18n.Message {
	notices := f.Doubts()
	if level, unusual := f.unusualLevel(); unusual && notices == nil {
		notices = append(notices, i18n.New("format.unusualLevel", "level", level.Name()))
	}
	if f.Games > 1 {
		notices = append(notices, i18n.New("format.oneOfSession", "game", f.Game, "count", f.Games))
	}
	return notices
}

// unusualLevel is for a code or a link, whose mines cannot be seen at a glance.
func (f File) unusualLevel() (level board.Level, unusual bool) {
	if level = f.Record.Layout.Level; f.Kind == Position {
		level = f.Position.Level
	}
	isCode := f.Format == Tatham || f.Format == Link && f.Kind == Board
	return level, isCode && !slices.Contains(usualLevels, level)
}
