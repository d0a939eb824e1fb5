package analysis

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/solver"
	"minesweeper/backend/internal/solver/solvertest"
)

var english = i18n.For(i18n.English)

func TestFragmentsAgreeWithBruteForce(t *testing.T) {
	for _, s := range samples(6000) {
		a := s.analyse(t)
		if !a.Exact || !slices.Equal(a.Safe, s.certain(false)) || !slices.Equal(a.Mines, s.certain(true)) {
			t.Fatalf("%v\ngot %+v", s, a.Analysis)
		}
		for c, risk := range a.Odds().Risks {
			want := s.where(true, board.Cell(c)).weight() / s.weight()
			if !near(risk, want) || (risk == 0) != (want == 0) || (risk == 1) != (want == 1) {
				t.Fatalf("%v\ncell %d has risk %v, want %v", s, c, risk, want)
			}
		}
		if hint := must(a.Hint(t.Context())); hint.Safe != (len(a.Safe) > 0) || hint.Safe && !slices.Contains(a.Safe, hint.Cell) {
			t.Fatalf("%v\nthe hint is %+v", s, hint)
		}
	}
}

func TestWhyGivesAProofOrTwoArrangementsThatFit(t *testing.T) {
	for _, s := range samples(2000) {
		a := s.analyse(t)
		for c := range board.Cell(s.Area()) {
			switch e := must(a.Why(t.Context(), c)).In(english); {
			case s.Cells[c].IsOpen():
			case e.IsProof() != (a.Risk[c] == 0 || a.Risk[c] == 1) || e.Cell != c || e.Risk != a.Risk[c]:
				t.Fatalf("%v\ncell %d: %+v", s, c, e)
			case e.IsProof():
				checkProof(t, s, e)
			default:
				checkArrangement(t, s, c, e.Steps[1].Marks, proof.MarkSupposedMine)
				checkArrangement(t, s, c, e.Steps[2].Marks, proof.MarkSupposedSafe)
			}
		}
	}
}

// checkProof wants the facts that it marks to be true, and the proof to hold from its own numbers.
func checkProof(t *testing.T, s sample, e proof.Explanation) {
	t.Helper()
	for _, step := range e.Steps {
		safe := slices.Concat(step.Marks.Cells(proof.MarkSafe), step.Marks.Cells(proof.MarkWrong))
		if len(s.where(false, safe...).where(true, step.Marks.Cells(proof.MarkMine)...).layouts) < len(s.layouts) {
			t.Fatalf("%v\n%+v marks what is not certain", s, step)
		}
	}
	if e.UsesMineCount {
		if !s.premises.Counted() {
			t.Fatalf("%v\nthe proof leans on the mine count: %s", s, e.Text)
		}
		return
	}
	bare := s.framed.Clone()
	for c := range board.Cell(s.Area()) {
		if s.Cells[c].IsOpen() && !slices.Contains(e.Clues, c) {
			bare.Cells[s.inFrame(c)] = board.Blank
		}
	}
	if fits, _ := solver.Fits(t.Context(), bare, opposite(s.inFrame(e.Cell), e.Mine)); fits {
		t.Fatalf("%v\nthe numbers %v do not prove cell %d", s, e.Clues, e.Cell)
	}
}

func opposite(c board.Cell, mine bool) solver.Assumptions {
	if mine {
		return solver.Assumptions{AnyMineCount: true, Safe: []board.Cell{c}}
	}
	return solver.Assumptions{AnyMineCount: true, Mines: []board.Cell{c}}
}

func checkArrangement(t *testing.T, s sample, cell board.Cell, marks proof.Marks, supposed proof.Mark) {
	t.Helper()
	fitting := s.where(supposed == proof.MarkSupposedMine, cell).
		where(true, marks.Cells(proof.MarkWouldBeMine)...).where(false, marks.Cells(proof.MarkWouldBeSafe)...)
	facts := slices.Concat(marks.Cells(proof.MarkSafe), marks.Cells(proof.MarkMine), marks.Cells(proof.MarkWrong))
	if marks[cell] != supposed || len(fitting.layouts) == 0 || len(facts) > 0 {
		t.Fatalf("%v\ncell %d: %v does not fit", s, cell, marks)
	}
	for _, clue := range marks.Cells(proof.MarkClue) {
		for n := range s.Neighbours(clue) {
			if !s.Cells[n].IsOpen() && marks[n] == "" {
				t.Fatalf("%v\n%v leaves out cell %d", s, marks, n)
			}
		}
	}
}

func TestSuppositionsAgreeWithBruteForce(t *testing.T) {
	for _, s := range samples(2000) {
		a := s.analyse(t)
		for c := range board.Cell(s.Area()) {
			if !s.Cells[c].IsOpen() {
				checkSupposition(t, s, a, c, true, proof.MarkSupposedMine)
				checkSupposition(t, s, a, c, false, proof.MarkSupposedSafe)
			}
		}
	}
}

func checkSupposition(t *testing.T, s sample, a Analysis, cell board.Cell, mine bool, supposed proof.Mark) {
	t.Helper()
	after, want := s.where(mine, cell), proof.Marks{}
	if len(after.layouts) > 0 {
		want.Put(proof.MarkWouldBeSafe, after.certain(false)...).Put(proof.MarkWouldBeMine, after.certain(true)...)
	}
	for _, c := range slices.Concat(a.Safe, a.Mines) {
		delete(want, c)
	}
	want[cell] = supposed
	step := must(a.Suppose(t.Context(), cell, mine)).In(english).Steps[0]
	if !maps.Equal(step.Marks, want) || strings.Contains(step.Text, "impossible") != (len(after.layouts) == 0) ||
		strings.Contains(step.Text, "changes nothing") != (len(after.layouts) == len(s.layouts)) {
		t.Fatalf("%v\ngot %q %v, want %v", s, step.Text, step.Marks, want)
	}
}

