package i18n

import (
	"math"
	"strconv"
)

// Percent writes a chance in whole percent, with halves rounded up. Only a
// certainty reads 0% or 100%. Every risk that a player reads is worded here.
func Percent(chance float64) string {
	// The nudge keeps two equal risks together when rounding error has put one just under a half.
	switch percent := int(math.Round(100*chance + 1e-9)); {
	case percent == 0 && chance > 0:
		return "<1%"
	case percent == 100 && chance < 1:
		return ">99%"
	default:
		return strconv.Itoa(percent) + "%"
	}
}
