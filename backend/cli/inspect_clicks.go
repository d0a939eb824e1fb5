package cli

import (
	"context"
	"fmt"
	"strconv"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/metrics"
)

// clickFacts are what inspect --solution adds.
type clickFacts struct {
	FewestClicks int         `json:"fewest_clicks"`
	Solution     []clickJSON `json:"solution"`
}

type clickJSON struct {
	Action metrics.Action `json:"action"`
	Cell   place          `json:"cell"`
}

func fewestClicks(ctx context.Context, layout board.Layout) (*clickFacts, error) {
	clicks, err := metrics.FewestClicks(ctx, layout)
	if err != nil {
		return nil, err
	}
	facts := &clickFacts{FewestClicks: len(clicks), Solution: make([]clickJSON, len(clicks))}
	for i, click := range clicks {
		facts.Solution[i] = clickJSON{click.Action, placeOf(layout.Size, click.Cell)}
	}
	return facts, nil
}

// steps returns a heading, and a numbered line for each click.
func (f *clickFacts) steps(tr *i18n.Translator) []string {
	lines, digits := []string{tr.T("inspect.solution")}, len(strconv.Itoa(f.FewestClicks))
	for i, click := range f.Solution {
		step := tr.T("inspect.step."+string(click.Action), "cell", click.Cell.String())
		lines = append(lines, fmt.Sprintf("%*d. %s", digits, i+1, step))
	}
	return lines
}
