package record_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
)

func lostGame(t boardtest.T) record.Record {
	return record.Record{
		Rules:  record.Rules{Mode: board.NoGuess, Logic: board.Pair, FirstClick: board.FirstArea, LeftChord: true},
		Origin: record.Origin{Started: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)},
		Layout: boardtest.Layout(t, "..*. ..*."),
		Events: []input.Event{
			input.At(input.LeftPress, 100, 0, 0),
			input.At(input.LeftRelease, 180, 0, 0),
			input.At(input.Open, 1500, 0, 2),
			input.At(input.Open, 9000, 0, 3),
		},
	}
}

func TestTimeRunsFromTheFirstOpeningToTheEnd(t *testing.T) {
	r := lostGame(t)
	if p := r.Play(); p.Game.Result() != game.Lost || p.Elapsed() != 1320 || p.Mouse.Clicks.Total() != 2 {
		t.Errorf("%s in %d ms with %+v", p.Game.Result(), p.Elapsed(), p.Mouse.Clicks)
	}
	if first, found := r.FirstClick(); first != 0 || !found || r.Undecided() != 2 {
		t.Errorf("the first click is %d (%v), and %d events are undecided", first, found, r.Undecided())
	}
}

func TestClicksOnAnUntouchedBoardAreFreeUnlessAFlagStands(t *testing.T) {
	r := lostGame(t)
	r.Events = slices.Repeat([]input.Event{input.At(input.Flag, 0, 0, 2)}, 3)
	for n, want := range []int{0, 1, 0, 1} {
		if got := r.PlayTo(n).Mouse.Clicks.Right; got != want {
			t.Errorf("%d flags count %d, want %d", n, got, want)
		}
	}
}

func TestABranchIsAssistedAndLeavesItsRecordAlone(t *testing.T) {
	r := lostGame(t)
	branch := r.Branch(2, time.Time{})
	branch.Events = append(branch.Events, input.At(input.Flag, 200, 0, 2))
	if !branch.Assisted() || r.Assisted() || !reflect.DeepEqual(r, lostGame(t)) {
		t.Errorf("the branch is %+v, and its record %+v", branch, r)
	}
}

// These bytes were released. Every later version must read them so.
const version1 = "MSRC\x01\xa3\x01" +
	`{"width":4,"height":2,"mines":"Ig==",` +
	`"rules":{"mode":"no-guess","logic":"pair","first_click":"area","left_chord":true},` +
	`"origin":{"started":"2026-01-02T03:04:05Z"}}` +
	"\x01\xc8\x01\x10\x10\x02\xa0\x01\x00\x00\x09\xd0\x14\x40\x00\x09\x98\x75\x20\x00"

func TestAVersion1RecordOpens(t *testing.T) {
	data := []byte(version1)
	if got, err := record.Unmarshal(data); err != nil || !reflect.DeepEqual(got, lostGame(t)) {
		t.Errorf("got %+v, %v", got, err)
	}
	data[4]++
	if _, err := record.Unmarshal(data); !errors.Is(err, i18n.New("record.newer")) {
		t.Errorf("a newer record gives %v", err)
	}
}

func TestAGameThatRelease1MarkedKnownIsGivenAndAssisted(t *testing.T) {
	data := strings.NewReplacer("\xa3\x01", "\xb0\x01", `05Z"`, `05Z","known":true`).Replace(version1)
	want := lostGame(t)
	want.Origin.Source, want.Origin.Assisted = record.Given, true
	if got, err := record.Unmarshal([]byte(data)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheSourceAndWhetherAGameCountsAreStoredApart(t *testing.T) {
	for _, source := range []record.Source{record.Dealt, record.Seeded, record.Replayed, record.Given} {
		for _, assisted := range []bool{false, true} {
			want := lostGame(t)
			want.Origin.Source, want.Origin.Assisted = source, assisted
			data, _ := want.MarshalBinary()
			got, err := record.Unmarshal(data)
			if err != nil || got.Origin != want.Origin || got.Assisted() != assisted {
				t.Errorf("%+v came back as %+v, %v", want.Origin, got.Origin, err)
			}
			if strings.Contains(string(data), `"known":true`) != assisted {
				t.Errorf("release 1.0.0 would misjudge %q", data)
			}
		}
	}
}

func TestTheKindsKeepTheirStoredNumbers(t *testing.T) {
	for number, kind := range []input.Kind{
		input.PointerMove, input.LeftPress, input.LeftRelease, input.RightPress, input.RightRelease,
		input.MiddlePress, input.MiddleRelease, input.ShiftPress, input.SecondPress, input.Open, input.Flag,
		input.Chord, input.Cancel, input.Pause, input.Resume, input.Assist, input.QuestionMarksOn,
		input.QuestionMarksOff, input.LeftChordOn, input.LeftChordOff,
	} {
		if int(kind) != number {
			t.Errorf("kind %d has become %d", number, kind)
		}
	}
}

func TestARecordSavedInTwoPartsReadsAsTheWhole(t *testing.T) {
	event := rapid.Custom(func(t *rapid.T) input.Event {
		number := rapid.IntRange(-1<<30, 1<<30)
		kind := input.Kind(rapid.Uint8Max(uint8(input.Kinds)-1).Draw(t, "kind"))
		return input.Event{Kind: kind, Time: number.Draw(t, "time"), X: number.Draw(t, "x"), Y: number.Draw(t, "y")}
	})
	rapid.Check(t, func(t *rapid.T) {
		whole := lostGame(t)
		whole.Layout = boardtest.Layouts(9).Draw(t, "layout")
		whole.Origin.Player = rapid.String().Draw(t, "player")
		whole.Events = rapid.SliceOfN(event, 1, 50).Draw(t, "events")
		early := whole
		early.Events = whole.Events[:rapid.IntRange(0, len(whole.Events)).Draw(t, "cut")]
		data, err := early.MarshalBinary()
		got, readErr := record.Unmarshal(whole.AppendEvents(data, len(early.Events)))
		if err != nil || readErr != nil || !reflect.DeepEqual(got, whole) {
			t.Fatalf("got %+v, %v, %v", got, err, readErr)
		}
	})
}

func FuzzUnmarshal(f *testing.F) {
	data := []byte(version1)
	f.Add(data)
	f.Add(data[:len(data)-1])
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := record.Unmarshal(data); err == nil && r.Play().Elapsed() < 0 {
			t.Errorf("%+v takes a negative time", r)
		}
	})
}
