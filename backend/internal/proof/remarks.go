package proof

import (
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

// Remarks answer a question about a cell with something other than a proof. Each step
// has a board of its own, and none marks a fact.
type Remarks struct {
	Cell  board.Cell
	Risk  float64
	Exact bool // false if Risk is an estimate
	Steps []Step
}

// Supposing returns a step whose Safe and Mines hold only if cell is a mine, or is safe.
func (s Step) Supposing(cell board.Cell, mine bool) Step {
	s.Supposed, s.supposes = true, &claim{cell, mine}
	return s
}

// In puts the remarks into words. Every sentence belongs to the Answer stage.
func (r Remarks) In(tr *i18n.Translator) Explanation {
	e := Explanation{
		Cell: r.Cell, Safe: r.Risk == 0, Mine: r.Risk == 1, Risk: r.Risk, Exact: r.Exact,
		Clues: list(nil), WrongFlags: list(nil),
	}
	for _, step := range r.Steps {
		marks := step.pointers().Under(step.wouldBe())
		if step.supposes != nil {
			marks = marks.Under(step.supposes.supposed())
		}
		sentence := step.in(tr, Answer, marks)
		e.Steps, e.Text = append(e.Steps, sentence), join(tr, e.Text, sentence.Text)
	}
	return e
}
