package cli

import (
	"context"

	"github.com/spf13/cobra"

	"minesweeper/backend/internal/analysis"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
)

// A question is what the flags of solve ask of each position.
type question struct {
	mines *int
	cell  *place
}

// A solution is everything that can be said of a position.
type solution struct {
	analysis.Doubted
	hint    proof.Explanation
	guesses []analysis.Guess
	why     *proof.Explanation // of the cell that was asked about
}

func solveCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve FILE",
		Short:   s.tr.T("cli.solve.short"),
		Long:    s.tr.T("cli.solve.long") + "\n\n" + s.tr.T("cli.help.file"),
		Example: "  minesweeper solve position.txt\n  minesweeper solve screenshot.png --mines 99 --cell 4,7\n  printf '4x3x2\\n001.\\n111.\\nF...\\n' | minesweeper solve - --json",
		Args:    arguments(1, 1),
	}
	asJSON := s.jsonFlag(cmd)
	var q question
	valueFlag(cmd, &q.mines, "mines", "N", s.tr.T("analysis.flag.mines"), func(text string) (*int, error) {
		mines, err := parseNumber(text)
		return &mines, err
	})
	valueFlag(cmd, &q.cell, "cell", "ROW,COL", s.tr.T("analysis.flag.cell"), parsePlace)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return s.solveAll(cmd.Context(), args[0], q, *asJSON) }
	return cmd
}

// solveAll answers each position before it reads the next, so that a program can
// hold a conversation with it. It stops at a bad one, so answer N is always for
// position N.
func (s *session) solveAll(ctx context.Context, name string, q question, asJSON bool) error {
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
		s.notify(name, file.Doubts())
		solved, err := s.solve(ctx, file, q)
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

func (s *session) solve(ctx context.Context, file format.File, q question) (out solution, err error) {
	p := file.Position
	if q.mines != nil {
		if p, err = board.NewPosition(board.Level{Size: p.Size, Mines: *q.mines}, p.Cells); err != nil {
			return out, usageError{i18n.New("cli.usage.badValue", "flag", "mines", "cause", err)}
		}
	}
	if q.cell != nil && !p.Contains(q.cell[0], q.cell[1]) {
		return out, usageError{i18n.New("terminal.line.outside", "row", q.cell[0], "col", q.cell[1], "lastRow", p.Height-1, "lastCol", p.Width-1)}
	}
	solved, err := analysis.Given(ctx, p, analysis.Premises{MinesUnknown: file.MinesUnknown && q.mines == nil})
	if err != nil {
		return out, err
	}
	var doubts analysis.Doubts
	if file.Reading != nil {
		doubts = analysis.DoubtsOf(*file.Reading)
	}
	if q.mines != nil { // whoever knows the count knows that this is the whole board
		doubts = analysis.Doubts{Unsure: doubts.Unsure}
	}
	if out.Doubted, err = solved.Doubting(ctx, doubts); err != nil {
		return out, err
	}
	hint, err := out.Hint(ctx)
	if err != nil {
		return out, err
	}
	out.hint = hint.In(s.tr)
	if !hint.Safe {
		if out.guesses, err = out.Guesses(ctx); err != nil {
			return out, err
		}
	}
	if q.cell != nil {
		why, err := out.Why(ctx, p.At(q.cell[0], q.cell[1]))
		if err != nil {
			return out, err
		}
		out.why = new(why.In(s.tr))
	}
	return out, nil
}
