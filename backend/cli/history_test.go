package cli

import (
	"encoding/csv"
	"path/filepath"
	"strings"
	"testing"

	"minesweeper/backend/history"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
)

// kimsWin returns a replay file of a game that Kim won in 1.5 seconds.
func kimsWin(t *testing.T) string {
	data, err := format.Encode(format.EVF, format.File{Kind: format.Replay, Record: record.Record{
		Origin: record.Origin{Player: "Kim"},
		Layout: boardtest.Layout(t, "..*. ..**"),
		Events: []input.Event{input.At(input.Open, 0, 0, 0), input.At(input.Open, 1500, 0, 3)},
	}})
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestStatsOfNoGamesAreEmptyAndSayWhatToDo(t *testing.T) {
	run(t, "", "stats", "--json").want(t, exitDone, `{"games":0,"won":0,"levels":[]}`)
	run(t, "", "stats").want(t, exitDone, "0 games stored", "Records appear once")
	run(t, "", "stats", "--json", "--csv").want(t, exitUsage, "either")
}

func TestImportReportsEveryFileAndFailsIfAnyDid(t *testing.T) {
	replay, bad := kimsWin(t), tempFile(t, "bad.avf", "")
	out := run(t, replay, "import", "--json", "--lang=zh-Hans", bad, tempFile(t, "a.evf", replay), "-").want(t, exitFailure, "bad.avf")
	report := jsonLines[history.Report](t, out.stdout)[0]
	if report.Imported != 1 || report.Duplicates != 1 || report.Failed[0].File != bad || !strings.Contains(report.Failed[0].Error, "空") {
		t.Errorf("the report is %+v", report)
	}
}

func TestImportedGamesCountOnceOwnedAndSurviveAnExport(t *testing.T) {
	here, there, export := "--data-dir="+t.TempDir(), "--data-dir="+t.TempDir(), filepath.Join(t.TempDir(), "all.zip")
	run(t, kimsWin(t), here, "import", "-").want(t, exitDone, "1 imported")
	run(t, "", here, "stats", "--json").want(t, exitDone, `{"games":1,"won":1,"levels":[]}`)
	run(t, kimsWin(t), here, "import", "--own=Kim", "--json", "-").want(t, exitDone, `{"imported":0,"duplicates":1,"failed":[]`)
	run(t, "", here, "export", export).want(t, exitDone, "Exported 1 game ")
	run(t, "", there, "import", export).want(t, exitDone, "1 imported")

	run(t, "", there, "stats", "--json").want(t, exitDone, `"width":4,"height":2,"mines":3,"mode":"classic"`, `"games":1,"won":1,"best_ms":1500`)
	run(t, "", there, "stats").want(t, exitDone, "4 × 2, 3 mines · Classic", "100.0% (1 of 1)", "1.500 s")
	rows, err := csv.NewReader(strings.NewReader(run(t, "", there, "stats", "--csv").stdout)).ReadAll()
	if err != nil || len(rows) != 2 || rows[0][10] != "best_ms" || rows[1][10] != "1500" {
		t.Errorf("the CSV is %v (%v)", rows, err)
	}
}

func TestHistoryCommandsRefuseDataThatTheyCannotRead(t *testing.T) {
	notFolder := "--data-dir=" + tempFile(t, "file", "")
	for _, command := range [][]string{{"stats"}, {"import", "-"}, {"export", filepath.Join(t.TempDir(), "all.zip")}} {
		if out := run(t, kimsWin(t), append(command, notFolder)...).want(t, exitFailure, "cannot be saved"); out.stdout != "" {
			t.Errorf("%s printed %s", command[0], out.stdout)
		}
	}
	run(t, "", "export", tempFile(t, "game.avf", "precious")).want(t, exitUsage, ".zip")
}

func TestOnlyACertaintyIsAWinRateOf0Or100(t *testing.T) {
	for won, want := range map[int]string{0: "0.0%", 1: "<0.1%", 3: "0.1%", 2997: "99.9%", 2999: ">99.9%", 3000: "100.0%"} {
		if got := winRate(won, 3000); got != want {
			t.Errorf("%d of 3000 reads %s, want %s", won, got, want)
		}
	}
}

func TestImportSaysWhatAnExportChangedAndSkipsWhatIsNoReplay(t *testing.T) {
	const export = "../history/testdata/export-1.zip"
	here, folder := "--data-dir="+t.TempDir(), filepath.Dir(tempFile(t, "notes.txt", "My best games"))
	run(t, "", here, "import", export, folder).want(t, exitDone,
		"9 imported, 0 already there, 0 failed", "1 file is not a replay", "yours: Kim", "2 lessons", "11 drills", "in progress", "Its settings")
	run(t, "", here, "import", export).want(t, exitDone, "9 already there", "Nothing that you did not have")
}
