package cli

import (
	"cmp"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strconv"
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

func TestAPictureWithNoGridStillReachesTheWindow(t *testing.T) {
	var blank strings.Builder
	if err := png.Encode(&blank, image.NewGray(image.Rect(0, 0, 200, 200))); err != nil {
		t.Fatal(err)
	}
	if _, content, status := openedWith(t, blank.String(), "-"); content != blank.String() || status != exitDone {
		t.Errorf("the window read %d of %d bytes, and the status is %d", len(content), blank.Len(), status)
	}
}

func TestABadFileOpensNoWindow(t *testing.T) {
	for _, name := range []string{"missing.avf", t.TempDir(), tempFile(t, "b.txt", "4x3x2\n..*\n"), "9x9:4,4,mzz"} {
		if options, _, status := openedWith(t, "", name); options != nil || status != exitFailure {
			t.Errorf("%s gives %+v and status %d", name, options, status)
		}
	}
}

func TestTheWindowTellsOfABadFileWhenNobodyReadsStandardError(t *testing.T) {
	bad := tempFile(t, "b.avf", "no replay")
	log, logErr := os.Create(filepath.Join(t.TempDir(), "log"))
	reader, pipe, pipeErr := os.Pipe()
	if err := cmp.Or(logErr, pipeErr); err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	defer reader.Close()
	defer pipe.Close()
	for name, c := range map[string]struct {
		stderr   *os.File
		launched int // the process that a launcher started
		args     []string
		want     string
	}{
		"a log":                 {log, 0, []string{bad}, bad},
		"no handle, as Windows": {nil, 0, []string{bad}, bad},
		"a launcher's pipe":     {pipe, os.Getpid(), []string{bad}, bad},
		"a script's pipe":       {pipe, os.Getppid(), []string{bad}, ""},
		"the open command":      {log, 0, []string{"open", bad}, ""},
		"standard input":        {log, 0, []string{"-"}, ""},
	} {
		t.Setenv("GIO_LAUNCHED_DESKTOP_FILE_PID", strconv.Itoa(c.launched))
		var got string
		status := Run(t.Context(), c.args, Host{strings.NewReader("?!"), io.Discard, c.stderr, func(o WindowOptions) error {
			got = o.File
			return nil
		}})
		if got != c.want || status != exitFailure {
			t.Errorf("with %s the window got %q, and the status is %d", name, got, status)
		}
	}
}

func TestWithNoWindowTheGameStartsInTheTerminal(t *testing.T) {
	if got := run(t, "q\n").want(t, exitDone, "Your move"); !strings.Contains(got.stderr, "in the terminal") {
		t.Errorf("standard error has %q", got.stderr)
	}
	run(t, "", "open", sampleID).want(t, exitFailure, "play --board")
}
