package coach

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/backend/internal/drill"
	"minesweeper/backend/internal/proof"
	"minesweeper/backend/internal/review"
	"minesweeper/backend/internal/store"
)

const (
	// studyReach is how far back a long history is studied, and studyBatch how many
	// games one call studies.
	studyReach = 100
	studyBatch = 3
	// skillGames is how many of the latest games the pattern statistics cover.
	skillGames = 200
)

// An Overview is where the player stands with their drills and the course.
type Overview struct {
	Due      int              `json:"due"`
	Waiting  int              `json:"waiting"`
	Learned  int              `json:"learned"`
	NextBack string           `json:"next_back"` // when the first of those waiting returns, in words
	Lessons  []LessonProgress `json:"lessons"`
	// Unstudied games remain, and asking again studies more of them.
	Unstudied int `json:"unstudied"`
	// Problem says in words why something could not be studied or saved. The rest still holds.
	Problem string `json:"problem"`
}

// LessonProgress is a lesson of the course, and how far the player is with it.
type LessonProgress struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Teaching string `json:"teaching"`
	Solved   int    `json:"solved"`
	Goal     int    `json:"goal"`
}

// A PatternReport is how the player fares with the patterns in real games.
type PatternReport struct {
	Patterns  []PatternSkill `json:"patterns"`  // those that came up, weakest first
	Unstudied int            `json:"unstudied"` // as in an Overview
	Problem   string         `json:"problem"`   // likewise
}

// A PatternSkill is how the player fares with one pattern.
type PatternSkill struct {
	Pattern    string `json:"pattern"`
	Name       string `json:"name"`
	Met        int    `json:"met"`
	Missed     int    `json:"missed"`
	ThinkingMs *int   `json:"thinking_ms"` // the mean, or nil if it was never seen
	Trend      string `json:"trend"`       // "improving", "steady", "slipping" or "unknown"

	weakness float64
}

// DrillOverview studies a few more of the latest games, and says where the player stands.
func (t *Trainer) DrillOverview() (Overview, error) {
	unstudied, problem := t.catchUp()
	overview, err := t.overview(problem)
	overview.Unstudied = unstudied
	return overview, err
}

func (t *Trainer) explain(problem error) string {
	if problem == nil {
		return ""
	}
	return t.words().Explain(problem)
}

func (t *Trainer) overview(problem error) (Overview, error) {
	now, tr := t.now(), t.words()
	agenda, err := t.store.Agenda(now)
	if err != nil {
		return Overview{}, err
	}
	o := Overview{Due: agenda.Due, Waiting: agenda.Waiting, Learned: agenda.Learned, Problem: t.explain(problem)}
	if agenda.Waiting > 0 {
		o.NextBack = tr.Text(inDays(drill.DaysUntil(now, time.UnixMilli(agenda.NextMs))))
	}
	solved, err := t.store.SolvedInLessons()
	for _, l := range drill.Course() {
		o.Lessons = append(o.Lessons, LessonProgress{string(l), tr.Text(l.Name()), tr.Text(l.Teaching()), solved[string(l)], drill.Goal})
	}
	return o, err
}

// PatternStatistics studies a few more of the latest games, and reports on the patterns.
func (t *Trainer) PatternStatistics() (PatternReport, error) {
	unstudied, problem := t.catchUp()
	tallies, err := t.store.PatternTallies(skillGames)
	games := map[proof.Pattern][]review.Tally{}
	for _, tally := range tallies {
		pattern := proof.Pattern(tally.Pattern)
		games[pattern] = append(games[pattern], review.Tally{Met: tally.Met, Missed: tally.Missed, ThinkingMs: tally.ThinkingMs})
	}
	report := PatternReport{Patterns: []PatternSkill{}, Unstudied: unstudied, Problem: t.explain(problem)}
	for _, pattern := range proof.Patterns() {
		if skill := drill.SkillOf(games[pattern]); skill.Met > 0 {
			report.Patterns = append(report.Patterns, t.skillInWords(pattern, skill))
		}
	}
	slices.SortStableFunc(report.Patterns, func(a, b PatternSkill) int { return cmp.Compare(b.weakness, a.weakness) })
	return report, err
}

func (t *Trainer) skillInWords(pattern proof.Pattern, skill drill.Skill) PatternSkill {
	words := PatternSkill{
		Pattern: string(pattern), Name: t.words().Text(pattern.Name()),
		Met: skill.Met, Missed: skill.Missed, Trend: string(skill.Trend), weakness: skill.Weakness(),
	}
	if seen := skill.Met - skill.Missed; seen > 0 {
		words.ThinkingMs = new(skill.ThinkingMs / seen)
	}
	return words
}

// catchUp studies a batch of games, the latest first, and returns how many remain.
// After a failure it returns none, so that the caller stops asking.
func (t *Trainer) catchUp() (unstudied int, err error) {
	t.studying.Lock()
	defer t.studying.Unlock()
	ids, err := t.store.UnstudiedGames(studyReach)
	if err != nil {
		return 0, err
	}
	batch := ids[:min(len(ids), studyBatch)]
	for _, id := range batch {
		if err := t.studyGame(id); err != nil {
			return 0, err
		}
	}
	return len(ids) - len(batch), nil
}

func (t *Trainer) studyGame(id int) error {
	r, err := t.store.Game(id)
	if err != nil {
		return cmp.Or(t.store.AddStudy(id, nil, nil), err) // told once, and then passed over
	}
	judged, err := review.Game(t.ctx, r)
	if err != nil {
		return err
	}
	finds, err := drill.Harvest(t.ctx, r, judged)
	if err != nil {
		return err
	}
	patterns, err := judged.Patterns(t.ctx, r)
	if err != nil {
		return err
	}
	var drills []store.Drill
	for _, find := range finds {
		drills = append(drills, store.Drill{Exercise: find.Encode(), Cause: string(find.Cause)})
	}
	var tallies []store.PatternTally
	for pattern, tally := range patterns {
		tallies = append(tallies, store.PatternTally{Pattern: string(pattern), Met: tally.Met, Missed: tally.Missed, ThinkingMs: tally.ThinkingMs})
	}
	return t.store.AddStudy(id, drills, tallies)
}
