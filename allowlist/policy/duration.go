package policy

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// Duration is a length of time above zero, such as "90s", "1h30m" or "14d".
type Duration time.Duration

const day = 24 * time.Hour

// UnmarshalText reads Go's units, after an optional number of days.
func (d *Duration) UnmarshalText(text []byte) error {
	days, rest, hasDays := strings.Cut(string(text), "d")
	if !hasDays {
		days, rest = "0", days
	}
	count, badDays := strconv.ParseFloat(days, 64)
	below, badRest := time.ParseDuration("0s" + rest)
	total := count*float64(day) + float64(below)
	inRange := count >= 0 && total >= 1 && total < math.MaxInt64
	if badDays != nil || badRest != nil || !inRange {
		return fmt.Errorf(`expected a time with its unit, such as "90s", "12h" or "14d": %q is no length of time`, text)
	}
	*d = Duration(time.Duration(count*float64(day)) + below)
	return nil
}
