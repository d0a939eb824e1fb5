package cli

import (
	"os"
	"path/filepath"
	"testing"
)

func TestConvertKeepsWhatTheTargetCanHold(t *testing.T) {
	for extension, result := range map[string]any{".evf": "won", ".RAWVF": "won", ".mbf": nil, ".txt": nil} {
		out := filepath.Join(t.TempDir(), "out"+extension)
		run(t, smallReplay, "convert", "-", out).want(t, exitDone)
		wantFacts(t, inspected(t, "", out), map[string]any{"layout": []any{"..*."}, "result": result})
	}
}

func TestAFailedConvertChangesNothing(t *testing.T) {
	out := tempFile(t, "out.rawvf", smallReplay)
	run(t, "nonsense", "convert", "-", out).want(t, exitFailure, "standard input")
	run(t, "..*", "convert", "-", out).want(t, exitFailure, "no moves")
	run(t, "2x1x1\n1.", "convert", "-", out).want(t, exitFailure, "only as text")
	run(t, "", "convert", out, out).want(t, exitFailure, "another name")
	run(t, "", "convert", out, out+".avf").want(t, exitFailure, ".evf .mbf .rawvf .txt")
	run(t, "", "convert", out, filepath.Join(filepath.Dir(out), "absent", "out.evf")).want(t, exitFailure, "folder does not exist")
	kept, _ := os.ReadFile(out)
	if files, _ := os.ReadDir(filepath.Dir(out)); string(kept) != smallReplay || len(files) != 1 {
		t.Errorf("the folder holds %v, and the file:\n%s", files, kept)
	}
}

func TestConvertAsksWhichGameOfASession(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.evf")
	run(t, "", "convert", twoGames, out).want(t, exitFailure, "2 games", "--game N")
	run(t, "", "convert", twoGames, out, "--game=2").want(t, exitDone)
	wantFacts(t, inspected(t, "", out), map[string]any{"format": "evf", "result": "lost", "time_ms": 1500.0})
}
