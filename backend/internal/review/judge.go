package review

import (
	"context"
	"math"
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/solver"
)

// A budget is how many more cells may be handed to the solver or the prover, a
// whole board at a time. It is counted and not timed, so a review is the same on
// every machine.
type budget int

const (
	// gameBudget is some 300 passes over the largest board, and far more than
	// any game of Expert size can use.
	gameBudget budget = 20_000_000
	// failureCost is the extra for a position that exhausts the solver.
	failureCost = gameBudget / 8
)

func (b *budget) spend(p board.Position) bool {
	*b -= budget(p.Area())
	return *b >= 0
}

// A judge gives the verdicts of one game, in order.
type judge struct {
	layout board.Layout // only to say what came of a move, never for its verdict
	budget budget
	// latest is the last analysis of the whole board. Its risks go stale, but what
	// was once proved stays proved.
	latest solver.Analysis
}

func newJudge(layout board.Layout, cells budget) *judge {
	unknown := slices.Repeat([]float64{float64(layout.Mines) / float64(layout.Area())}, layout.Area())
	return &judge{layout: layout, budget: cells, latest: solver.Analysis{Risk: unknown}}
}

func (j *judge) move(ctx context.Context, t turn) (Move, error) {
	m := t.Move
	m.Target, m.Safest, m.Fatal = t.targets[0], t.targets[0], t.hitsMine(j.layout)
	m.Alternative, m.Exact = m.Target, true
	switch {
	case t.first:
		m.Verdict = First
		if m.Fatal { // so this board did not protect the first click
			j.measure(t, &m)
		}
	case j.plainlySafe(ctx, t):
		m.Verdict = Proven
	case j.budget.spend(t.position) || m.Fatal:
		if err := j.weigh(ctx, t, &m); err != nil {
			return Move{}, err
		}
	default:
		j.measure(t, &m)
		m.Verdict, m.Exact = ForcedGuess, false
	}
	if m.Fatal {
		if m.Mine = m.Target; !j.layout.IsMine(m.Mine) {
			m.Mine = t.targets[slices.IndexFunc(t.targets, j.layout.IsMine)]
		}
		m.WrongFlags = t.misleadingFlags(j.layout)
	}
	m.WrongFlags = append(m.WrongFlags, disprovedFlags(t.position, m.Proof)...)
	slices.Sort(m.WrongFlags)
	m.WrongFlags = slices.Compact(m.WrongFlags)
	return m, ctx.Err()
}

// plainlySafe settles most moves without solving the whole board.
func (j *judge) plainlySafe(ctx context.Context, t turn) bool {
	return !slices.ContainsFunc(t.targets, func(c board.Cell) bool {
		return j.latest.Risk[c] > 0 && !safeByNearbyClues(ctx, t.position, c, j.latest.Risk)
	})
}

// weigh solves the whole position, and gives m its verdict and its proof.
func (j *judge) weigh(ctx context.Context, t turn, m *Move) (err error) {
	if j.latest, err = solver.Solve(ctx, t.position); err != nil {
		return err
	}
	j.measure(t, m)
	switch {
	case m.Risk == 0:
		m.Verdict = Proven
		return nil
	case m.Risk == 1:
		m.Verdict = Blunder
		m.Proof, err = found(proof.For(ctx, t.position, m.Target))
		return err
	case !j.latest.Exact:
		m.Verdict, m.Exact = ForcedGuess, false
		j.budget -= failureCost
		return nil
	}
	if m.WholeRisk, err = j.wholeRisk(ctx, t); err != nil {
		return err
	}
	if m.WholeRisk == 1 {
		m.Verdict = Blunder
		return j.proveFlagWrong(ctx, t, m)
	}
	return j.weighGuess(ctx, t, m)
}

