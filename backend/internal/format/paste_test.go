package format_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/format"
	"minesweeper/backend/internal/i18n"
)

const (
	caseBoard    = "board 4x3x2 ...* .... *..."
	casePosition = "position 4x3x2 001. 111. F..."
	caseFragment = "position 4x3 001. 111. F..."
	caseBoth     = caseBoard + ", " + casePosition
	caseCode     = "4x3:0,0,m383"
)

var pastedCases = map[string]string{
	"view.board": casePosition, "emoji-position.txt": casePosition, "analysis-link.txt": casePosition, "x-position.txt": casePosition,
	"array.txt":  caseFragment,
	"both.board": caseBoth, "emoji.board": caseBoth, "tatham.sav": caseBoth,
	"spoiler-board.txt": caseBoard, "board-link.txt": caseBoard, "mbf-hex.txt": caseBoard,
}

// told says in one line what a text holds, or what is wrong with it.
func told(text string) string { return describe(format.Decode("f", []byte(text))) }

func describe(file format.File, err error) string {
	if err != nil {
		return err.Error()
	}
	var parts []string
	add := func(kind format.Kind) {
		file.Kind = kind
		text, _ := format.Encode(format.Text, file)
		parts = append(parts, string(kind)+" "+strings.Join(strings.Fields(string(text)), " "))
	}
	if add(file.Kind); file.Kind == format.Board && file.Position.Cells != nil {
		add(format.Position)
	}
	return strings.Join(parts, ", ")
}

func wantTold(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := told(text); got != want {
			t.Errorf("%q\n gave %s\n want %s", text, got, want)
		}
	}
}

func streamed(text string) string {
	var all []string
	for file, err := range format.Positions("f", strings.NewReader(text)) {
		all = append(all, describe(file, err))
	}
	return strings.Join(all, "; ")
}

func TestEveryPastedFormIsReadHoweverItWasCopied(t *testing.T) {
	for name, want := range pastedCases {
		text := string(edited(t, name))
		wantTold(t, map[string]string{
			text:                                    want,
			strings.TrimSpace(text):                 want,
			strings.ReplaceAll(text, "\n", "\r\n"):  want,
			strings.ReplaceAll(text, "\n", " \n\n"): want,
			strings.ReplaceAll(text, " ", "\u00a0"): want,
			"\ufeff" + text:                         want,
			"I am stuck here:\n```\n" + text + "\n```\nAny ideas?": want,
			"```" + strings.TrimSpace(text) + "```":                want,
		})
	}
}

func TestEveryPastedPositionCanBeSolved(t *testing.T) {
	for name, want := range pastedCases {
		text, want := string(edited(t, name))+"\n", strings.TrimPrefix(want, caseBoard+", ")
		if got := streamed(text); got != want && (want != caseBoard || !strings.HasPrefix(got, "f: this is a board")) {
			t.Errorf("%s gave %s", name, got)
		}
	}
}

func TestAPositionNeedsNoMineCountNorEveryNumber(t *testing.T) {
	wantTold(t, map[string]string{
		"4x3\n001.\n111.\nF...":                  caseFragment,
		"4 × 3 # a corner\n001.\n111.\nF...":     caseFragment,
		"001.\n111.\nF...":                       caseFragment,
		"Help!\n\n001.\n111.\nF...\n\nThank you": caseFragment,
		"..1x\n111x\n*xxx":                       caseFragment,
		"0️⃣0️⃣1️⃣⬜\n1️⃣1️⃣1️⃣⬜\n🚩⬜⬜❓": caseFragment,
		"4x3\n...*\n....\n*...": caseBoard,
		"---\n121\n...":         "position 3x3 --- 121 ...",
		"3x2\n---\n.1.":         "position 3x2 --- .1.",
		"3x1x1\n-1.":            "position 3x1x1 -1.",
		".1.":                   "position 3x1 .1.",
	})
}

