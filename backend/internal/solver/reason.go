package solver

import (
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

// reasonSteps caps the search for what speaks for one guess.
const reasonSteps = 20_000_000

// reason returns the strongest thing that can truly be said for a guess.
func (g *guesser) reason(guess Guess) i18n.Message {
	at, least := g.base.place(guess.Cell), g.leastRisk()
	safest, first := !exceeds(guess.Risk, least), g.chosen[0]
	winsMost := guess.Win != nil && *guess.Win == *first.Win
	switch {
	case !g.exact && safest:
		return i18n.New("solver.why.looksSafest")
	case !g.exact:
		return i18n.New("solver.why.looksNext")
	case g.isFiftyFifty(at):
		return i18n.New("solver.why.fiftyFifty")
	case winsMost && safest:
		return i18n.New("solver.why.safestAndWinsMost")
	case winsMost:
		return i18n.New("solver.why.winsMost")
	case slices.Contains(g.sealed, at):
		return i18n.New("solver.why.sealed")
	case safest:
		return i18n.New("solver.why.safest")
	case slices.Contains(g.coinFlips().unavoidable, at):
		return i18n.New("solver.why.safeOrFiftyFifty")
	}
	if progress := g.progress(at); g.outdoesSafest(progress, least) {
		return i18n.New("solver.why.leadsOn", "chance", i18n.Percent(progress))
	}
	if guess.Cell == first.Cell {
		return i18n.New("solver.why.prospects", "least", i18n.Percent(least))
	}
	return i18n.New("solver.why.nextBest")
}

func (g *guesser) leastRisk() float64 {
	least := 1.0
	for c, risk := range g.risks {
		if risk < least && g.uncertain(board.Cell(c)) {
			least = risk
		}
	}
	return least
}

// isFiftyFifty reports whether a cell is in a 50/50 that no play avoids.
func (g *guesser) isFiftyFifty(at place) bool {
	if differ(g.base.risk(at), 0.5) {
		return false
	}
	if !g.base.uncounted && g.base.layouts.atMost(2) {
		return true
	}
	for l := range g.sealedRegions {
		if len(l.layouts) == 2 && slices.Contains(l.cells, at) {
			return true
		}
	}
	return slices.Contains(g.coinFlips().unavoidable, at)
}

// outdoesSafest reports whether no cell with the least risk has as much progress.
func (g *guesser) outdoesSafest(progress, least float64) bool {
	safest := g.distinct(func(at place) bool { return g.uncertain(g.base.cell(at)) && !exceeds(g.base.risk(at), least) })
	return !slices.ContainsFunc(safest, func(at place) bool { return !exceeds(progress, g.progress(at)) }) && !g.budget.spent()
}

// progress returns the chance that a cell is safe, and that opening it proves another safe.
func (g *guesser) progress(at place) (progress float64) {
	for trial, chance := range g.outcomes(at) {
		for c, other := range trial.each {
			if other != at && trial.risk(other) == 0 && g.uncertain(c) {
				progress += chance
				break
			}
		}
	}
	return progress
}
