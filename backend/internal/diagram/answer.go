package diagram

import (
	"context"
	"errors"
	"slices"

	"minesweeper/backend/internal/analysis"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/solver"
)

// An Answer is what can be said of a diagram. Only Headline, Notes and Marks are
// shown unasked, and they give away no safe cell but one under a flag.
type Answer struct {
	Kind     string      `json:"kind"` // "safe", "guess", "impossible", "finished" or "empty"
	Headline string      `json:"headline"`
	Warnings []string    `json:"warnings"` // what needs the player's eye
	Notes    []string    `json:"notes"`    // what was assumed
	Marks    proof.Marks `json:"marks"`    // numbers that clash, and wrong flags

	Hint    *proof.Explanation `json:"hint,omitempty"` // if a cell is safe
	Certain proof.Marks        `json:"certain"`        // every safe cell and mine
	Odds    *analysis.Odds     `json:"odds,omitempty"`
}

// A Guess is a cell worth guessing, in words.
type Guess struct {
	Cell  board.Cell  `json:"cell"`
	Risk  string      `json:"risk"`
	Why   string      `json:"why"` // with the chance of winning, where that is known
	Marks proof.Marks `json:"marks"`
}

// solved is the analysis of a diagram, with that of only what is sure in it.
type solved struct {
	analysis.Analysis
	sure  analysis.Analysis
	doubt i18n.Message // what must hold for the rest to be facts too
	tr    *i18n.Translator
}

func (d Diagram) solve(ctx context.Context, p board.Position, tr *i18n.Translator) (s solved, err error) {
	s.tr, s.doubt = tr, d.doubt()
	if s.Analysis, err = analysis.Given(ctx, p, d.Premises()); err != nil || len(d.Unsure) == 0 && !d.MinesGuessed {
		s.sure = s.Analysis
		return s, err
	}
	// To call a cell hidden is right whatever it is, so what still follows is a fact.
	p, premises := p.Clone(), d.Premises()
	for _, c := range d.Unsure {
		p.Cells[c] = board.Hidden
	}
	premises.MinesUnknown = premises.MinesUnknown || d.MinesGuessed
	s.sure, err = analysis.Given(ctx, p, premises)
	return s, err
}

func (d Diagram) answer(ctx context.Context, p board.Position, tr *i18n.Translator) (Answer, error) {
	answer := Answer{Warnings: []string{}, Notes: []string{}, Marks: proof.Marks{}, Certain: proof.Marks{}}
	if n := len(d.Unsure); n > 0 {
		answer.Warnings = append(answer.Warnings, tr.T("analyse.unsure", "count", n))
	}
	s, err := d.solve(ctx, p, tr)
	if clash, ok := errors.AsType[*solver.ImpossibleError](err); ok {
		answer.Kind, answer.Headline = "impossible", tr.T("analyse.impossible")
		answer.Marks.Put(proof.MarkClash, clash.Clues...)
		answer.Warnings = slices.Insert(answer.Warnings, 0, tr.Text(d.whyImpossible(clash.Clues)))
		return answer, nil
	} else if err != nil {
		return Answer{}, err
	}

	var headline i18n.Message
	answer.Kind, headline = s.verdict()
	answer.Headline, answer.Odds = tr.Text(headline), new(s.odds())
	if d.MinesGuessed && d.Premises().Counted() {
		answer.Notes = append(answer.Notes, tr.T("analyse.minesGuessed", "count", d.Mines))
	}
	for _, assumed := range s.Assumed() {
		answer.Notes = append(answer.Notes, tr.Text(assumed))
	}
	if !s.Exact {
		answer.Notes = append(answer.Notes, tr.T("play.oddsEstimated"))
	}
	answer.Marks = s.temper(answer.Marks.Put(proof.MarkWrong, s.WrongFlags()...))
	if n := len(answer.Marks.Cells(proof.MarkWrong)); n > 0 {
		answer.Warnings = append(answer.Warnings, tr.T("hint.wrongFlags", "count", n))
	}
	answer.Certain = s.temper(answer.Certain.Put(proof.MarkSafe, s.Safe...).Put(proof.MarkMine, s.Mines...))
	if len(s.Safe) > 0 {
		hint, err := s.Hint(ctx)
		if err != nil {
			return Answer{}, err
		}
		answer.Hint = new(s.explain(hint))
	}
	return answer, nil
}

func (d Diagram) whyImpossible(clues []board.Cell) i18n.Message {
	if len(clues) == 0 {
		return i18n.New("analyse.badCount", "count", d.Mines)
	}
	return i18n.New("analyse.clash", "count", len(clues))
}

func (s solved) verdict() (kind string, headline i18n.Message) {
	cells := s.Position.Cells
	hidden := len(slices.DeleteFunc(slices.Clone(cells), board.State.IsOpen))
	switch {
	case slices.ContainsFunc(s.Safe, s.isSure):
		return "safe", i18n.New("analyse.safe")
	case len(s.Safe) > 0:
		return "safe", i18n.New("analyse.safeIf", "doubt", s.doubt)
	case hidden == len(s.Mines):
		return "finished", i18n.New("analyse.finished")
	case !slices.ContainsFunc(cells, board.State.IsClue):
		return "empty", i18n.New("analyse.empty")
	case !s.Exact:
		return "guess", i18n.New("analyse.noneFound")
	}
	return "guess", i18n.New("analyse.guess")
}

func (s solved) guesses(ctx context.Context) ([]Guess, error) {
	found, err := s.Guesses(ctx)
	guesses := []Guess{}
	for _, g := range found {
		guesses = append(guesses, Guess{g.Cell, i18n.Percent(g.Risk), s.tr.Text(proof.GuessWords(g)), proof.Marks{g.Cell: proof.MarkGuess}})
	}
	return guesses, err
}