func TestGuessesAreTheBestAndTheirReasonsAreTrue(t *testing.T) {
	reasons, searched := map[string]int{}, 0
	for _, s := range samples(25000) {
		a := s.analyse(t)
		guesses := must(a.Guesses(t.Context()))
		uncertain := slices.DeleteFunc(slices.Clone(a.Risk), func(risk float64) bool { return risk == 0 || risk == 1 })
		if len(a.Safe) > 0 {
			uncertain = nil
		}
		if len(guesses) != min(len(uncertain), 3) {
			t.Fatalf("%v\ngot %+v", s, guesses)
		}
		for _, g := range guesses {
			if reasons[g.Why.Key]++; g.Risk != a.Risk[g.Cell] || (g.Win != nil) != s.premises.Counted() || !isTrue(s, a, g, slices.Min(uncertain)) {
				t.Fatalf("%v\ngot %+v", s, g)
			}
		}
		if len(guesses) == 0 {
			continue
		}
		if hint := must(a.Hint(t.Context())); hint.Cell != guesses[0].Cell {
			t.Fatalf("%v\nthe hint is cell %d, but the guesses are %+v", s, hint.Cell, guesses)
		}
		if s.premises.Counted() && len(s.layouts) <= 30 {
			searched++
			checkWins(t, s, guesses)
		}
	}
	if searched < 2000 || len(reasons) < 8 {
		t.Errorf("too few telling cases: %d endgames, and the reasons %v", searched, reasons)
	}
}

func checkWins(t *testing.T, s sample, guesses []Guess) {
	t.Helper()
	wins := solvertest.Wins(s.Position)
	for _, g := range guesses {
		if *g.Win != wins[g.Cell] || *g.Win != slices.Max(wins) {
			t.Fatalf("%v\ncell %d wins %v, but the cells left win %v", s, g.Cell, *g.Win, wins)
		}
		wins[g.Cell] = 0
	}
}

func isTrue(s sample, a Analysis, g Guess, least float64) bool {
	switch strings.TrimPrefix(g.Why.Key, "solver.why.") {
	case "safest", "safestAndWinsMost":
		return near(g.Risk, least)
	case "winsMost", "prospects", "nextBest":
		return !near(g.Risk, least)
	case "fiftyFifty":
		return near(g.Risk, 0.5) && s.minesHaveTwins(g.Cell)
	case "safeOrFiftyFifty":
		return s.minesHaveTwins(g.Cell)
	case "sealed":
		return s.isSealed(g.Cell)
	case "leadsOn":
		for c, risk := range a.Risk {
			if near(risk, least) && s.progress(board.Cell(c)) >= s.progress(g.Cell) {
				return false
			}
		}
		return g.Why.Args["chance"] == i18n.Percent(s.progress(g.Cell))
	}
	return false
}

func TestAClashIsNamedInThePositionsOwnCells(t *testing.T) {
	p := boardtest.Position(t, 2, "---- -0.. -.8. -...")
	for _, premises := range []Premises{{}, {MinesUnknown: true}, {Cut: Edges{Top: true, Left: true}}} {
		_, err := Given(t.Context(), p, premises)
		clash, ok := errors.AsType[*solver.ImpossibleError](err)
		if !ok || !slices.Contains(clash.Clues, p.At(2, 2)) || !strings.Contains(err.Error(), "8 (2,2)") {
			t.Errorf("%+v: got %v", premises, err)
		}
	}
}

func TestAProofSaysWhenItCountsCellsBeyondACutEdge(t *testing.T) {
	a := must(Given(t.Context(), boardtest.Position(t, 0, "11- --F"), Premises{Cut: Edges{Top: true}}))
	e := must(a.Hint(t.Context())).In(english)
	if e.Cell != 5 || !slices.Equal(e.Clues, []board.Cell{0, 1}) || !strings.Contains(e.Text, "beyond the cut edge") {
		t.Errorf("got %+v", e)
	}
	if got := a.WrongFlags(); !slices.Equal(got, []board.Cell{5}) {
		t.Errorf("the wrong flags are %v", got)
	}
	if got := english.Text(a.Assumed()[0]); !strings.Contains(got, "beyond the top edge") || a.Odds().AssumedDensity != 0.2 {
		t.Errorf("it assumed %q", got)
	}
}

func TestASafeCellBeyondACutEdgeIsMentionedButNeverTheHint(t *testing.T) {
	a := must(Given(t.Context(), boardtest.Position(t, 0, "0-."), Premises{Cut: Edges{Left: true}}))
	if e := must(a.Hint(t.Context())).In(english); e.Safe || e.Cell != 2 || !strings.Contains(e.Text, "show more of the board") {
		t.Errorf("got %+v", e)
	}
}

func TestEveryQuestionEndsWithItsContextOrAtABadCell(t *testing.T) {
	a := must(Of(t.Context(), boardtest.Position(t, 2, "1.. ... ...")))
	ended, end := context.WithCancel(t.Context())
	end()
	_, why := a.Why(ended, 1)
	_, suppose := a.Suppose(ended, 1, true)
	_, guesses := a.Guesses(ended)
	for _, err := range []error{why, suppose, guesses} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
	_, why = a.Why(t.Context(), 9)
	_, suppose = a.Suppose(t.Context(), -1, true)
	if noSuchCell := i18n.New("hint.noSuchCell"); !errors.Is(why, noSuchCell) || !errors.Is(suppose, noSuchCell) {
		t.Errorf("got %v and %v", why, suppose)
	}
}
