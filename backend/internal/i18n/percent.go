package i18n

import "fmt"

// Percent writes a chance in whole percent. Only a certainty reads 0% or 100%.
func Percent(chance float64) string {
	switch {
	case 0 < chance && chance < 0.01:
		return "<1%"
	case 0.99 < chance && chance < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
