package drill

import "time"

// ladder is the days after which an exercise returns, rung by rung.
var ladder = [...]int{1, 3, 7, 21, 60}

// Climb moves an exercise along the ladder after an answer. A new one is on rung 0.
// It returns the new rung, and the days until the exercise returns: 0 once it is
// learned.
func Climb(rung int, right bool) (next, days int) {
	if !right || rung < 0 {
		rung = 0
	}
	if rung >= len(ladder) {
		return len(ladder) + 1, 0
	}
	return rung + 1, ladder[rung]
}

// Due returns the start of the day that lies days after now, so that what was done
// one evening is ready at any hour of its day.
func Due(now time.Time, days int) time.Time {
	year, month, day := now.Date()
	return time.Date(year, month, day+days, 0, 0, 0, 0, now.Location())
}

// DaysUntil is the inverse of Due.
func DaysUntil(now, due time.Time) int {
	const day = 24 * time.Hour
	return int(due.Sub(Due(now, 0)).Round(day) / day)
}
