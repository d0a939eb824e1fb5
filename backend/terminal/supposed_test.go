package terminal

import (
	"strings"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
)

func TestASupposedMineIsNotSpelledAsAFact(t *testing.T) {
	for _, supposed := range []bool{false, true} {
		text := SpellStep(i18n.For(i18n.English), board.Beginner.Size, proof.Sentence{Mines: []board.Cell{3}, Supposed: supposed})
		if strings.Contains(text, "in that case") != supposed || !strings.Contains(text, "0,3") {
			t.Errorf("supposed %v: %s", supposed, text)
		}
	}
}
