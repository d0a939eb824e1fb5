//go:build unix

package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func namedPipe(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestCtrlCStopsEveryCommandThatWaitsForInput(t *testing.T) {
	unwritten := namedPipe(t, "pipe")
	for _, args := range [][]string{
		{"open", "-"},
		{"solve", "-"},
		{"inspect", "-"},
		{"review", "-"},
		{"import", "-"},
		{"convert", "-", filepath.Join(t.TempDir(), "out.evf")},
		{"play", "--board", "-"},
		{"solve", unwritten},
		{"inspect", unwritten},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		if args[1] == unwritten {
			cancel()
		}
		var said strings.Builder
		status := Run(ctx, append(args, "--lang=en", "--data-dir", t.TempDir()), Host{Stdin: hangUp{cancel, t}, Stdout: &said, Stderr: &said})
		if status != exitFailure || !strings.HasSuffix(said.String(), "minesweeper: Stopped\n") {
			t.Errorf("%v: status %d, %q", args, status, said.String())
		}
	}
}

func TestOnlyAnOrdinaryWritableFileIsReplaced(t *testing.T) {
	readOnly, link := tempFile(t, "kept.evf", "kept"), filepath.Join(t.TempDir(), "link.evf")
	if err := os.Chmod(readOnly, 0o400); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(namedPipe(t, "pipe"), link); err != nil {
		t.Fatal(err)
	}
	for path, phrase := range map[string]string{readOnly: "read-only", namedPipe(t, "pipe.evf"): "a pipe", link: "a pipe"} {
		before, _ := os.Stat(path)
		run(t, smallReplay, "convert", "-", path).want(t, exitFailure, path, phrase)
		if got := run(t, "0 0\n", "play", "--save", path).want(t, exitFailure, path, phrase); got.stdout != "" {
			t.Errorf("a game began that could not be saved to %s", path)
		}
		if after, _ := os.Stat(path); !os.SameFile(before, after) {
			t.Errorf("%s was replaced", path)
		}
	}
}

// A leaver is a reader of our output that goes away after one write.
type leaver struct{ gone bool }

func (l *leaver) Write(p []byte) (int, error) {
	if l.gone {
		return 0, &os.PathError{Op: "write", Path: "stdout", Err: syscall.EPIPE}
	}
	l.gone = true
	return len(p), nil
}

func TestAGameWhoseReaderLeavesIsStoredInSilence(t *testing.T) {
	dir, said := t.TempDir(), &strings.Builder{}
	args := []string{"play", "--data-dir", dir, "--board", tempFile(t, "b.txt", smallBoard)}
	status := Run(t.Context(), args, Host{Stdin: strings.NewReader("0 0\n"), Stdout: &leaver{}, Stderr: said})
	if games := storedGames(t, dir); status != exitFailure || said.Len() > 0 || len(games) != 1 {
		t.Errorf("status %d, %q, %d games", status, said, len(games))
	}
}
