package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/screenshot"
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
// After a double click nobody would see that, so then the window opens and says why.
func (s *session) openFile(cmd *cobra.Command, args []string) error {
	name := args[0]
	content, err := s.readChecked(cmd.Context(), name)
	switch {
	case err != nil && s.Window != nil && !cmd.HasParent() && !isStream(name) && !isHeard(s.Stderr):
		return cmp.Or(s.openWindow(name), err)
	case err != nil:
		return err
	case s.Window == nil:
		return i18n.New("cli.window.cannotOpen", "cause", whyNoWindow())
	case isStream(name):
		return s.openCopy(content)
	}
	return s.openWindow(name)
}

// readChecked returns the bytes of a FILE, unless the window could not open them.
func (s *session) readChecked(ctx context.Context, name string) ([]byte, error) {
	source, err := s.open(ctx, name)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	var content bytes.Buffer
	_, err = format.Read(name, io.TeeReader(source, &content))
	if errors.Is(err, screenshot.ErrNoGrid) && s.Window != nil { // the player can mark the corners there
		err = nil
	}
	return content.Bytes(), err
}

// isStream reports whether a FILE can be read only once.
func isStream(name string) bool {
	info, err := os.Stat(name)
	return name == "-" || err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// isHeard reports whether a person or a script reads what goes to stderr. A desktop
// sends it to a log or to nowhere, and GLib's launchers say that they started us.
func isHeard(stderr io.Writer) bool {
	file, isFile := stderr.(*os.File)
	if !isFile {
		return true
	}
	info, err := file.Stat()
	launched := os.Getenv("GIO_LAUNCHED_DESKTOP_FILE_PID") == strconv.Itoa(os.Getpid())
	return err == nil && !launched && (isTerminal(file) || info.Mode()&os.ModeNamedPipe != 0)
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
