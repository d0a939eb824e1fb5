package format

import (
	"regexp"
	"strings"
)

// emojiCells rewrites emoji, and their names in chat, as Metasweeper's letters.
var emojiCells = strings.NewReplacer(
	"||", "", "\ufe0f", "", "\u20e3", "", // a spoiler, and what makes a digit a keycap
	"⬜", "U", "🚩", "F", "❓", "?", "💣", "@", "💥", "X", "❌", "#",
	":white_large_square:", "U", ":triangular_flag_on_post:", "F", ":question:", "?", ":bomb:", "@", ":boom:", "X", ":x:", "#",
	":zero:", "0", ":one:", "1", ":two:", "2", ":three:", "3", ":four:", "4", ":five:", "5", ":six:", "6", ":seven:", "7", ":eight:", "8",
)

var emojiName = regexp.MustCompile(`:\w+:`)

func (l line) withoutEmoji() line {
	if strings.Contains(l.text, ":") {
		l.text = emojiName.ReplaceAllStringFunc(l.text, strings.ToLower)
	}
	l.text = emojiCells.Replace(l.text)
	return l
}

// hasEmoji relies on every emoji being longer than its letter.
func (l line) hasEmoji() bool { return len(l.withoutEmoji().text) < len(l.text) }