// measure reads the risks of m from the latest analysis.
func (j *judge) measure(t turn, m *Move) {
	risk := j.latest.Risk
	for _, c := range t.targets {
		if risk[c] > risk[m.Target] {
			m.Target = c
		}
	}
	m.Safest = m.Target
	for c, state := range t.position.Cells {
		if !state.IsOpen() && risk[c] < risk[m.Safest] {
			m.Safest = board.Cell(c)
		}
	}
	m.Risk, m.WholeRisk, m.LowestRisk = risk[m.Target], risk[m.Target], risk[m.Safest]
	m.Alternative, m.AlternativeRisk = m.Safest, m.LowestRisk
}

// weighGuess compares a guess with the best that could have been done in its place.
func (j *judge) weighGuess(ctx context.Context, t turn, m *Move) (err error) {
	alternatives, exact := solver.Alternatives(ctx, t.position, j.latest, m.Target)
	if m.Verdict, m.Exact = ForcedGuess, exact; !exact {
		j.budget -= failureCost
		return nil
	}
	m.Alternative = handiestFirst(t.position, alternatives, m.Target)[0]
	m.AlternativeRisk = j.latest.Risk[m.Alternative]
	m.Sealed = m.AlternativeRisk > 0 && m.LowestRisk == 0 || !sameRisk(m.AlternativeRisk, m.LowestRisk)
	if m.LowestRisk == 0 && (j.budget.spend(t.position) || m.Fatal) {
		m.Proof, err = simplestProof(ctx, t.position, j.latest.Safe, m.Target)
	}
	if m.AlternativeRisk > 0 {
		m.Poor = m.WholeRisk-m.AlternativeRisk > poorMargin+rounding
	} else if m.Verdict = NeedlessGuess; m.Proof != nil {
		m.Alternative = m.Proof.Cell
	}
	return err
}

// proveFlagWrong explains a chord whose cells could not all be safe, if one of its flags was provably wrong.
func (j *judge) proveFlagWrong(ctx context.Context, t turn, m *Move) (err error) {
	for c := range t.position.Neighbours(t.Cell) {
		if t.position.Cells[c] == board.Flag && j.latest.Risk[c] == 0 {
			m.Proof, err = found(proof.For(ctx, t.position, c))
			break
		}
	}
	return err
}

const (
	poorMargin = 0.1  // a forced guess is poor if its risk exceeds the alternative's by more
	rounding   = 1e-9 // risks that differ by less are the same
)

func sameRisk(a, b float64) bool { return math.Abs(a-b) < rounding }

// wholeRisk returns the chance that some target is a mine. A chord may risk several
// cells, whose fates are linked: each is weighed given that those before were safe.
func (j *judge) wholeRisk(ctx context.Context, t turn) (whole float64, err error) {
	given, a := t.position, j.latest
	for i, c := range t.targets {
		risk := a.Risk[c]
		if risk == 1 {
			return 1, nil
		}
		whole += (1 - whole) * risk
		if risk == 0 || i == len(t.targets)-1 {
			continue
		}
		given = given.Clone()
		given.Cells[c] = board.Blank
		j.budget.spend(given)
		if a, err = solver.Solve(ctx, given); err != nil {
			return 0, err
		}
	}
	return whole, nil
}

func (t turn) hitsMine(layout board.Layout) bool {
	return slices.ContainsFunc(t.targets, layout.IsMine)
}

// misleadingFlags returns the wrong flags that made a number look complete: the
// number that was chorded, or any beside the cell that was opened.
func (t turn) misleadingFlags(layout board.Layout) []board.Cell {
	p, clues := t.position, []board.Cell{t.Cell}
	if !t.Chord {
		clues = slices.Collect(p.Neighbours(t.Cell))
	}
	var wrong []board.Cell
	for _, clue := range clues {
		flags := slices.DeleteFunc(slices.Collect(p.Neighbours(clue)), func(c board.Cell) bool { return p.Cells[c] != board.Flag })
		if p.Cells[clue].IsClue() && len(flags) >= int(p.Cells[clue]) {
			wrong = append(wrong, slices.DeleteFunc(flags, layout.IsMine)...)
		}
	}
	slices.Sort(wrong)
	return slices.Compact(wrong)
}
