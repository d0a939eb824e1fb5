package cli

import (
	"strings"
	"testing"
)

func TestWrongUsageIsExplainedAndExitsWithTwo(t *testing.T) {
	for args, phrase := range map[string]string{
		"opne":           `Did you mean "open"?`,
		"help opne":      `Did you mean "open"?`,
		"xyzzy":          `"xyzzy" is neither a command nor a file`,
		"open":           "minesweeper open FILE",
		"open a b":       `"b"`,
		"--colour":       "--colour",
		"-z":             "Unknown flag -z",
		"--data-dir":     "--data-dir needs a value",
		"--lang fr":      "choose en, zh-Hans or zh-Hant",
		"completion csh": "bash, zsh, fish, powershell",
	} {
		t.Run(args, func(t *testing.T) {
			if got := run(t, "", strings.Fields(args)...).want(t, exitUsage, phrase, "--help"); got.stdout != "" {
				t.Errorf("standard output has %q", got.stdout)
			}
		})
	}
}
