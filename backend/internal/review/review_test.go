package review

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/solver/solvertest"
)

func open(row, col int) input.Event  { return input.At(input.Open, 0, row, col) }
func flag(row, col int) input.Event  { return input.At(input.Flag, 0, row, col) }
func chord(row, col int) input.Event { return input.At(input.Chord, 0, row, col) }

// played makes a record whose events are 100 ms apart.
func played(t *testing.T, layout string, events ...input.Event) record.Record {
	t.Helper()
	for i := range events {
		events[i].Time = 100 * i
	}
	return record.Record{Layout: boardtest.Layout(t, layout), Events: events}
}

func reviewed(t testing.TB, r record.Record) Review {
	t.Helper()
	review, err := Game(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

// A click at 4,0 shows a 1-2-1, with one more mine somewhere behind it.
const oneTwoOne = `
	.*.
	...
	*.*
	...
	...`

func TestEachKindOfMoveGetsItsVerdictAndItsReason(t *testing.T) {
	const corner = `
		*..
		...
		..*`
	for _, c := range []struct {
		name, layout string
		events       []input.Event
		verdict      Verdict
		reason       string
		wrongFlags   []board.Cell
	}{
		{"first", oneTwoOne, []input.Event{open(4, 0)}, First, "first", nil},
		{"unprotected first", oneTwoOne, []input.Event{open(0, 1)}, First, "firstFatal", nil},
		{"proven", oneTwoOne, []input.Event{open(4, 0), open(2, 1)}, Proven, "proven", nil},
		{"lucky", oneTwoOne, []input.Event{open(4, 0), open(0, 2)}, NeedlessGuess, "needless", nil},
		{"unlucky", oneTwoOne, []input.Event{open(4, 0), open(0, 1)}, NeedlessGuess, "needlessFatal", nil},
		{"blunder", oneTwoOne, []input.Event{open(4, 0), open(2, 0)}, Blunder, "blunder", nil},
		{"misled", oneTwoOne, []input.Event{open(4, 0), flag(2, 1), open(2, 0)}, Blunder, "blunderFlag", []board.Cell{7}},
		{"bad chord", oneTwoOne, []input.Event{open(4, 0), flag(2, 1), chord(3, 0)}, Blunder, "blunderChord", []board.Cell{7}},
		{"best odds", corner, []input.Event{open(1, 1), open(0, 0)}, ForcedGuess, "forcedFatal", nil},
		{"riskier", "*...\n....\n...*", []input.Event{open(0, 1), open(0, 0)}, ForcedGuess, "forcedRiskier", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			moves := reviewed(t, played(t, c.layout, c.events...)).Moves
			m := moves[len(moves)-1]
			if m.Verdict != c.verdict || m.Reason().Key != "review.why."+c.reason || !slices.Equal(m.WrongFlags, c.wrongFlags) {
				t.Fatalf("got %s, %s, wrong flags %v", m.Verdict, m.Reason().Key, m.WrongFlags)
			}
			if m.Verdict == Blunder && (m.Proof == nil || m.Proof.Cell != m.Target || !m.Proof.Mine) {
				t.Fatalf("the proof is %+v", m.Proof)
			}
		})
	}
}

func TestAChordIsToldByItsWholeRiskAndTheMineThatItHit(t *testing.T) {
	for _, c := range []struct {
		game record.Record
		risk string
		mine board.Cell
	}{
		{played(t, "...\n...\n..*", open(1, 1), flag(0, 0), chord(1, 1)), "88%", 8},
	} {
		m := reviewed(t, c.game).Moves[1]
		if why := m.Reason(); why.Key != "review.why.widerChord" || why.Args["risk"] != c.risk || m.Mine != c.mine {
			t.Errorf("it hit %d, and reads %q", m.Mine, why)
		}
	}
}

func TestAWalkAwayFromTheScreenIsNotAllThinking(t *testing.T) {
	r := played(t, oneTwoOne, open(4, 0), open(2, 1))
	r.Events[1].Time = 30 * 60 * 1000
	if scores, err := reviewed(t, r).Patterns(t.Context(), r); err != nil || len(scores) != 1 {
		t.Fatalf("got %v, %v", scores, err)
	} else if got := slices.Collect(maps.Values(scores))[0].ThinkingMs; got != 20_000 {
		t.Errorf("it counts %d ms", got)
	}
}

func TestASealedCoinTossIsForcedWhileSafeCellsRemain(t *testing.T) {
	// The first column is the 50/50, and the mine count proves the last one safe.
	m := reviewed(t, played(t, `
		*...*.
		....*.`, open(0, 2), open(0, 0))).Moves[1]
	if m.Verdict != ForcedGuess || !m.Sealed || m.LowestRisk != 0 || m.Reason().Key != "review.why.sealedCoinToss" {
		t.Fatalf("got %+v", m)
	}
}

func TestASealedCoinTossIsNotFaultedForItsRisk(t *testing.T) {
	m := reviewed(t, played(t, `
		*...*...
		....*..*`, open(0, 2), open(0, 0))).Moves[1]
	if !near(m.LowestRisk, 1.0/6) || m.Reason().Key != "review.why.sealedCoinToss" {
		t.Fatalf("got %s for %+v", m.Reason().Key, m)
	}
}

// randomGame plays a small board as a careless player would: mostly on safe
// cells, with flags that are sometimes wrong, and chords.
func randomGame(t testing.TB, random *rand.Rand) record.Record {
	t.Helper()
	size := board.Size{Width: 2 + random.IntN(4), Height: 2 + random.IntN(2)}
	r := record.Record{Layout: randomLayout(t, random, size, 1+random.IntN(size.Area()/3))}
	for time := range 25 {
		cell := board.Cell(random.IntN(size.Area()))
		kind := []input.Kind{input.Open, input.Open, input.Chord, input.Flag}[random.IntN(4)]
		if r.Layout.IsMine(cell) && random.IntN(8) > 0 {
			kind = input.Flag
		}
		row, col := size.RowCol(cell)
		r.Events = append(r.Events, input.At(kind, 100*time, row, col))
	}
	return r
}

func randomLayout(t testing.TB, random *rand.Rand, size board.Size, count int) board.Layout {
	t.Helper()
	var mines []board.Cell
	for _, c := range random.Perm(size.Area())[:count] {
		mines = append(mines, board.Cell(c))
	}
	layout, err := board.NewLayout(size, mines)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

// bruteForce judges a move from the list of all the layouts that fit.
func bruteForce(p board.Position, targets []board.Cell, riskiest board.Cell) (want Move) {
	truth := solvertest.Solve(p)
	want.LowestRisk = 1
	for c, state := range p.Cells {
		if !state.IsOpen() {
			want.LowestRisk = min(want.LowestRisk, truth.Risk[c])
		}
	}
	for _, c := range targets {
		want.Risk = max(want.Risk, truth.Risk[c])
	}
	for _, layout := range truth.Layouts {
		if slices.ContainsFunc(targets, func(c board.Cell) bool { return layout[c] }) {
			want.WholeRisk += 1 / float64(len(truth.Layouts))
		}
	}
	switch {
	case want.Risk == 0:
		want.Verdict = Proven
	case near(want.WholeRisk, 1):
		want.Verdict = Blunder
	case len(truth.Safe) == 0 || solvertest.Group(p, riskiest) != nil:
		want.Verdict = ForcedGuess
	default:
		want.Verdict = NeedlessGuess
	}
	return want
}

func TestVerdictsAgreeWithBruteForce(t *testing.T) {
	random, seen, sealed := rand.New(rand.NewPCG(5, 6)), map[Verdict]int{}, 0
	for range 4000 {
		r := randomGame(t, random)
		review := reviewed(t, r)
		for _, m := range review.Moves[min(1, len(review.Moves)):] {
			before := r.PlayTo(m.Event)
			_, targets := before.Peek(r.Events[m.Event])
			p := before.Game.Position()
			want := bruteForce(p, targets, m.Target)
			if m.Verdict != want.Verdict || !m.Exact || !near(m.Risk, want.Risk) || !near(m.LowestRisk, want.LowestRisk) || !near(m.WholeRisk, want.WholeRisk) {
				t.Fatalf("on %v with %d mines:\n got %+v\nwant %+v", p.Rows(), p.Mines, m, want)
			}
			if seen[m.Verdict]++; m.Sealed {
				sealed++
			}
		}
		fatal, lost, err := FatalMove(t.Context(), r)
		if err != nil || lost != (review.Result == game.Lost) || lost && fatal.Reason().Error() != review.Moves[len(review.Moves)-1].Reason().Error() {
			t.Fatalf("judged alone, the fatal move is %+v, %v, %v", fatal, lost, err)
		}
	}
	if len(seen) != 4 || sealed == 0 {
		t.Fatalf("the games covered only %v, and %d sealed guesses", seen, sealed)
	}
}

func TestAMoveBeyondTheBudgetIsNeverAMistakeUnlessItIsFatal(t *testing.T) {
	r := played(t, oneTwoOne, open(4, 0), open(0, 2), open(2, 0))
	review, err := gameWithin(t.Context(), r, 0, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	if m := review.Moves[1]; m.Exact || m.Verdict != ForcedGuess || review.Summary.Unsettled != 1 || review.Summary.Luck != 1 {
		t.Errorf("the guess is %+v in %+v", m, review.Summary)
	}
	if m := review.Moves[2]; !m.Exact || m.Verdict != Blunder {
		t.Errorf("the fatal move is %+v", m)
	}
}

func TestTheSummaryCountsLuckTimeAndClicks(t *testing.T) {
	r := played(t, oneTwoOne, open(4, 0), flag(2, 0), flag(0, 0), flag(0, 0), open(4, 1), open(0, 2), open(2, 1), open(0, 0))
	r.Events[6].Time += 5000
	r.Events[7].Time += 5000
	review := reviewed(t, r)
	s := review.Summary
	if !near(*s.Accuracy, 2.0/3) || !near(s.Luck, 5.0/6) || s.Clicks != 8 || s.WastedClicks != 3 {
		t.Errorf("accuracy %v: %+v", *s.Accuracy, s)
	}
	if want := (TimeSpent{OpeningMs: 100, FlaggingMs: 300, GuessingMs: 200, HesitatingMs: 5100}); s.Time != want {
		t.Errorf("the time went to %+v, want %+v", s.Time, want)
	}
	if h := review.Hesitations; len(h) != 1 || h[0].Event != 6 || h[0].TimeMs != 500 || h[0].Proof == nil || h[0].Proof.Mine {
		t.Errorf("the hesitations are %+v", h)
	}
}

func TestAHesitationBeforeAForcedGuessSaysSo(t *testing.T) {
	r := played(t, "*.\n..", open(1, 1), flag(0, 0), open(0, 1))
	r.Events[2].Time = 9000
	if h := reviewed(t, r).Hesitations; len(h) != 1 || !h[0].Stuck || h[0].Proof != nil {
		t.Fatalf("the hesitations are %+v", h)
	}
}

func TestAGamesOnlyWaitIsItsPaceAndNoHesitation(t *testing.T) {
	r := played(t, oneTwoOne, open(4, 0), open(2, 1))
	r.Events[1].Time = 1300
	if h := reviewed(t, r).Hesitations; len(h) != 0 {
		t.Fatalf("the hesitations are %+v", h)
	}
}

func TestOfEquallySimpleProofsTheNearestIsShown(t *testing.T) {
	const mirrored = `
		.*.......*.
		...........
		...........`
	for _, col := range []int{0, 10} {
		r := played(t, mirrored, open(2, 5), flag(0, 1), open(0, col))
		r.Events[2].Time = 9000
		if got := reviewed(t, r).Hesitations[0].Proof.Cell; got != board.Cell(col) {
			t.Errorf("before a click on cell %d, the proof is of cell %d", col, got)
		}
	}
}

func TestPatternsAreCountedWhenSeenAndWhenMissed(t *testing.T) {
	r := played(t, oneTwoOne, open(4, 0), open(0, 2), open(2, 1))
	review := reviewed(t, r)
	scores, err := review.Patterns(t.Context(), r)
	var total PatternScore
	for pattern, score := range scores {
		if !slices.Contains(proof.Patterns(), pattern) {
			t.Errorf("%q is no pattern", pattern)
		}
		total = total.Plus(score)
	}
	if err != nil || total != (PatternScore{Met: 2, Missed: 1, ThinkingMs: 100}) {
		t.Fatalf("got %+v, %v", scores, err)
	}
}

func TestClearingAroundANumberCountsAsFindingItsMines(t *testing.T) {
	r := played(t, `
		....
		....
		..*.
		...*`, open(0, 0), open(2, 3))
	scores, err := reviewed(t, r).Patterns(t.Context(), r)
	if want := (PatternScore{Met: 1, ThinkingMs: 100}); err != nil || scores[proof.Clear] != want || scores[proof.Fill] != want {
		t.Fatalf("got %+v, %v", scores, err)
	}
}

func TestAGameWithNoMovesHasAnEmptyReview(t *testing.T) {
	review := reviewed(t, played(t, oneTwoOne))
	if review.Result != game.Unfinished || len(review.Moves) != 0 || review.Summary.Accuracy != nil {
		t.Fatalf("got %+v", review)
	}
}

func TestAReviewStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Game(ctx, played(t, oneTwoOne, open(4, 0), open(2, 1))); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
}
