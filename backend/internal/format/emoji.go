package format

import "strings"

// emojiCells rewrites emoji, and their names in chat, as Metasweeper's letters.
var emojiCells = strings.NewReplacer(
	"||", "", "\ufe0f", "", "\u20e3", "", // a spoiler, and what makes a digit a keycap
	"⬜", "U", "🚩", "F", "❓", "?", "💣", "@", "💥", "X", "❌", "#",
	":white_large_square:", "U", ":triangular_flag_on_post:", "F", ":question:", "?", ":bomb:", "@", ":boom:", "X", ":x:", "#",
	":zero:", "0", ":one:", "1", ":two:", "2", ":three:", "3", ":four:", "4", ":five:", "5", ":six:", "6", ":seven:", "7", ":eight:", "8",
)

var emojiName = lazyPattern(`:\w+:`)

func (l line) withoutEmoji() line {
	if strings.Contains(l.text, ":") {
		l.text = emojiName().ReplaceAllStringFunc(l.text, strings.ToLower)
	}
	l.text = emojiCells.Replace(l.text)
	return l
}

// hasEmoji relies on every emoji being longer than its letter.
func (l line) hasEmoji() bool { return len(l.withoutEmoji().text) < len(l.text) }

// isEmojiRow is also true of a row with words beside it, which must not be
// dropped as a title.
func isEmojiRow(l line) bool {
	if !l.hasEmoji() {
		return false
	}
	if strings.Count(l.text, "||") > 4 || strings.Count(l.text, "\u20e3")+strings.Count(l.text, "⬜") > 2 {
		return true
	}
	return isMostly(line{text: strings.ReplaceAll(l.withoutEmoji().text, "*", "")}, anyCells)
}
