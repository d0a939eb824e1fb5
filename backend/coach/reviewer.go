package coach

import (
	"context"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/record"
	"minesweeper/backend/internal/review"
	"minesweeper/backend/internal/solver"
	"minesweeper/backend/replay"
)

// A Reviewer judges the game that a Viewer is showing. The frontend calls its methods.
type Reviewer struct {
	ctx    context.Context
	viewer *replay.Viewer
	words  func() *i18n.Translator
}

// A GameReview is a review in words.
type GameReview struct {
	Moves       []Note         `json:"moves"`
	Hesitations []Note         `json:"hesitations"`
	Summary     review.Summary `json:"summary"`
	Accuracy    string         `json:"accuracy"` // a percentage, or empty if no move was judged
	Luck        string         `json:"luck"`     // a percentage
}

// A Note is what the review says about a move or a hesitation.
type Note struct {
	Kind   string `json:"kind"`   // a verdict, "unsettled" or "hesitation"
	Moment int    `json:"moment"` // just before the move: what the player saw
	TimeMs int    `json:"time_ms"`
	Title  string `json:"title"`
	Reason string `json:"reason"`

	// Proof is of the mine for a blunder, and otherwise of the simplest safe cell.
	Proof *proof.Explanation `json:"proof"`

	// The rest is set only for a move.
	Target     board.Cell   `json:"target"` // the mine that it hit, or else the riskiest cell that it opened
	Safest     board.Cell   `json:"safest"`
	Risk       string       `json:"risk"` // percentages
	LowestRisk string       `json:"lowest_risk"`
	Fatal      bool         `json:"fatal"`
	WrongFlags []board.Cell `json:"wrong_flags"`
}

// Risks are the mine probabilities at one moment of a replay.
type Risks struct {
	Moment int       `json:"moment"`
	Risk   []float64 `json:"risk"`  // by cell, 0 if open
	Exact  bool      `json:"exact"` // false if they are estimates
}

// NewReviewer returns a Reviewer of whatever viewer shows. Its work ends with ctx.
func NewReviewer(ctx context.Context, viewer *replay.Viewer, words func() *i18n.Translator) *Reviewer {
	return &Reviewer{ctx, viewer, words}
}

// WhyLost says in one sentence why r was lost. It judges only the last move.
func WhyLost(ctx context.Context, r record.Record) (i18n.Message, error) {
	move, lost, err := review.FatalMove(ctx, r)
	if err != nil {
		return i18n.Message{}, err
	}
	if !lost {
		return i18n.Message{}, i18n.New("review.notLost")
	}
	return move.Reason(), nil
}

// ReviewReplay reviews the game that is being watched.
func (r *Reviewer) ReviewReplay() (GameReview, error) {
	judged, err := study(r, func(ctx context.Context, film *replay.Film) (review.Review, error) {
		return review.Game(ctx, film.Record())
	})
	if err != nil {
		return GameReview{}, err
	}
	return reviewInWords(judged, r.words()), nil
}

// ReviewRisks returns the mine probabilities at a moment of the game that is being watched.
func (r *Reviewer) ReviewRisks(moment int) (Risks, error) {
	return study(r, func(ctx context.Context, film *replay.Film) (Risks, error) {
		a, err := solver.Solve(ctx, film.PlayTo(moment).Game.Position())
		return Risks{moment, a.Risk, a.Exact}, err
	})
}

// study works on the film that is being watched. If another takes its place
// meanwhile, the work stops and its answer is dropped.
func study[T any](r *Reviewer, work func(context.Context, *replay.Film) (T, error)) (T, error) {
	var nothing T
	film, err := replay.CurrentFilm(r.viewer)
	if err != nil {
		return nothing, err
	}
	ctx, cancel := context.WithCancel(r.ctx)
	defer cancel()
	defer context.AfterFunc(film.Context(), cancel)()
	answer, err := work(ctx, film)
	if film.Context().Err() != nil {
		return nothing, i18n.New("review.outdated")
	}
	return answer, err
}

func reviewInWords(judged review.Review, tr *i18n.Translator) GameReview {
	words := GameReview{Moves: []Note{}, Hesitations: []Note{}, Summary: judged.Summary, Luck: i18n.Percent(judged.Summary.Luck)}
	if accuracy := judged.Summary.Accuracy; accuracy != nil {
		words.Accuracy = i18n.Percent(*accuracy)
	}
	for _, m := range judged.Moves {
		words.Moves = append(words.Moves, moveNote(m, tr))
	}
	for _, h := range judged.Hesitations {
		words.Hesitations = append(words.Hesitations, Note{
			Kind: "hesitation", Moment: h.Event, TimeMs: h.TimeMs,
			Title: tr.T("review.hesitation"), Reason: tr.Text(h.Reason()), Proof: proofInWords(h.Proof, tr),
			WrongFlags: []board.Cell{},
		})
	}
	return words
}

func moveNote(m review.Move, tr *i18n.Translator) Note {
	note := Note{
		Kind: string(m.Verdict), Moment: m.Event, TimeMs: m.TimeMs,
		Title: tr.Text(m.Title()), Reason: tr.Text(m.Reason()), Proof: proofInWords(m.Proof, tr),
		Target: m.Target, Safest: m.Safest, Risk: i18n.Percent(m.WholeRisk), LowestRisk: i18n.Percent(m.LowestRisk),
		Fatal: m.Fatal, WrongFlags: append([]board.Cell{}, m.WrongFlags...),
	}
	if m.Fatal {
		note.Target = m.Mine
	}
	if !m.Exact {
		note.Kind = "unsettled"
	}
	return note
}

func proofInWords(p *proof.Proof, tr *i18n.Translator) *proof.Explanation {
	if p == nil {
		return nil
	}
	return new(p.In(tr))
}
