package drill

import "minesweeper/backend/internal/review"

const (
	// missMs is the thinking time that one miss weighs as much as.
	missMs = 20_000
	// enough is the meetings with a pattern from which a comparison means something.
	enough = 5
	// change is the share by which the cost must move to be a trend.
	change = 0.15
)

// A Trend says how the later half of a player's games compares with the earlier.
type Trend string

// The trends.
const (
	TooEarly  Trend = "unknown"
	Improving Trend = "improving"
	Steady    Trend = "steady"
	Slipping  Trend = "slipping"
)

// A Skill is how a player fares with one pattern over many games.
type Skill struct {
	review.PatternScore
	Trend Trend
}

// SkillOf sums up a pattern's tallies, one for each game in which it came up, oldest first.
func SkillOf(games []review.PatternScore) Skill {
	skill := Skill{sum(games), Steady}
	earlier, later := sum(games[:len(games)/2]), sum(games[len(games)/2:])
	switch before, now := cost(earlier, 0), cost(later, 0); {
	case earlier.Met < enough || later.Met < enough:
		skill.Trend = TooEarly
	case now < before*(1-change):
		skill.Trend = Improving
	case now > before*(1+change):
		skill.Trend = Slipping
	}
	return skill
}

// Weakness is larger for a pattern that is missed more, or seen more slowly. It
// discounts one that has seldom come up.
func (s Skill) Weakness() float64 { return cost(s.PatternScore, enough) }

// cost is the milliseconds lost at each meeting, had there been some more for free.
func cost(t review.PatternScore, free int) float64 {
	return float64(t.ThinkingMs+t.Missed*missMs) / float64(max(t.Met+free, 1))
}

func sum(tallies []review.PatternScore) (all review.PatternScore) {
	for _, t := range tallies {
		all = all.Plus(t)
	}
	return all
}
