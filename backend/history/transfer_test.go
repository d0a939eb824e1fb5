package history

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/store"
)

// wantImport imports paths, and checks the counts and the failures, each of
// which is a file's name and a phrase from its error.
func wantImport(t *testing.T, s *store.Store, paths []string, imported, duplicates int, failed map[string]string) {
	t.Helper()
	report := must(Import(t.Context(), s, paths, nil))
	if report.Stopped || report.Imported != imported || report.Duplicates != duplicates || len(report.Failed) != len(failed) {
		t.Fatalf("the report is %+v, want %d, %d and %v", report, imported, duplicates, failed)
	}
	for _, failure := range report.Failed {
		phrase, expected := failed[filepath.Base(failure.File)]
		if !expected || !strings.Contains(failure.Error, phrase) || !strings.Contains(failure.Error, failure.File) {
			t.Errorf("%+v does not say %q", failure, phrase)
		}
	}
}

func zipped(files map[string][]byte) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(must(archive.Create(name)).Write(files[name]))
	}
	return must(&data, archive.Close()).Bytes()
}

func TestOneBadFileNeverStopsAnImportAndTwiceAddsNothing(t *testing.T) {
	dir := t.TempDir()
	s := openStore(t, t.TempDir())
	for name, data := range map[string][]byte{
		"a.evf":          encoded(format.EVF, beginnerWin(1)),
		"again.rawvf":    encoded(format.RAWVF, beginnerWin(1)),
		"slower.evf":     encoded(format.EVF, played(board.Beginner, 1, game.Won, 200, 1)),
		"deep/er/no-ext": encoded(format.EVF, beginnerWin(2)),
		"pack.zip":       zipped(map[string][]byte{"x/3.evf": encoded(format.EVF, beginnerWin(3)), "x/empty.avf": nil}),
		"cut.evf":        encoded(format.EVF, beginnerWin(4))[:60],
		"cut.zip":        zipped(map[string][]byte{"a": nil})[:20],
		"board.txt":      []byte("*.\n..\n"),
		".DS_Store":      []byte("hidden"),
	} {
		writeFile(t, filepath.Join(dir, name), data)
	}
	_ = os.Symlink(dir, filepath.Join(dir, "loop")) // where the system allows links
	paths := []string{filepath.Join(dir, "gone.avf"), dir}
	failed := map[string]string{"gone.avf": "no such file", "cut.evf": "truncated", "cut.zip": "truncated", "board.txt": "a board", "empty.avf": "empty"}
	wantImport(t, s, paths, 4, 1, failed)
	wantImport(t, s, paths, 0, 5, failed)
}

func TestAGamePlayedHereIsNotImportedFromItsOwnReplay(t *testing.T) {
	s := openStore(t, t.TempDir())
	must(s.AddGame(beginnerWin(1), false))
	wantImport(t, s, []string{writeFile(t, t.TempDir()+"/mine.evf", encoded(format.EVF, beginnerWin(1)))}, 0, 1, nil)
}

func TestPublicReplaysImportAndCountOnlyUnderAnOwnName(t *testing.T) {
	s := openStore(t, t.TempDir())
	h, path := New(s), boardtest.PublicData(t, "replays/expert-01.avf")
	wantImport(t, s, []string{path, path}, 1, 1, nil)
	if overview := must(h.StatsOverview()); overview.Games != 1 || len(overview.Categories) != 0 {
		t.Fatalf("a stranger's game gives %+v", overview)
	}
	check(t, h.SetOwnName(must(h.HistoryChoices()).Players[0].Name, true))
	if ms := *must(s.BestTimes()).Of(board.DefaultSetup(board.Expert)); ms != 101340 {
		t.Errorf("the best time is %d", ms)
	}
}

// contents returns all that a store holds. Games are numbered by their place,
// since their ids differ from store to store.
func contents(t *testing.T, s *store.Store) (backup store.Backup, games []store.Summary, records []record.Record) {
	check(t, s.Dump(func(b store.Backup) error { backup = b; return nil }, func(int, []byte) error { return nil }))
	places := map[int64]int{}
	for i, g := range allGames(s) {
		records = append(records, must(s.Game(g.ID)))
		places[int64(g.ID)], g.ID = i, i
		games = append(games, g)
	}
	for _, row := range slices.Concat(slices.Collect(maps.Values(backup.Tables))...) {
		if id, refers := row["game_id"].(*any); refers {
			*id = places[(*id).(int64)]
		}
	}
	return backup, games, records
}

