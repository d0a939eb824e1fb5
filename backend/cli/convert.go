package cli

import (
	"context"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
)

func convertCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert IN OUT",
		Short: s.tr.T("inspect.convert.short"),
		Long:  s.tr.T("inspect.convert.long", "extensions", strings.Join(format.WritableExtensions(), " ")),
		Example: "  minesweeper convert game.avf game.evf\n  minesweeper convert game.avf board.txt\n" +
			"  minesweeper convert session.evfs --game 3 game.evf",
		Args: arguments(2, 2),
	}
	game := s.gameFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return s.convert(cmd.Context(), args[0], args[1], *game)
	}
	return cmd
}

func (s *session) convert(ctx context.Context, in, out string, game int) error {
	if _, err := format.ForName(out); err != nil {
		return err
	}
	// Converting drops what only the first program can write, such as its checksum.
	if sameFile(in, out) {
		return i18n.New("inspect.convert.sameFile", "file", out)
	}
	var file format.File
	var err error
	for file, err = range s.decodeGames(ctx, in, game) {
		break
	}
	switch {
	case game == everyGame && file.Games > 1:
		return format.InFile(in, i18n.New("inspect.convert.whichGame", "games", file.Games))
	case file.Stated != "" && !format.IsReplayName(out): // its board is sound
		s.warn(err)
	case err != nil:
		return err
	}
	s.notify(in, file.Doubts())
	return format.Save(out, file)
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
