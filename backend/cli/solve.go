package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/backend/internal/analysis"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/terminal"
)

// A solution is everything that can be said of a position.
type solution struct {
	analysis.Analysis
	hint proof.Explanation
}

// solutionJSON is one line of solve --json.
type solutionJSON struct {
	Safe            []place      `json:"safe"`
	Mines           []place      `json:"mines"`
	MineProbability [][]*float64 `json:"mine_probability"`
	Exact           bool         `json:"exact"`
	Best            *place       `json:"best"` // null if only mines are left
	Hint            *hintJSON    `json:"hint"`
}

type hintJSON struct {
	Cell          place         `json:"cell"`
	Logic         board.Logic   `json:"logic"`
	Pattern       proof.Pattern `json:"pattern"`
	Clues         []place       `json:"clues"`
	UsesMineCount bool          `json:"uses_mine_count"`
	WrongFlags    []place       `json:"wrong_flags"`
	Text          string        `json:"text"`
}

func solveCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve FILE",
		Short:   s.tr.T("cli.solve.short"),
		Long:    s.tr.T("cli.solve.long") + "\n\n" + s.tr.T("cli.help.file"),
		Example: "  minesweeper solve position.txt\n  printf '4x3x2\\n001.\\n111.\\nF...\\n' | minesweeper solve - --json",
		Args:    arguments(1, 1),
	}
	asJSON := s.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return s.solveAll(cmd.Context(), args[0], *asJSON) }
	return cmd
}

// solveAll answers each position before it reads the next, so that a program can
// hold a conversation with it. It stops at a bad one, so answer N is always for
// position N.
func (s *session) solveAll(ctx context.Context, name string, asJSON bool) error {
	source, err := s.open(ctx, name)
	if err != nil {
		return err
	}
	defer source.Close()
	number := 0
	for file, err := range format.Positions(name, source) {
		if err != nil {
			return err
		}
		number++
		solved, err := s.solve(ctx, file.Position)
		switch {
		case err != nil && number > 1:
			return i18n.New("cli.solve.inPosition", "number", number, "cause", err)
		case err != nil:
			return err
		case asJSON:
			err = s.printJSON(solved.toJSON(s.tr))
		case number > 1:
			err = s.print(append([]string{""}, solved.lines(s.tr)...)...)
		default:
			err = s.print(solved.lines(s.tr)...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *session) solve(ctx context.Context, p board.Position) (solution, error) {
	solved, err := analysis.Of(ctx, p)
	if err != nil {
		return solution{}, err
	}
	hint, err := solved.Hint(ctx)
	if err != nil {
		return solution{}, err
	}
	return solution{solved, hint.In(s.tr)}, nil
}

func (s solution) toJSON(tr *i18n.Translator) solutionJSON {
	size, hint := s.Position.Size, s.hint
	out := solutionJSON{Safe: placesOf(size, s.Safe), Mines: placesOf(size, s.Mines), Exact: s.Exact}
	risks := make([]*float64, size.Area())
	for c, state := range s.Position.Cells {
		if !state.IsOpen() {
			risks[c] = &s.Risk[c]
		}
	}
	out.MineProbability = slices.Collect(slices.Chunk(risks, size.Width))
	if hint.Cell != proof.NoCell {
		out.Best = new(placeOf(size, hint.Cell))
	}
	if hint.Safe {
		out.Hint = &hintJSON{
			Cell: *out.Best, Logic: hint.Logic, Pattern: hint.Pattern, Clues: placesOf(size, hint.Clues),
			UsesMineCount: hint.UsesMineCount, WrongFlags: placesOf(size, hint.WrongFlags),
			Text: strings.Join(terminal.Spell(tr, size, hint), " "),
		}
	}
	return out
}

func (s solution) lines(tr *i18n.Translator) []string {
	size := s.Position.Size
	list := func(cells []board.Cell) string {
		if len(cells) == 0 {
			return tr.T("cli.solve.none")
		}
		return strings.Trim(fmt.Sprint(placesOf(size, cells)), "[]")
	}
	lines := append(terminal.Grid(size, true, s.draw), "", tr.T("cli.solve.legend"))
	if !s.Exact {
		lines = append(lines, tr.T("cli.solve.estimate"))
	}
	lines = append(lines, "", tr.T("cli.solve.safe", "cells", list(s.Safe)), tr.T("cli.solve.mines", "cells", list(s.Mines)), "")
	return append(lines, terminal.Spell(tr, size, s.hint)...)
}

func (s solution) draw(c board.Cell) string {
	switch state := s.Position.Cells[c]; {
	case state.IsOpen():
		return string(state.Char())
	case s.Risk[c] == 0:
		return "+"
	case s.Risk[c] == 1:
		return "*"
	}
	return i18n.Percent(s.Risk[c])
}
