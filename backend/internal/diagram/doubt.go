package diagram

import (
	"slices"

	"minesweeper/backend/internal/analysis"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
)

func (d Diagram) doubt() i18n.Message {
	cells, mines := i18n.New("analyse.readRightly", "count", len(d.Unsure)), i18n.New("analyse.hasMines", "count", d.Mines)
	switch {
	case !d.MinesGuessed:
		return cells
	case len(d.Unsure) == 0:
		return mines
	}
	return i18n.New("hint.and", "first", cells, "second", mines)
}

// isSure reports whether what is proved of a cell holds without the unsure cells and a guessed mine count.
func (s solved) isSure(c board.Cell) bool { return s.sure.Risk[c] == 0 || s.sure.Risk[c] == 1 }

// temper turns each fact that rests on something unsure into what would be so.
func (s solved) temper(marks proof.Marks) proof.Marks {
	tempered := marks.Under(nil)
	for c, mark := range marks {
		switch {
		case s.isSure(c):
		case mark == proof.MarkSafe || mark == proof.MarkWrong:
			tempered[c] = proof.MarkWouldBeSafe
		case mark == proof.MarkMine:
			tempered[c] = proof.MarkWouldBeMine
		}
	}
	return tempered
}

// odds leaves out a 0% or a 100% that is not sure.
func (s solved) odds() analysis.Odds {
	odds := s.Odds()
	for _, c := range slices.Concat(s.Safe, s.Mines) {
		if !s.isSure(c) {
			odds.Words[c] = ""
		}
	}
	return odds
}

// explain words an answer, and begins with a warning if its conclusion is not sure.
func (s solved) explain(answer analysis.Answer) proof.Explanation {
	e := answer.In(s.tr)
	for i, sentence := range e.Steps {
		e.Steps[i].Marks = s.temper(sentence.Marks)
	}
	if !e.Safe && !e.Mine || s.isSure(e.Cell) {
		return e
	}
	first := &e.Steps[slices.IndexFunc(e.Steps, func(s proof.Sentence) bool { return s.Stage == proof.Answer })]
	switch {
	case !first.Lead:
		first.Text = s.tr.T("analyse.proofIf", "doubt", s.doubt, "proof", first.Text)
	case e.Mine:
		first.Text = s.tr.T("analyse.cellMineIf", "doubt", s.doubt)
	default:
		first.Text = s.tr.T("analyse.cellSafeIf", "doubt", s.doubt)
	}
	return e
}
