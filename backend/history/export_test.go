package history

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/store"
)

func TestAnExportThatStopsLeavesTheOldFileAndNothingElse(t *testing.T) {
	s, export := usedStore(t)
	before := must(os.ReadFile(export))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := Export(ctx, s, export, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("the export ended with %v", err)
	}
	if !bytes.Equal(must(os.ReadFile(export)), before) || len(must(os.ReadDir(filepath.Dir(export)))) != 1 {
		t.Error("the folder changed")
	}
}

func TestTheStoreIsNeitherExportedOverNorImported(t *testing.T) {
	dir := t.TempDir()
	s, path := openStore(t, dir), filepath.Join(dir, store.FileName)
	for target, want := range map[string]error{path: errOwnFile, dir: i18n.New("format.folder"), dir + "/no/x.zip": i18n.New("format.missingFolder")} {
		if err := Export(t.Context(), s, target, nil); !errors.Is(err, want) {
			t.Errorf("exporting to %s gives %v", target, err)
		}
	}
	wantImport(t, s, []string{path}, 0, 0, map[string]string{store.FileName: "history itself"})
	wantImport(t, s, []string{dir}, 0, 0, nil) // as someone does who wants what was set aside there
}

// damageGames zeroes a page of records in a closed store.
func damageGames(t *testing.T, dir string) string {
	const pageSize = 4096
	path := filepath.Join(dir, store.FileName)
	data := must(os.ReadFile(path))
	clear(data[bytes.LastIndex(data, []byte("MSRC"))/pageSize*pageSize:][:pageSize])
	return writeFile(t, path, data)
}

// backedUp returns the folder of a closed store of 40 games, and an export of it.
func backedUp(t *testing.T) (dir, backup string) {
	dir, backup = t.TempDir(), filepath.Join(t.TempDir(), "backup.zip")
	s := store.Open(dir)
	for seed := range 40 {
		must(s.AddGame(beginnerWin(seed), false))
	}
	check(t, errors.Join(Export(t.Context(), s, backup, nil), s.Close()))
	return dir, backup
}

func TestNoExportAfterDamageReplacesABackupUntilItsGamesAreBack(t *testing.T) {
	dir, backup := backedUp(t)
	before := must(os.ReadFile(backup))
	damageGames(t, dir)
	for _, other := range []string{"backup-2.zip", "backup-3.zip"} {
		s := store.Open(dir)
		err := Export(t.Context(), s, backup, nil)
		if !errors.Is(err, i18n.New("history.export.kept")) || !strings.Contains(err.Error(), other) || !bytes.Equal(must(os.ReadFile(backup)), before) {
			t.Fatalf("the export ended with %v", err)
		}
		if saved := len(allGames(s)); saved == 0 || saved == 40 || len(unzipped(filepath.Join(filepath.Dir(backup), other), "")) != saved+1 {
			t.Errorf("%s does not hold the %d games that are left", other, saved)
		}
		check(t, s.Close())
	}
	s := openStore(t, dir)
	must(Import(t.Context(), s, []string{backup}, nil))
	must(s.AddGame(beginnerWin(40), false))
	check(t, Export(t.Context(), s, backup, nil))
	wantImport(t, openStore(t, t.TempDir()), []string{backup}, 41, 0, nil)
}

func TestABackupShrinksByADeletedGameButNotByAVanishedHistory(t *testing.T) {
	dir, backup := backedUp(t)
	s := openStore(t, dir)
	check(t, s.DeleteGame(1))
	check(t, Export(t.Context(), s, backup, nil))
	unreadable := store.Open(backup)
	defer unreadable.Close()
	for _, empty := range []*store.Store{openStore(t, t.TempDir()), unreadable} {
		if err := Export(t.Context(), empty, backup, nil); err == nil {
			t.Error("an empty history was exported without a word")
		}
	}
	wantImport(t, openStore(t, t.TempDir()), []string{backup}, 39, 0, nil)
}

func TestADamagedDatabaseGivesWhatCanBeReadAndLeavesTheSettings(t *testing.T) {
	dir, _ := backedUp(t)
	s := openStore(t, t.TempDir())
	check(t, s.SetSetting("settings", "dark"))
	report := must(Import(t.Context(), s, []string{damageGames(t, dir)}, nil))
	if report.Imported < 30 || len(report.Failed) != 1 || !strings.Contains(report.Failed[0].Error, strconv.Itoa(40-report.Imported)) || !must(s.HasChoices()) {
		t.Errorf("the report is %+v", report)
	}
	if _, _, lost := s.LastLoss(); lost {
		t.Error("the other file's loss is taken for this one's")
	}
}
