package cli

import (
	"io"
	"os"
	"strings"
	"testing"
)

// openedWith runs a command line with a window, and returns what that was asked
// to open and what it could read there.
func openedWith(t *testing.T, stdin string, args ...string) (options *WindowOptions, content string, status int) {
	t.Helper()
	status = Run(t.Context(), args, Host{strings.NewReader(stdin), io.Discard, io.Discard, func(o WindowOptions) error {
		data, _ := os.ReadFile(o.File)
		options, content = &o, string(data)
		return nil
	}})
	return options, content, status
}

func TestTheWindowGetsTheFlagsAndTheFile(t *testing.T) {
	t.Setenv("MINESWEEPER_DATA_DIR", "usual")
	path := tempFile(t, "b.txt", smallBoard)
	for want, args := range map[WindowOptions][]string{
		{DataDir: "usual"}:                      nil,
		{DataDir: "other", Language: "zh-Hant"}: {"--data-dir=other", "--lang=zh_TW"},
		{DataDir: "usual", File: path}:          {path},
		{DataDir: "usual", File: sampleID}:      {"open", sampleID},
	} {
		if got, _, status := openedWith(t, "", args...); got == nil || *got != want || status != exitDone {
			t.Errorf("%q opens %+v, want %+v", args, got, want)
		}
	}
}

func TestStandardInputReachesTheWindowAndLeavesNoFile(t *testing.T) {
	options, content, _ := openedWith(t, smallBoard, "-")
	if _, err := os.Stat(options.File); content != smallBoard || err == nil {
		t.Errorf("the window read %q from %s, which should be gone", content, options.File)
	}
}

func TestABadFileOpensNoWindow(t *testing.T) {
	for _, name := range []string{"missing.avf", t.TempDir(), tempFile(t, "b.txt", "4x3x2\n..*\n"), "9x9:4,4,mzz"} {
		if options, _, status := openedWith(t, "", name); options != nil || status != exitFailure {
			t.Errorf("%s gives %+v and status %d", name, options, status)
		}
	}
}

func TestWithNoWindowTheGameStartsInTheTerminal(t *testing.T) {
	if got := run(t, "q\n").want(t, exitDone, "Your move"); !strings.Contains(got.stderr, "in the terminal") {
		t.Errorf("standard error has %q", got.stderr)
	}
	run(t, "", "open", sampleID).want(t, exitFailure, "play --board")
}