func TestATitleIsNotTakenForAHeaderOrARow(t *testing.T) {
	for _, title := range []string{"4x3", "30x16\nMine", "9x9\n-----", "3x3\n---", "💣💣💣", "xxxx", "[[1]]", "https://a.example/?b=43&m=000", "See " + sampleID} {
		wantTold(t, map[string]string{title + "\n4x3x2\n...*\n....\n*...": caseBoard, title + "\n4x3x2\n001.\n111.\nF...": casePosition})
	}
	wantTold(t, map[string]string{
		"Mine\n----\n...*\n....\n*...":  caseBoard,
		"💣💣💣💣\n0001\n*100":              "board 4x2x1 .... *...",
		"4x3x2\n001.\n111.\nF...\n----": casePosition,
		"💣 **Mines**: 2\n**Size**: 12\n" + string(edited(t, "spoiler-board.txt")): caseBoard,
		"..\n..\n\n.*": "board 2x3x1 .. .. .*",
	})
}

func TestARowOfMinesweeprIsNotTakenForAHeader(t *testing.T) {
	wantTold(t, map[string]string{
		"3x3x1\n111\n1x1\n111":   "position 3x3x1 111 1.1 111",
		"111\n1x1\n111":          "position 3x3 111 1.1 111",
		"1x1\nxxx":               "position 3x2 1.1 ...",
		"5x2x2\n1x2x1\n11211":    "position 5x2x2 1.2.1 11211",
		"xxxx\nxxxx\n2*21\n111.": "position 4x4 .... .... 2F21 1110",
	})
}

func TestWhatALossRevealedIsCoveredAgain(t *testing.T) {
	const want = "position 3x2 F2. ..F"
	wantTold(t, map[string]string{
		"❌2️⃣💥\n⬜💣🚩":                  want,
		"[[14, 2, 15], [12, 16, 11]]": want,
		"# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\n[view]\n# a comment\n#2X\n?@F": want,
		"[[0,0,1,-1],[1,1,1,1],[-1,1,0,0]]":                                            caseBoard,
	})
}

func TestASavedGameIsPlayedUpToItsState(t *testing.T) {
	for moves, want := range map[string]string{
		"1 MOVE:4:O0,0":                                ".... .... ....",
		"2 MOVE:4:O0,0 MOVE:4:F0,2":                    "001. 111. ....",
		"3 MOVE:4:O0,0 MOVE:9:F0,2;C1,1":               "001F 1111 F100",
		"3 MOVE:4:O0,0 MOVE:9:F1,2;O0,2":               "001. 111. .F..",
		"4 MOVE:4:O0,0 MOVE:4:F0,2 RESTART:8:0,0,m383": "001. 111. ....",
		"4 MOVE:4:O0,0 MOVE:4:F1,2 SOLVE:1:S":          "001F 1111 F100",
	} {
		head, _, _ := strings.Cut(string(edited(t, "tatham.sav")), "NSTATES")
		wantTold(t, map[string]string{head + "STATEPOS:1:" + strings.ReplaceAll(moves, " ", "\n"): caseBoard + ", position 4x3x2 " + want})
	}
}

func TestAnAnalysisLinkAddsItsMinesBackToTheNumbers(t *testing.T) {
	wantTold(t, map[string]string{
		"?analysis=adabaaabbOb":    "position 3x1x1 1.1",
		"?analysis=adabaaabl9l":    "position 3x1x1 1F1",
		"?analysis=adadaaaiVMV":    "position 3x3x8 ... .8. ...",
		"?analysis=aeadaaacST#top": "position 4x3x2 .... .... ....",
	})
}

func TestABoardLinkKnowsTheStandardSizes(t *testing.T) {
	for b, want := range map[string]board.Size{"1": board.Beginner.Size, "2": board.Intermediate.Size, "3": board.Expert.Size, "912": {Width: 9, Height: 12}, "1209": {Width: 12, Height: 9}} {
		file, err := format.Open("https://a.example/?b="+b+"&m=8"+strings.Repeat("0", (want.Area()-1)/5), nil)
		if layout := file.Record.Layout; err != nil || layout.Level != (board.Level{Size: want, Mines: 1}) || !layout.IsMine(1) {
			t.Errorf("b=%s gave %v, %v", b, layout.Level, err)
		}
	}
}

