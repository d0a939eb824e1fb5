package backend

import (
	"os"
	"path/filepath"
	"testing"

	"minesweeper/backend/controller"
)

func TestTheWindowTakesUpAnExportOnlyOnceItIsAgreedTo(t *testing.T) {
	const export = "history/testdata/export-1.zip"
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "old"), os.DirFS(filepath.Dir(export))); err != nil {
		t.Fatal(err)
	}
	for name, agree := range map[string]func(d *Desktop, waiting string) error{
		"by its answer": func(d *Desktop, waiting string) error { _, err := d.MergeExport(waiting, true); return err },
		"by its path":   func(d *Desktop, _ string) error { _, err := d.ImportPaths([]string{export}); return err },
	} {
		b := Open(t.Context(), t.TempDir(), "en", controller.Options{})
		t.Cleanup(func() { _ = b.Close() })
		d := NewDesktop(t.Context(), b)
		report, err := d.ImportPaths([]string{folder})
		if err != nil || report.Imported != 0 || !report.Exports[0].Waiting || b.Game.Settings().Theme != "system" {
			t.Fatalf("unasked, the report is %+v (%v)", report, err)
		}
		err = agree(d, report.Exports[0].File)
		if err != nil || b.Game.Settings().Theme != "dark" || b.Words().Language != "zh-Hant" || b.Game.View().Phase != controller.Paused {
			t.Errorf("%s, the settings are %+v and the game is %s (%v)", name, b.Game.Settings(), b.Game.View().Phase, err)
		}
	}
}
