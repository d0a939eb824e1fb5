package cli

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
)

func convertCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use:     "convert IN OUT",
		Short:   s.tr.T("inspect.convert.short"),
		Long:    s.tr.T("inspect.convert.long", "extensions", strings.Join(format.WritableExtensions(), " ")),
		Example: "  minesweeper convert game.avf game.evf\n  minesweeper convert game.avf board.txt",
		Args:    arguments(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			in, out := args[0], args[1]
			if _, err := format.ForName(out); err != nil {
				return err
			}
			// Converting drops what only the first program can write, such as its checksum.
			if sameFile(in, out) {
				return i18n.New("inspect.convert.sameFile", "file", out)
			}
			file, err := s.decode(cmd.Context(), in)
			if err != nil {
				return err
			}
			return format.Save(out, file)
		},
	}
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
