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
	"slices"
	"strings"
	"testing"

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
func wantImport(t *testing.T, s *store.Store, paths []string, imported, duplicates int, failed map[string]string) Report {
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
	return report
}

func zipOf(files map[string][]byte) []byte {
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
		"pack.zip":       zipOf(map[string][]byte{"x/3.evf": encoded(format.EVF, beginnerWin(3)), "x/empty.avf": nil}),
		"cut.evf":        encoded(format.EVF, beginnerWin(4))[:60],
		"cut.zip":        zipOf(map[string][]byte{"a": nil})[:20],
		"board.txt":      []byte("*.\n..\n"),
		".DS_Store":      []byte("hidden"),
	} {
		writeFile(t, filepath.Join(dir, name), data)
	}
	_ = os.Symlink(dir, filepath.Join(dir, "loop")) // where the system allows links
	paths := []string{filepath.Join(dir, "gone.avf"), dir}
	failed := map[string]string{"gone.avf": "no such file", "cut.evf": "truncated", "cut.zip": "truncated", "empty.avf": "empty"}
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

func TestAReportNamesOnlyThePlayersThatItAdded(t *testing.T) {
	s := openStore(t, t.TempDir())
	must(s.AddGame(by("Kim", beginnerWin(1)), false))
	path := writeFile(t, t.TempDir()+"/a.evf", encoded(format.EVF, by("王", beginnerWin(2))))
	if got := must(Import(t.Context(), s, []string{path}, nil)).Players; !slices.Equal(got, []string{"王"}) {
		t.Errorf("got %q", got)
	}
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

func names(failures []Failure) (all []string) {
	for _, failure := range failures {
		all = append(all, filepath.Base(failure.File))
	}
	return slices.Sorted(slices.Values(all))
}

func TestFilesThatAreNoReplaysAreListedApartUnlessAskedFor(t *testing.T) {
	dir, s := t.TempDir(), openStore(t, t.TempDir())
	for name, data := range map[string][]byte{
		"notes.txt": []byte("My best games"), "board.txt": []byte("*.\n..\n"), "shot.png": []byte("\x89PNG\r\n\x1a\n"),
		"Thumbs.db": []byte("pictures"), "garbled.avf": []byte("My best games"), "cut": encoded(format.EVF, beginnerWin(4))[:60],
		"outer.zip": zipOf(map[string][]byte{"inner.zip": zipOf(nil), "readme.md": []byte("# Games")}),
	} {
		writeFile(t, filepath.Join(dir, name), data)
	}
	report := wantImport(t, s, []string{dir}, 0, 0, map[string]string{"garbled.avf": "", "cut": "truncated", "inner.zip": "unpack"})
	if got := names(report.Skipped); !slices.Equal(got, []string{"Thumbs.db", "board.txt", "notes.txt", "readme.md", "shot.png"}) {
		t.Errorf("skipped %q", got)
	}
	wantImport(t, s, []string{filepath.Join(dir, "board.txt")}, 0, 0, map[string]string{"board.txt": "a board"})
}

func TestEveryGameOfASessionIsImported(t *testing.T) {
	s := openStore(t, t.TempDir())
	wantImport(t, s, []string{"../internal/format/testdata/two-games.evfs"}, 2, 0, nil)
	if games := allGames(s); games[0].Result != game.Won || games[1].Result != game.Lost {
		t.Errorf("the history is %+v", games)
	}
}

// rawvf is a win in three clicks on 4 × 2 cells, whose last comes at a time in seconds.
func rawvf(header, last string) []byte {
	return fmt.Appendf(nil, "RawVF_Version: Rev5\nPlayer: Kim\nWidth: 4\nHeight: 2\nMines: 2\n%sBoard:\n00*0\n00*0\nEvents:\n"+
		"0.000 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)\n30.000 lc 4 1 (56 8)\n30.000 lr 4 1 (56 8)\n51.000 lc 4 2 (56 24)\n%s lr 4 2 (56 24)\n", header, last)
}

func TestAReplayWhoseClockRunsBackwardsSetsNoRecord(t *testing.T) {
	for last, real := range map[string]bool{"51.000": true, "0.000": false, "25.000": false, "40.000": false} {
		s := openStore(t, t.TempDir())
		check(t, s.SetOwnName("Kim", true))
		report := wantImport(t, s, []string{writeFile(t, t.TempDir()+"/a.rawvf", rawvf("", last))}, 1, 0, nil)
		if g := allGames(s)[0]; g.Result != game.Won || g.Counts != real || g.UnrealTime == real || (len(report.Warnings) == 0) != real {
			t.Errorf("ending at %s gives %+v and %v", last, g, report.Warnings)
		}
	}
}

func TestImportingAgainMendsWhatAnEarlierReleaseMisread(t *testing.T) {
	for path, misread := range map[string]func(*record.Record){
		writeFile(t, t.TempDir()+"/hinted.rawvf", rawvf("Mode: Hinted\n", "51.000")): func(r *record.Record) { r.Origin.Assisted = false },
		"../internal/format/testdata/left-chord-win.rawvf":                           func(r *record.Record) { r.Rules.LeftChord = false },
	} {
		s, r := openStore(t, t.TempDir()), must(format.Open(path, nil)).Record
		assisted := r.Assisted()
		misread(&r)
		must(s.AddGame(r, false))
		must(Import(t.Context(), s, []string{path}, nil))
		if games := allGames(s); len(games) != 1 || games[0].ID == 1 || games[0].Result != game.Won || games[0].Assisted != assisted {
			t.Errorf("%s gives %+v", path, games)
		}
	}
}
