package diagram

import (
	"context"
	"encoding/base64"
	"image"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/screenshot"
	"minesweeper/backend/internal/store"
)

const settingKey = "diagram"

// An Analyst answers questions about diagrams, and keeps the latest. The frontend calls its methods.
type Analyst struct {
	ctx   context.Context
	store *store.Store
	words func() *i18n.Translator
	asked func(board.Position)
}

// NewAnalyst returns an Analyst whose work ends with ctx. It shows each position
// to asked before it gives any help with it.
func NewAnalyst(ctx context.Context, s *store.Store, words func() *i18n.Translator, asked func(board.Position)) *Analyst {
	return &Analyst{ctx, s, words, asked}
}

// KeptDiagram returns the diagram that was last kept, or else a blank Beginner board.
func (a *Analyst) KeptDiagram() (Diagram, error) {
	var d Diagram
	found, err := a.store.Setting(settingKey, &d)
	if !found && err == nil {
		return Of(board.HiddenPosition(board.Beginner), false), nil
	}
	if err == nil {
		_, err = d.Position()
	}
	return d, err
}

// KeepDiagram keeps a diagram for the next start.
func (a *Analyst) KeepDiagram(d Diagram) error {
	if _, err := d.Position(); err != nil {
		return err
	}
	return a.store.SetSetting(settingKey, d)
}

// Analyse answers a diagram. One that is impossible has an answer too.
func (a *Analyst) Analyse(d Diagram) (Answer, error) {
	p, err := a.positionOf(d)
	if err != nil {
		return Answer{}, err
	}
	return d.answer(a.ctx, p, a.words())
}

// GuessesIn returns up to three guesses, the best first. They take longer than the answer.
func (a *Analyst) GuessesIn(d Diagram) ([]Guess, error) {
	s, err := a.solve(d)
	if err != nil {
		return nil, err
	}
	return s.guesses(a.ctx)
}

// ExplainCell returns the proof of a cell, or why it cannot be known.
func (a *Analyst) ExplainCell(d Diagram, cell int) (proof.Explanation, error) {
	s, err := a.solve(d)
	if err != nil {
		return proof.Explanation{}, err
	}
	why, err := s.Why(a.ctx, board.Cell(cell))
	if err != nil {
		return proof.Explanation{}, err
	}
	return s.explain(why), nil
}

// SupposeCell says what would follow if a cell were a mine, or were safe.
func (a *Analyst) SupposeCell(d Diagram, cell int, mine bool) (proof.Explanation, error) {
	s, err := a.solve(d)
	if err != nil {
		return proof.Explanation{}, err
	}
	follows, err := s.Suppose(a.ctx, board.Cell(cell), mine)
	if err != nil {
		return proof.Explanation{}, err
	}
	return s.explain(follows), nil
}

// ReadGrid reads a picture, given in base64, whose grid the player has marked.
func (a *Analyst) ReadGrid(picture string, grid Box, size board.Size) (Source, error) {
	data, err := base64.StdEncoding.DecodeString(picture)
	if err != nil {
		return Source{}, err
	}
	reading, err := screenshot.ReadWithin(a.ctx, data, image.Rect(grid.Left, grid.Top, grid.Right, grid.Bottom), size)
	if err != nil {
		return Source{}, err
	}
	return Source{new(OfReading(reading)), picture, BoxOf(reading.Bounds)}, nil
}

func (a *Analyst) positionOf(d Diagram) (board.Position, error) {
	p, err := d.Position()
	if err == nil {
		a.asked(p)
	}
	return p, err
}

func (a *Analyst) solve(d Diagram) (solved, error) {
	p, err := a.positionOf(d)
	if err != nil {
		return solved{}, err
	}
	return d.solve(a.ctx, p, a.words())
}
