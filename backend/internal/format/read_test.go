package format_test

import (
	"bytes"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
)

func TestEveryReplayFormatIsToldByContentAndPlaysAlike(t *testing.T) {
	want := []moment{{0, "01..01.."}, {500, "01F.01.."}, {900, "01F.011."}, {1250, "01F10111"}, {1250, "won"}}
	for name, data := range builtFiles() {
		t.Run(name, func(t *testing.T) {
			file := decode(t, data)
			r := file.Record
			if "."+file.Format != filepath.Ext(name) || r.Origin.Player != "Ann" || r.Assisted() || r.Rules != (record.Rules{Mode: board.Classic}) {
				t.Errorf("got %s with %+v and %+v", file.Format, r.Origin, r.Rules)
			}
			if got, clicks := story(r), r.Play().Mouse.Clicks; !slices.Equal(got, want) || clicks != (input.Clicks{Left: 2, Right: 1, Double: 1}) {
				t.Errorf("it plays %v with %+v, want %v", got, clicks, want)
			}
		})
	}
}

func TestTheStartAndTheProgramAreRead(t *testing.T) {
	local, unix := time.Date(2025, 9, 3, 17, 0, 8, 0, time.Local), time.Unix(1756918808, 0)
	for name, want := range map[string]record.Origin{
		"0.52.avf": {Started: local, Program: "Minesweeper Arbiter 0.52"},
		"2007.mvf": {Started: local, Program: "Minesweeper Clone 2007"},
		"0.3.evf":  {Started: unix, Program: "Meta"},
		"1.rmv":    {Started: unix, Program: "Vienna"},
		"0.4.evf":  {Program: "Meta"},
	} {
		if got := decode(t, builtFiles()[name]).Record.Origin; !got.Started.Equal(want.Started) || got.Program != want.Program {
			t.Errorf("%s has %+v, want %+v", name, got, want)
		}
	}
}

func TestAGameWithHelpIsAssisted(t *testing.T) {
	for name, data := range map[string][]byte{
		"replayed EVF": buildEVF4(0xa0, 1), "forgiving EVF": buildEVF4(0xa0, 10), "unfair EVF": buildEVF4(0x80, 0),
		"cheat MVF": buildMVF("6", 4), "UPK RAWVF": join("Mode: UPK\n", buildRAWVF()),
	} {
		if !decode(t, data).Record.Assisted() {
			t.Errorf("%s counts as a fair game", name)
		}
	}
}

func TestLegacyNamesAreReadable(t *testing.T) {
	for raw, want := range map[string]string{
		"王嘉宁": "王嘉宁", "\xcd\xf5\xbc\xce\xc4\xfe": "王嘉宁", "Li \xcd\xf5\xab\x68": "Li 王玥",
		"Ren\xe9": "René", "J\xf6rg M\xfcller": "Jörg Müller", "a\x1b[2Jb": "a [2Jb",
	} {
		if got := decode(t, buildAVF("\r"+raw)).Record.Origin.Player; got != want {
			t.Errorf("%q reads as %q, want %q", raw, got, want)
		}
	}
}

func TestATruncatedReplayIsRefused(t *testing.T) {
	for name, data := range builtFiles() {
		end := len(data)
		switch filepath.Ext(name) {
		case ".avf":
			end = bytes.Index(data, []byte("Ann"))
		case ".rawvf": // cut between events, it is an unfinished game
			end = len(rawvfHead) - 1
		}
		if strings.HasPrefix(name, "0.96") || strings.HasPrefix(name, "0.8") { // its trailer has no fixed length
			end = 64
		}
		for n := 1; n < end; n++ {
			file, err := format.Decode(name, data[:n])
			if err == nil && file.Kind == format.Replay || err != nil && !strings.HasPrefix(err.Error(), name+": ") {
				t.Errorf("%d bytes of %s gave %v", n, name, err)
			}
			if err != nil && n > 20 && !strings.HasSuffix(name, "rawvf") && !errors.Is(err, i18n.New("format.truncated")) {
				t.Errorf("%d bytes of %s gave %v", n, name, err)
			}
		}
	}
}

func TestTimesNeverStepBackAndTheResultStands(t *testing.T) {
	r := decode(t, []byte(rawvfHead+`
		-0.050 lc (8 8)
		0.004 mv (8 8)
		0.000 lr (8 8)
		0.900 lc (40 24)
		0.890 lr (40 24)
		0.900 lc (56 24)
		0.950 lr (56 24)
		1.003 lc (56 8)
		1.000 lr (56 8)
		0.990 mv (56 8)`)).Record
	if ordered := slices.IsSortedFunc(r.Events, func(a, b input.Event) int { return a.Time - b.Time }); !ordered || r.Events[0].Time != 0 || r.Play().Elapsed() != 1000 {
		t.Errorf("the time is %d, with events %v", r.Play().Elapsed(), r.Events)
	}
}

