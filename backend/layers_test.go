package backend

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// rowsOfArchitecture reads the table of packages, so that the page cannot drift from the code.
func rowsOfArchitecture(t *testing.T) map[string]int {
	t.Helper()
	page := string(must(os.ReadFile("../docs/architecture.md")))
	_, table, _ := strings.Cut(page, "| Packages | Job |")
	table, _, _ = strings.Cut(table, "\n\n")
	rows := map[string]int{}
	for row, line := range strings.Split(table, "\n")[2:] {
		for _, name := range regexp.MustCompile("`(\\w+)`").FindAllStringSubmatch(strings.Split(line, "|")[1], -1) {
			rows[name[1]] = row
		}
	}
	return rows
}

// familyOf names the package of a folder under backend. One within another belongs to it.
func familyOf(folder string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(folder, "internal/"), "/")
	if name == "." || name == "" {
		return "backend"
	}
	return name
}

func TestAPackageImportsOnlyFromTheRowsAboveItsOwn(t *testing.T) {
	rows := rowsOfArchitecture(t)
	must(0, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		own := familyOf(filepath.ToSlash(filepath.Dir(path)))
		if _, listed := rows[own]; !listed {
			t.Errorf("%s: docs/architecture.md has no row for %s", path, own)
		}
		for _, spec := range must(parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)).Imports {
			folder, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "minesweeper/backend")
			if other := familyOf(strings.TrimPrefix(folder, "/")); ours && other != own && rows[other] >= rows[own] {
				t.Errorf("%s imports %s, which is not above %s", path, other, own)
			}
		}
		return nil
	}))
}