// usedStore returns a store with some of everything, and an export of it.
func usedStore(t *testing.T) (s *store.Store, export string) {
	s, export = openStore(t, t.TempDir()), filepath.Join(t.TempDir(), "all.zip")
	assisted := beginnerWin(5)
	assisted.Origin.Assisted = true
	for _, r := range []record.Record{
		beginnerWin(9), beginnerWin(1), beginnerWin(1), by("王", beginnerWin(2)), by("Kim", beginnerWin(3)), assisted,
		played(board.Expert, 6, game.Lost, 50, 3), played(board.Expert, 7, game.Unfinished, 50, 3),
	} {
		must(s.AddGame(r, false))
	}
	check(t, s.DeleteGame(1))
	drills := []store.Drill{{Exercise: "due", Cause: "blunder"}, {Exercise: "learned", Cause: "blunder", Rung: 4}}
	check(t, s.AddFindings(7, drills, []store.PatternScore{{Pattern: "1-2", Met: 3, Missed: 1, ThinkingMs: 900}}))
	check(t, s.Reschedule(drills[1], time.Time{}))
	check(t, s.AddSolved("1-2"))
	check(t, s.SetOwnName("王", true))
	check(t, s.SetSetting("look", map[string]any{"theme": "<dark>", "seed": 1<<62 + 1}))
	s.SaveProgress(played(board.Expert, 8, game.Unfinished, 50, 3), 1234)
	check(t, Export(t.Context(), s, export, nil))
	return s, export
}

func TestExportThenImportRestoresEverything(t *testing.T) {
	old, export := usedStore(t)
	s := openStore(t, t.TempDir())
	check(t, s.SetSetting("look", "the default"))
	wantImport(t, s, []string{export}, 7, 0, nil)
	wantImport(t, s, []string{export}, 0, 7, nil)
	wantRest, wantGames, wantRecords := contents(t, old)
	if rest, games, records := contents(t, s); !reflect.DeepEqual([]any{rest, games, records}, []any{wantRest, wantGames, wantRecords}) {
		t.Errorf("restored\n%+v\n%+v\nwant\n%+v\n%+v", rest, games, wantRest, wantGames)
	}
	if agenda := must(s.Agenda(time.Now())); agenda != (store.Agenda{Due: 1, Learned: 1}) {
		t.Errorf("the drills are %+v", agenda)
	}
}

func TestAnUnzippedExportRestoresAsTheZipDoes(t *testing.T) {
	s, export := usedStore(t)
	archive, folder, restored := must(zip.OpenReader(export)), t.TempDir(), openStore(t, t.TempDir())
	defer archive.Close()
	check(t, os.CopyFS(folder, archive))
	wantImport(t, restored, []string{folder}, 7, 0, nil)
	wantBackup, _, wantRecords := contents(t, s)
	if backup, _, records := contents(t, restored); !reflect.DeepEqual(backup, wantBackup) || !reflect.DeepEqual(records, wantRecords) {
		t.Errorf("got %+v, want %+v", backup, wantBackup)
	}
}

func TestAnExportedGameTakesThePlaceOfItsOwnReplay(t *testing.T) {
	s, restored, export := openStore(t, t.TempDir()), openStore(t, t.TempDir()), filepath.Join(t.TempDir(), "all.zip")
	must(s.AddGame(beginnerWin(1), false))
	check(t, Export(t.Context(), s, export, nil))
	wantImport(t, restored, []string{writeFile(t, t.TempDir()+"/mine.evf", encoded(format.EVF, beginnerWin(1))), export}, 1, 1, nil)
	if games := allGames(restored); len(games) != 1 || games[0].Imported || !games[0].Counts {
		t.Errorf("the history is %+v", games)
	}
}

