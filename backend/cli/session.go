package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
	"minesweeper/backend/terminal"
)

// A session is one run of the program: its streams, its language and the flags
// that every command takes.
type session struct {
	Host // with a Stdin that Ctrl-C interrupts

	keyboard     io.Reader // Stdin as it came, for a game to take over
	tr           *i18n.Translator
	languageFlag i18n.Language
	dataDirFlag  string
}

func (s *session) dataDir() string { return cmp.Or(s.dataDirFlag, store.DefaultDir()) }

// openStore opens the player's data, and reports any trouble with it. The store
// always works, but only in memory unless it is Saving. The caller closes it.
func (s *session) openStore() *store.Store {
	data := store.Open(s.dataDir())
	if trouble := data.Trouble(); trouble != nil {
		s.warn(trouble)
	}
	data.Listen(func(notice store.Notice) {
		if !notice.Over {
			s.warn(notice.Trouble)
		}
	})
	return data
}

// jsonFlag gives cmd the --json flag.
func (s *session) jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, s.tr.T("cli.flag.json"))
}

// printJSON writes value as one line of JSON, in a single unbuffered write.
func (s *session) printJSON(value any) error {
	encoder := json.NewEncoder(s.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// print writes lines to standard output. Users' text in them must be printable.
func (s *session) print(lines ...string) error {
	_, err := fmt.Fprintln(s.Stdout, strings.Join(lines, "\n"))
	return err
}

// warn writes an error or a Message to standard error, as one line.
func (s *session) warn(err error) {
	_, _ = fmt.Fprintln(s.Stderr, "minesweeper:", printable(s.tr.Explain(err))) // nowhere is left to report a failure
}

// printable replaces whatever in text could steer a terminal or reorder its line.
func printable(text string) string { return terminal.Printable(text) }

// isTerminal reports whether a stream is a terminal.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// A place is a cell as the command line names it: [row, col] in JSON, and
// "row,col" in text, both counted from 0.
type place [2]int

func placeOf(size board.Size, c board.Cell) place {
	row, col := size.RowCol(c)
	return place{row, col}
}

// placesOf never returns nil, so that an empty list is [] in JSON.
func placesOf(size board.Size, cells []board.Cell) []place {
	places := make([]place, len(cells))
	for i, c := range cells {
		places[i] = placeOf(size, c)
	}
	return places
}

func (p place) String() string { return fmt.Sprintf("%d,%d", p[0], p[1]) }
