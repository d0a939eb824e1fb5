package cli

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
)

// WindowOptions is what the command line asks of the window.
type WindowOptions struct {
	DataDir  string
	Language string // "" unless --lang was given
	File     string // the path or game ID of a board, position or replay to open, or ""
	// BindingsOnly is set while Wails runs the program only to read the bound methods.
	BindingsOnly bool
}

// WindowAvailable reports whether this build, on this machine, can open a window.
func WindowAvailable() bool {
	needsDisplay := runtime.GOOS != "windows" && runtime.GOOS != "darwin"
	hasDisplay := os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
	return generatingBindings || builtWithWindow && (hasDisplay || !needsDisplay)
}

func whyNoWindow() i18n.Message {
	if builtWithWindow {
		return i18n.New("cli.window.noDisplay")
	}
	return i18n.New("cli.window.notBuilt")
}

// fileOrNothing tells a FILE from a mistyped command, which is a bare word that
// names no file.
func fileOrNothing(root *cobra.Command, args []string) error {
	if len(args) > 0 && args[0] != "-" && !strings.ContainsAny(args[0], `./\:#`) {
		if _, err := os.Stat(args[0]); err != nil {
			return unknownCommand(root, args[0])
		}
	}
	return arguments(0, 1)(root, args)
}

// start is what the program does when given no command.
func (s *session) start(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) > 0:
		return s.openFile(cmd, args)
	case s.Window == nil:
		s.warn(i18n.New("cli.window.playingHere", "cause", whyNoWindow()))
		play := playCommand(s)
		play.SetContext(cmd.Context())
		return play.RunE(play, nil)
	}
	return s.openWindow("")
}

func openCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use:     "open FILE",
		Short:   s.tr.T("cli.open.short"),
		Long:    s.tr.T("cli.open.short") + "\n\n" + s.tr.T("cli.help.file"),
		Example: "  minesweeper open game.avf\n  minesweeper 9x9:4,4,m00b7d48a3e0231c419200",
		Args:    arguments(1, 1),
		RunE:    s.openFile,
	}
}

// openFile reads the file first, so that a bad one fails before any window opens.
func (s *session) openFile(cmd *cobra.Command, args []string) error {
	source, err := s.open(cmd.Context(), args[0])
	if err != nil {
		return err
	}
	defer source.Close()
	var content bytes.Buffer
	if _, err := format.Read(args[0], io.TeeReader(source, &content)); err != nil {
		return err
	}
	if s.Window == nil {
		return i18n.New("cli.window.cannotOpen", "cause", whyNoWindow())
	}
	if info, err := os.Stat(args[0]); args[0] == "-" || err == nil && !info.Mode().IsRegular() {
		return s.openCopy(content.Bytes())
	}
	return s.openWindow(args[0])
}

// openCopy opens what came from a pipe, which the window could not read again.
func (s *session) openCopy(content []byte) error {
	file, err := os.CreateTemp("", "minesweeper-")
	if err != nil {
		return fileError(os.TempDir(), err)
	}
	defer os.Remove(file.Name())
	_, err = file.Write(content)
	if err := cmp.Or(err, file.Close()); err != nil {
		return fileError(file.Name(), err)
	}
	return s.openWindow(file.Name())
}

func (s *session) openWindow(file string) error {
	return s.Window(WindowOptions{DataDir: s.dataDir(), Language: string(s.languageFlag), File: file, BindingsOnly: generatingBindings})
}
