package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// An outcome is what a command printed, and how it ended.
type outcome struct {
	stdout, stderr string
	status         int
}

// run runs a command in English, with no window and a data folder of its own.
// A --lang or --data-dir among args overrides those.
func run(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	args = append([]string{"--lang=en", "--data-dir=" + t.TempDir()}, args...)
	status := Run(t.Context(), args, Host{Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr})
	return outcome{stdout.String(), stderr.String(), status}
}

// want fails the test unless the command ended with status and said each phrase:
// on standard output if it succeeded, and on standard error if not.
func (o outcome) want(t *testing.T, status int, phrases ...string) outcome {
	t.Helper()
	if o.status != status {
		t.Fatalf("exit status %d, want %d\nstdout: %s\nstderr: %s", o.status, status, o.stdout, o.stderr)
	}
	said := o.stdout
	if status != exitDone {
		said = o.stderr
	}
	for _, phrase := range phrases {
		if !strings.Contains(said, phrase) {
			t.Fatalf("%q is missing from:\n%s", phrase, said)
		}
	}
	return o
}

// jsonLines decodes one object from each line of output.
func jsonLines[T any](t *testing.T, output string) []T {
	t.Helper()
	var values []T
	for line := range strings.Lines(output) {
		var value T
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		values = append(values, value)
	}
	return values
}

// tempFile returns the path of a new file that holds content.
func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
