package backend

import (
	"os"
	"path/filepath"
	"testing"

	"minesweeper/backend/controller"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/store"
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

func TestAGameFinishedOnAnotherComputerLeavesThisWindowAndKeepsTheStreak(t *testing.T) {
	check := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	var computers [2]*Backend
	for i := range computers {
		computers[i] = Open(t.Context(), t.TempDir(), "en", controller.Options{})
		t.Cleanup(func() { _ = computers[i].Close() })
		check(computers[i].Import(t.Context(), []string{"history/testdata/export-1.zip"}, nil))
	}
	here, there, export := computers[0], computers[1], filepath.Join(t.TempDir(), "all.zip")
	r, _ := there.Game.Record()
	inputs := []controller.Input{{Kind: "resume"}}
	for c := range board.Cell(r.Layout.Area()) {
		if row, col := r.Layout.RowCol(c); !r.Layout.IsMine(c) {
			inputs = append(inputs, controller.Input{Kind: "open", Stamp: 500 * len(inputs), X: col * input.CellSize, Y: row * input.CellSize})
		}
	}
	check(there.Game.Input(t.Context(), inputs...))
	check(nil, there.Export(t.Context(), export, nil))
	check(here.Import(t.Context(), []string{export}, nil))
	if phase := here.Game.View().Phase; phase != controller.Ready {
		t.Errorf("the game is still %s here", phase)
	}
	check(here.Game.NewGame(board.Beginner))
	stats, err := here.History.CategoryStats(store.Category{Level: board.Beginner, Mode: board.Classic})
	if err != nil || stats.Games != 8 || stats.Streak != 3 {
		t.Errorf("%d games end in a streak of %d (%v), want 8 and 3", stats.Games, stats.Streak, err)
	}
}