func TestACodeOrLinkIsFoundInChat(t *testing.T) {
	for _, around := range []string{
		"%s.", "`%s`", "**%s**", "Try `%s`, it took me 16x16: 40 s.", "<%s>", "试试%s。", "[%[1]s](%[1]s)", "room 1\n%s\nbad luck",
		"> %s\n> ...\n1.", "\"%s\"!\n\n10/10", "# %s", "> Try %[1]s\nI won %[1]s!",
	} {
		for _, code := range []string{caseCode, "https://a.example/mines.html#4x3%3A0%2C0%2Cm383", "４×３：０，０，m383", "https://a.example/?m=220&amp;c=1&amp;b=43"} {
			wantTold(t, map[string]string{fmt.Sprintf(around, code): caseBoard})
		}
	}
}

func TestALineMayBreakAnywhereInACodeOrLink(t *testing.T) {
	for _, name := range []string{"analysis-link.txt", "board-link.txt"} {
		link := string(edited(t, name))
		for at := range len(link) {
			wantTold(t, map[string]string{"See " + link[:at] + "\n" + link[at:] + "thanks": pastedCases[name]})
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		layout := boardtest.Layouts(30).Filter(func(l board.Layout) bool { return l.Area() > 12 && !l.IsMine(0) }).Draw(t, "layout")
		code := format.ShareCode(layout, 0)
		at := rapid.IntRange(strings.Index(code, "x"), len(code)).Draw(t, "break")
		before, after := rapid.SampledFrom([]string{"", "Try "}).Draw(t, "before"), rapid.SampledFrom([]string{"", ".", "\nbad luck"}).Draw(t, "after")
		file, err := format.Decode("f", []byte(before+code[:at]+"\r\n"+code[at:]+after))
		if err != nil || !file.Record.Layout.Equal(layout) {
			t.Fatalf("%s: %v", code, err)
		}
	})
}

func TestAStreamMayHoldSeveralOfAnyForm(t *testing.T) {
	const opened = "position 4x3x2 001. 111. ...."
	link, view := string(edited(t, "analysis-link.txt")), string(edited(t, "view.board"))
	for text, want := range map[string]string{
		"1.\n..\n\n2.\n..\n":                    "position 2x2 1. ..; position 2x2 2. ..",
		"1.\n..\n\n2x1x1\n1.":                   "position 2x2 1. ..; position 2x1x1 1.",
		"[[1,10]]\n[[10,1]]":                    "position 2x1 1.; position 2x1 .1",
		link + "or " + caseCode:                 casePosition + "; " + opened,
		link + link:                             casePosition + "; " + casePosition,
		view + view:                             casePosition + "; " + casePosition,
		caseCode + ".\n" + caseCode + "\n":      opened + "; " + opened,
		"2x1x1\n1.\n\nFrom " + link + "\n-----": "position 2x1x1 1.",
	} {
		if got := streamed(text); got != want {
			t.Errorf("%q\n gave %s\n want %s", text, got, want)
		}
	}
}

func TestABlankLineEndsAPositionWithNoHeaderAtOnce(t *testing.T) {
	for _, text := range []string{"1.\n..\n\n", "1.\r\n..\r\n\r\n", "2x2\n1.\n..\n"} {
		for file, err := range format.Positions("-", io.MultiReader(strings.NewReader(text), iotest.ErrReader(errors.New("read too far")))) {
			if got := describe(file, err); got != "position 2x2 1. .." {
				t.Errorf("%q gave %s", text, got)
			}
			break
		}
	}
}

