package analysis

import (
	"context"
	"slices"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/solver"
)

// An Answer is a *proof.Proof, or proof.Remarks.
type Answer interface {
	In(*i18n.Translator) proof.Explanation
}

const (
	// An arrangement takes in no more numbers once it has this many cells.
	arrangedCells = 24
	// arrangeSteps caps the search for the two arrangements, which are otherwise left out.
	arrangeSteps = 400_000_000
)

// Why returns the proof of a cell, or else shows that it could be either a mine or safe.
func (a Analysis) Why(ctx context.Context, cell board.Cell) (Answer, error) {
	if err := a.check(cell); err != nil {
		return nil, err
	}
	if a.Position.Cells[cell].IsOpen() {
		return a.remarks(cell, alreadyOpen(cell)), nil
	}
	if found, err := a.ProofOf(ctx, cell); err != nil {
		return nil, err
	} else if found != nil {
		return found, nil
	}
	whole, w := a.Premises.extend(a.Position)
	clues, cells := a.surroundings(whole, w.Outer(cell))
	risk := i18n.Percent(a.Risk[cell])
	doubt := proof.Step{Text: i18n.New("analysis.unknown", "risk", risk), Cells: []board.Cell{cell}, Clues: w.Crop(clues)}
	switch {
	case !a.Exact:
		doubt.Text = i18n.New("analysis.tooTangled", "risk", risk)
		return a.remarks(cell, doubt), nil
	case len(clues) == 0:
		doubt.Text = i18n.New("analysis.untouched", "risk", risk)
	}

	limited, finish := solver.WithSteps(ctx, arrangeSteps)
	defer finish()
	withMine, ok := arrange(limited, whole, cells, true, nil)
	without, alsoOK := arrange(limited, whole, cells, false, withMine)
	if !ok || !alsoOK {
		return a.remarks(cell, doubt), ctx.Err()
	}
	show := func(text i18n.Message, mines map[board.Cell]bool) proof.Step {
		step := proof.Step{Text: text, Clues: clues}
		for _, c := range slices.Sorted(slices.Values(cells)) {
			if mines[c] {
				step.Mines = append(step.Mines, c)
			} else {
				step.Safe = append(step.Safe, c)
			}
		}
		return step.Supposing(cells[0], mines[cells[0]]).Through(w)
	}
	return a.remarks(cell, doubt, show(i18n.New("analysis.couldBeMine"), withMine), show(i18n.New("analysis.couldBeSafe"), without)), nil
}

// surroundings returns the nearest numbers that bear on an uncertain cell of the extended
// position, and the hidden cells that they touch, nearest first from the cell itself.
func (a Analysis) surroundings(p board.Position, cell board.Cell) (clues, cells []board.Cell) {
	cells = []board.Cell{cell}
	for i := 0; i < len(cells) && len(cells) < arrangedCells; i++ {
		if risk := a.extended.Risk[cells[i]]; risk == 0 || risk == 1 {
			continue
		}
		for clue := range p.Neighbours(cells[i]) {
			if !p.Cells[clue].IsClue() || slices.Contains(clues, clue) {
				continue
			}
			clues = append(clues, clue)
			for n := range p.Neighbours(clue) {
				if !p.Cells[n].IsOpen() && !slices.Contains(cells, n) {
					cells = append(cells, n)
				}
			}
		}
	}
	slices.Sort(clues)
	return clues, cells
}

// arrange says which of cells are mines in one layout that fits p, given what the first is.
// Where it has a choice it keeps to another arrangement, so that the two differ little.
func arrange(ctx context.Context, p board.Position, cells []board.Cell, firstIsMine bool, like map[board.Cell]bool) (mines map[board.Cell]bool, ok bool) {
	mines = map[board.Cell]bool{cells[0]: firstIsMine}
	for choice, rest := cells[0], cells[1:]; ; choice, rest = rest[0], rest[1:] {
		p = settled(p, choice, mines[choice])
		a, err := solver.Solve(ctx, p)
		if err != nil || !a.Exact {
			return nil, false
		}
		for ; len(rest) > 0 && (a.Risk[rest[0]] == 0 || a.Risk[rest[0]] == 1); rest = rest[1:] {
			mines[rest[0]] = a.Risk[rest[0]] == 1
		}
		if len(rest) == 0 {
			return mines, true
		}
		mines[rest[0]] = like[rest[0]]
	}
}

func (a Analysis) check(cell board.Cell) error {
	if cell < 0 || int(cell) >= len(a.Risk) {
		return i18n.New("hint.noSuchCell", "cell", int(cell), "last", len(a.Risk)-1)
	}
	return nil
}

func (a Analysis) remarks(cell board.Cell, steps ...proof.Step) proof.Remarks {
	return proof.Remarks{Cell: cell, Risk: a.Risk[cell], Exact: a.Exact, Steps: steps}
}

func alreadyOpen(cell board.Cell) proof.Step {
	return proof.Step{Text: i18n.New("analysis.open"), Cells: []board.Cell{cell}}
}