func TestAReportNamesOnlyThePlayersThatItAdded(t *testing.T) {
	s := openStore(t, t.TempDir())
	must(s.AddGame(by("Kim", beginnerWin(1)), false))
	path := writeFile(t, t.TempDir()+"/a.evf", encoded(format.EVF, by("王", beginnerWin(2))))
	if got := must(Import(t.Context(), s, []string{path}, nil)).Players; !slices.Equal(got, []string{"王"}) {
		t.Errorf("got %q", got)
	}
}

func TestAnExportNeitherDisplacesNorRevivesAGameInProgress(t *testing.T) {
	s, export := usedStore(t)
	ended, _, _, err := s.Progress()
	check(t, err)
	must(s.AddGame(ended, true))
	wantImport(t, s, []string{export}, 0, 7, nil)
	if _, _, found, _ := s.Progress(); found {
		t.Error("a game that had ended is in progress again")
	}
	s = openStore(t, t.TempDir())
	s.SaveProgress(beginnerWin(20), 5)
	wantImport(t, s, []string{export}, 7, 0, nil)
	if _, ms, _, _ := s.Progress(); ms != 5 {
		t.Error("the game in progress was replaced")
	}
}

func TestADamagedExportGivesUpOnlyWhatIsDamaged(t *testing.T) {
	good := must(beginnerWin(1).MarshalBinary())
	for _, c := range []struct {
		manifest string
		imported int
		failed   map[string]string
	}{
		{`{"version":1}`, 1, map[string]string{"2.msrc": "damaged"}},
		{`{"vers`, 1, map[string]string{"2.msrc": "damaged", manifestName: "damaged"}},
		{`{"version":1,"tables":{"settings":[{"key":"a","value":[]}]}}`, 1, map[string]string{"2.msrc": "damaged", "x.zip": "damaged"}},
		{`{"version":1,"tables":{"settings":[{}],"tallies":[{"games":5}]}}`, 1, map[string]string{"2.msrc": "damaged", "x.zip": "damaged"}},
		{`{"version":2}`, 0, map[string]string{"x.zip": "newer version"}},
	} {
		path := writeFile(t, t.TempDir()+"/x.zip", zipped(map[string][]byte{manifestName: []byte(c.manifest), "games/1.msrc": good, "games/2.msrc": good[:9]}))
		wantImport(t, openStore(t, t.TempDir()), []string{path}, c.imported, 0, c.failed)
	}
}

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
}

func TestAStoppedImportKeepsWhatItReports(t *testing.T) {
	dir, s := t.TempDir(), openStore(t, t.TempDir())
	for i := range batchSize + 1 {
		writeFile(t, fmt.Sprintf("%s/%d.evf", dir, i), encoded(format.EVF, beginnerWin(i)))
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := Import(ctx, s, []string{dir}, func(int, int) { cancel() })
	if !errors.Is(err, context.Canceled) || !report.Stopped || report.Imported != batchSize || len(allGames(s)) != batchSize {
		t.Errorf("the import ended with %+v and %v", report, err)
	}
}

func TestImportRefusesAStoreThatCannotSave(t *testing.T) {
	s := store.Open(writeFile(t, t.TempDir()+"/file", nil))
	defer s.Close()
	if _, err := Import(t.Context(), s, []string{t.TempDir()}, nil); !errors.Is(err, i18n.New("store.notSaving")) {
		t.Errorf("the import ended with %v", err)
	}
}

func FuzzImportOfAnExport(f *testing.F) {
	f.Add([]byte(`{"version":1,"tables":{"studied_games":[{"game_id":1}],"own_names":[{"name":"Kim"}]}}`), must(beginnerWin(1).MarshalBinary()))
	s := openStore(f, f.TempDir())
	f.Fuzz(func(t *testing.T, manifest, game []byte) {
		path := writeFile(t, t.TempDir()+"/x.zip", zipped(map[string][]byte{manifestName: manifest, "games/1.msrc": game}))
		if report := must(Import(t.Context(), s, []string{path}, nil)); report.Imported+report.Duplicates+len(report.Failed) == 0 {
			t.Error("the game is not accounted for")
		}
		for _, tally := range must(New(s).StatsOverview()).Categories {
			must(New(s).CategoryStats(tally.Category))
		}
	})
}