func TestAnUnreadablePasteSaysWhatItSeemedToBe(t *testing.T) {
	for want, text := range map[string]any{
		"(it seems to be ordinary text":                       "Is there a safe cell?",
		"(it seems to be a link with no board":                "https://a.example/game",
		"(it seems to be JSON data)":                          `{"a": 1}`,
		"a game on minesweeper.online":                        "see https://minesweeper.online/game/123",
		"needs 21 (it seems to be a share code)":              "Try " + sampleID[:25] + " now",
		"hexadecimal digits (it seems to be a share code)":    "Try " + sampleID[:25] + "z1234",
		"only a random seed":                                  "Try 9x9n10#123456789012345.",
		"length of 2, but its size needs 3":                   edited(t, "board-link.txt", "220", "22"),
		`"z" is not allowed after m=`:                         edited(t, "board-link.txt", "220", "22z"),
		"copy the whole link (it seems to be a JSMinesweeper": edited(t, "analysis-link.txt", "2U", ""),
		"do not fit its size":                                 edited(t, "analysis-link.txt", "2U", "2ZZZZZZZZZZZZZZZZZZZZZZZZ"),
		"list 3 has 13":                                       edited(t, "array.txt", "11", "13"),
		"list 3 has a length of 3":                            edited(t, "array.txt", "11,", ""),
		"(it seems to be Metasweeper's array":                 edited(t, "array.txt", "]]", ""),
		"ends too soon (it seems to be an MBF":                edited(t, "mbf-hex.txt", " 00 02\n", ""),
		"more bytes follow":                                   edited(t, "mbf-hex.txt", "\n", " 01"),
		"line 9: 2 rows follow, but the header says 3 (it seems to be a Metasweeper board)": edited(t, "view.board", "FUUU", ""),
		`no "rows:" line`:                    edited(t, "view.board", "rows: 3", ""),
		"has 2 mines, but the header says 3": edited(t, "both.board", "mines: 2", "mines: 3"),
		"line 3, column 4: '🙂'":              edited(t, "emoji-position.txt", "1️⃣1️⃣⬜", "1️⃣1️⃣🙂"),
		"line 3, column 4: 'o'":              edited(t, "x-position.txt", "111x", "111o"),
		`the puzzle is "Loopy"`:              edited(t, "tatham.sav", "Mines", "Loopy"),
		"line 13: this line is damaged":      edited(t, "tatham.sav", "F0,2", "F0,9"),
		"too soon (it seems to be a saved":   edited(t, "tatham.sav", "MOVE    :4:F0,2", ""),
		"line 2, column 1: 'o'":              "001.\no11.\nF...",
		"line 3, column 1: 'o'":              "001.\n111.\noooo",
		"line 3: 3 cells, but the first row": "001.\n111.\nF..",
		"line 1: these rows need a header":   "2024",
		"line 5: one row too many":           edited(t, "emoji-position.txt", "🚩", "⬜⬜⬜⬜\n🚩"),
		"line 1, column 1: 'G'":              "Go " + string(edited(t, "spoiler-board.txt")),
		"in a known format":                  "9x9",
		"more than one":                      "1.\n..\n\n2.\n..",
	} {
		if got := told(string(join(text))); !strings.HasPrefix(got, "f: ") || !strings.Contains(got, want) {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestAnUnusualCodeTellsItsSizeAndMines(t *testing.T) {
	var mines []board.Cell
	for c := range board.Cell(40) {
		mines = append(mines, 100+c)
	}
	layout, _ := board.NewLayout(board.Intermediate.Size, mines)
	code := format.ShareCode(layout, 0)
	for text, want := range map[string]string{
		code: "", sampleID: "This board is 9 × 9, 35 mines.", "4x3x2\n...*\n....\n*...": "",
		caseCode: "This board is 4 × 3, 2 mines.",
		"16x16:m" + code[len("16x16:0,0,m"):len(code)-2] + "00": "This board is 16 × 16, 81 mines. That is a lot",
	} {
		file := decode(t, []byte(text))
		got := i18n.For(i18n.English).Text(i18n.New("format.inFile", "file", "f", "cause", file.Notices()))
		if !strings.HasPrefix(got, "f: "+want) || want == "" && got != "f: " {
			t.Errorf("%s gave %q", text, got)
		}
		if mistyped := strings.HasPrefix(text, "16x16:m"); mistyped != (len(file.Doubts()) > 0) {
			t.Errorf("%s has the doubts %v", text, file.Doubts())
		}
	}
}
