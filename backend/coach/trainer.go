package coach

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"minesweeper/backend/internal/analysis"
	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/drill"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/store"
)

// A Trainer sets exercises, from the player's games and from the course, and
// judges the answers. The frontend calls its methods.
type Trainer struct {
	ctx   context.Context
	store *store.Store
	now   func() time.Time
	words func() *i18n.Translator

	reviewing sync.Mutex // so that two calls do not review the same games

	mu     sync.Mutex
	lastID int
	asked  map[int]task // the latest few, until they are answered
}

// maxAsked is more than one since a call from a screen that has been left may end
// after a call from the next.
const maxAsked = 8

// A task is an exercise as it was shown: of a lesson, or else of a drill.
type task struct {
	drill.Exercise
	lesson drill.Lesson
	drill  store.Drill
}

// A Question is an exercise without its answer.
type Question struct {
	ID     int    `json:"id"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Cells  string `json:"cells"`
	Ask    string `json:"ask"`   // "safe", "mine" or "safest"
	Mines  *int   `json:"mines"` // those without a flag, or nil if the count is no part of it
	Cause  string `json:"cause"` // "blunder", "needless_guess" or "hesitation"; empty in a lesson
}

// Feedback is what the player is told after an answer.
type Feedback struct {
	Right    bool               `json:"right"`
	Reason   string             `json:"reason"`
	Answers  []board.Cell       `json:"answers"`        // every right one
	Proof    *proof.Explanation `json:"proof"`          // nil for a guess
	Risks    []float64          `json:"risks"`          // by cell for a guess, and otherwise empty
	Odds     *analysis.Odds     `json:"odds,omitempty"` // the same, as the board draws them
	Marks    proof.Marks        `json:"marks"`          // the answers, which the first and last sentences of Proof show too
	Schedule string             `json:"schedule"`       // when a drill returns; empty in a lesson
	Overview Overview           `json:"overview"`       // with this answer counted
}

// NewTrainer returns a Trainer on the games in s. Its work ends with ctx.
func NewTrainer(ctx context.Context, s *store.Store, now func() time.Time, words func() *i18n.Translator) *Trainer {
	return &Trainer{ctx: ctx, store: s, now: now, words: words, asked: map[int]task{}}
}

// NextDrill returns an exercise that is due, turned another way than when it was
// last seen, or nil if none is due.
func (t *Trainer) NextDrill() (*Question, error) {
	d, found, err := t.store.DueDrill(t.now())
	if !found {
		return nil, err
	}
	e, err := drill.Decode(t.ctx, d.Exercise)
	if errors.Is(err, i18n.New("drill.damaged")) {
		err = cmp.Or(t.store.Reschedule(d, time.Time{}), err) // or it would block the rest for good
	}
	if err != nil {
		return nil, err
	}
	d.Turn = (d.Turn + 1 + rand.IntN(drill.Turns-1)) % drill.Turns
	return new(t.ask(task{Exercise: e.Turned(d.Turn), drill: d})), nil
}

// NextLessonDrill returns a new exercise of a lesson. Each pattern is a lesson.
func (t *Trainer) NextLessonDrill(lesson string) (Question, error) {
	e, err := drill.Lesson(lesson).Exercise(t.ctx, rand.Uint64())
	if err != nil {
		return Question{}, err
	}
	return t.ask(task{Exercise: e.Turned(rand.IntN(drill.Turns)), lesson: drill.Lesson(lesson)}), nil
}

func (t *Trainer) ask(next task) Question {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.lastID++
	t.asked[t.lastID] = next
	delete(t.asked, t.lastID-maxAsked)
	return Question{
		ID: t.lastID, Width: next.Width, Height: next.Height, Cells: next.String(),
		Ask: string(next.Ask), Mines: next.MinesLeft(), Cause: next.drill.Cause,
	}
}

// AnswerDrill judges the answer to a Question, once. Cell -1 gives up, which is a miss.
func (t *Trainer) AnswerDrill(id, cell int) (Feedback, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	asked, open := t.asked[id]
	if !open {
		return Feedback{}, i18n.New("drill.notAsked")
	}
	judged, err := asked.Judge(t.ctx, board.Cell(cell))
	if err != nil {
		return Feedback{}, err
	}
	schedule, problem := t.keep(asked, judged.Right)
	if problem != nil {
		schedule = ""
	}
	delete(t.asked, id)
	overview, err := t.overview(problem)
	feedback := judgementInWords(judged, t.words())
	feedback.Schedule, feedback.Overview = schedule, overview
	return feedback, err
}

func judgementInWords(judged drill.Judgement, tr *i18n.Translator) Feedback {
	feedback := Feedback{
		Right: judged.Right, Reason: tr.Text(judged.Reason), Answers: judged.Answers,
		Risks: []float64{}, Odds: judged.Odds, Marks: judged.Marks,
	}
	if judged.Odds != nil {
		feedback.Risks = judged.Odds.Risks
	}
	if judged.Proof != nil {
		feedback.Proof = new(judged.Proof.In(tr))
		steps := feedback.Proof.Steps
		for _, i := range []int{0, len(steps) - 1} {
			steps[i].Marks = steps[i].Marks.Under(judged.Marks)
		}
	}
	return feedback
}

// keep stores the outcome of a task, and says when a drill returns.
func (t *Trainer) keep(done task, right bool) (schedule string, err error) {
	if done.lesson != "" {
		if right {
			err = t.store.AddSolved(string(done.lesson))
		}
		return "", err
	}
	var days int
	if done.drill.Rung, days = drill.Climb(done.drill.Rung, right); days == 0 {
		return t.words().T("drill.nowLearned"), t.store.Reschedule(done.drill, time.Time{})
	}
	return t.words().T("drill.returns", "when", inDays(days)), t.store.Reschedule(done.drill, drill.Due(t.now(), days))
}

func inDays(days int) i18n.Message {
	if days <= 1 {
		return i18n.New("drill.tomorrow")
	}
	return i18n.New("drill.inDays", "days", days)
}
