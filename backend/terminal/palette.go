package terminal

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// A palette is the look of the screen. No state is told by colour alone: each
// has a glyph, brackets or an underline as well.
type palette struct {
	glyphs
	numbers                     [9]color.Color
	hidden, open                [2]color.Color // backgrounds, which alternate like a chessboard
	bar, cursor                 color.Color
	area, clue, considered      color.Color // backgrounds of a hint
	safe, danger                color.Color
	text, faint, dot, flag      color.Color
	accent, good, bad, onCursor color.Color
}

// None of these is of ambiguous width, so a Chinese terminal keeps the grid straight.
type glyphs struct{ hiddenSign, flagSign, mineSign, wrongSign, safeSign string }

var (
	symbols = glyphs{"∙", "⚑", "✱", "✗", "✓"}
	letters = glyphs{".", "F", "*", "X", "+"}
)

var hex = lipgloss.Color

// The greys are pure, because a tinted one turns navy on a terminal of 256 colours.
var darkPalette = palette{
	glyphs: symbols,
	numbers: [9]color.Color{
		1: hex("#6fb3ff"), hex("#7bd88f"), hex("#ff7b7b"), hex("#b9a0ff"),
		hex("#f0a868"), hex("#5fd7d7"), hex("#eeeeee"), hex("#b2b2b2"),
	},
	hidden: [2]color.Color{hex("#55658a"), hex("#4d5c80")},
	open:   [2]color.Color{hex("#2a2a2a"), hex("#242424")},
	bar:    hex("#3a3a3a"), cursor: hex("#ffd75f"),
	area: hex("#7d7443"), clue: hex("#4d4420"), considered: hex("#9a6a1f"),
	safe: hex("#26804a"), danger: hex("#b83232"),
	text: hex("#f2f4f8"), faint: hex("#9e9e9e"), dot: hex("#9fabc7"), flag: hex("#ffab9e"),
	accent: hex("#ffd75f"), good: hex("#7bd88f"), bad: hex("#ff7b7b"), onCursor: hex("#1c1c1c"),
}

var lightPalette = palette{
	glyphs: symbols,
	numbers: [9]color.Color{
		1: hex("#1558d6"), hex("#17772f"), hex("#cf2020"), hex("#3b2a96"),
		hex("#87301a"), hex("#08757d"), hex("#1c1c1c"), hex("#626262"),
	},
	hidden: [2]color.Color{hex("#aec3e8"), hex("#a2b8e0")},
	open:   [2]color.Color{hex("#f4f4f4"), hex("#ebebeb")},
	bar:    hex("#d5dcea"), cursor: hex("#ffd75f"),
	area: hex("#dbd08f"), clue: hex("#fff0b3"), considered: hex("#f5b95f"),
	safe: hex("#84dba0"), danger: hex("#ff9494"),
	text: hex("#1c2230"), faint: hex("#666666"), dot: hex("#586c96"), flag: hex("#b81414"),
	accent: hex("#8f5f00"), good: hex("#17772f"), bad: hex("#cf2020"), onCursor: hex("#1c1c1c"),
}

// plainPalette is for sixteen colours or none, and for fonts that have only ASCII.
var plainPalette = func() palette {
	none := lipgloss.NoColor{}
	return palette{
		glyphs: letters,
		numbers: [9]color.Color{
			1: lipgloss.BrightBlue, lipgloss.Green, lipgloss.Red, lipgloss.Magenta,
			lipgloss.Yellow, lipgloss.Cyan, none, none,
		},
		hidden: [2]color.Color{none, none}, open: [2]color.Color{none, none},
		bar: none, cursor: none, area: none, clue: none, considered: none, safe: none, danger: none,
		text: none, faint: none, dot: none, flag: lipgloss.BrightRed,
		accent: lipgloss.Yellow, good: lipgloss.Green, bad: lipgloss.BrightRed, onCursor: none,
	}
}()

func (s *screen) palette() *palette {
	switch {
	case s.profile < colorprofile.ANSI256:
		return &plainPalette
	case s.dark:
		return &darkPalette
	}
	return &lightPalette
}

func ink(c color.Color) lipgloss.Style { return lipgloss.NewStyle().Foreground(c) }