func TestAPlaceJustOffTheBoardStaysOffIt(t *testing.T) {
	got := decode(t, []byte("SquareSize: 24\n"+rawvfHead+"0 mv (-1 47)")).Record.Events
	if want := (input.Event{X: -1, Y: 31}); got[0] != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestQuestionMarksCanBeToggledInRAWVF(t *testing.T) {
	r := decode(t, []byte("QuestionMarks: ON\n"+rawvfHead+"0 pf (8 8)\n0 pf (8 8)\n0 mt\n0 pf (24 8)\n0 pf (24 8)")).Record
	if got := r.Play().Game.Position().Rows()[0]; got != "?..." {
		t.Errorf("the first row is %s", got)
	}
}

func TestABadFileIsRefusedWithItsNameAndTheCause(t *testing.T) {
	oldEVF := buildOldEVF(0)
	for cause, data := range map[string]any{
		"it is empty":                                "",
		"not a board, position or replay":            "\x7fELF\x02\x01\x01\x00",
		"in a known format":                          "Dear Ann,\nhow are you?",
		"limit of 32 MiB":                            zeros(format.MaxSize + 1),
		"limit of 2000000 events":                    join(oldEVF[:len(oldEVF)-1], bytes.Repeat(join(mv, zeros(7)), record.MaxEvents)),
		"line 2: longer than the limit of 64 KiB":    "Title\n" + strings.Repeat(".", 70_000),
		"unknown kind 77":                            join(oldEVF[:len(oldEVF)-1], 77),
		"EVF version 0.5":                            join(5, buildEVF4(0, 0)[1:]),
		"RMV version 3":                              join("*rmv", u16(3), zeros(40)),
		"truncated":                                  join(9, 9, u16(2), 1, 1, 2),
		"outside the board":                          join(9, 9, u16(1), 9, 0),
		"listed twice":                               join(9, 9, u16(2), 1, 1, 1, 1),
		"line 9: this event is damaged":              rawvfHead + "0.5 lc (8",
		"line 9: this event":                         rawvfHead + "0.5 ll (8 8)",
		"line 10: this event":                        rawvfHead + "\n1e99 lc (8 8)",
		`line 6: no rows follow "Board:"`:            strings.Split(rawvfHead, "00*0")[0],
		"line 6: 1 row follows":                      strings.Replace(rawvfHead, "0000", "Events:", 1),
		"line 9: one row too many":                   rawvfHead + "0000",
		"line 8, column 1: 'o'":                      strings.Replace(rawvfHead, "0000", "oo00", 1),
		"line 5: the board has 1 mine":               strings.Replace(rawvfHead, "Mines: 1", "Mines: 2", 1),
		`line 1: Lives must be`:                      "Lives: many\n" + rawvfHead,
		"on, off":                                    "SuperClick: maybe\n" + rawvfHead,
		"limit of 1 MiB of text":                     strings.Repeat(strings.Repeat("title ", 1000)+"\n", 200),
		"limit of 1000 lines":                        "RawVF_Version: 5\n" + strings.Repeat("a: 1\n", 1000) + rawvfHead,
		`line 3: Width must be a whole number`:       strings.Replace(rawvfHead, ": 4", ": four", 1),
		"cell size is 0":                             "SquareSize: 0\n" + rawvfHead,
		"line 3: 3 cells, but the header says 4":     "4x2x1\n...*\n...",
		"line 2: 3 cells, but the first row has 4":   "...*\n...",
		"line 3, column 5: 'x' is not allowed":       "4x2x1\r\n...*\r\n. . x .",
		"line 1, column 2: 'o' is not allowed":       ".oo*\n....",
		"line 2, column 1: '9' is not allowed":       "2x1x1\n9.",
		"line 2, column 1: 'F' is not allowed":       "3x1x1\nF.*",
		"line 1: 1 row follows, but the header says": "4x2x1\n...*",
		"line 3: one row too many":                   "4x1x1\n...*\n....",
		"has 1 mine, but the header says 2":          "4x1x2\n...*",
		"each side must be 1 to 255":                 "99999x99999x1",
		"at most 255 rows":                           strings.Repeat(".*\n", 300),
		"takes 0 to 3 mines":                         "2x2x4\n..\n..",
		"more than one board":                        "2x1x1\n.*\n2x1x1\n*.",
		"only a random seed":                         "9x9n10#12345",
		"holds only a random":                        "9x9:r10,u,abc",
		"has 20 hexadecimal digits":                  sampleID[:len(sampleID)-1],
		"first click is on a mine":                   "4x3:3,0,u108",
	} {
		_, err := format.Read("my file", bytes.NewReader(join(data)))
		if err == nil || !strings.HasPrefix(err.Error(), "my file: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestOpenExplainsAPathThatIsNoFile(t *testing.T) {
	folder := t.TempDir()
	for path, key := range map[string]string{folder: "format.folder", filepath.Join(folder, "absent"): "format.missing"} {
		if _, err := format.Open(path, nil); !errors.Is(err, i18n.New(key)) {
			t.Errorf("%s gave %v", path, err)
		}
	}
}
