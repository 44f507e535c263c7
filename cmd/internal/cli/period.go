package cli

import (
	"errors"
	"flag"
	"strconv"
	"strings"
	"time"
)

// timeFlag declares a flag that takes a moment in the past.
func timeFlag(flags *flag.FlagSet, moment *time.Time, name, usage string) {
	flags.Func(name, usage, func(text string) (err error) {
		*moment, err = parseMoment(text, time.Now())
		return err
	})
}

const sinceUsage = "only from this `TIME` on, such as 90m, 7d or 2026-01-31"

func parseMoment(text string, now time.Time) (time.Time, error) {
	if number, ok := strings.CutSuffix(text, "d"); ok {
		if days, err := strconv.ParseUint(number, 10, 16); err == nil {
			return now.AddDate(0, 0, -int(days)), nil
		}
	}
	if ago, err := time.ParseDuration(text); err == nil && ago >= 0 {
		return now.Add(-ago), nil
	}
	for _, layout := range [...]string{time.RFC3339, time.DateTime, "2006-01-02 15:04", "2006-01-02T15:04", time.DateOnly} {
		if moment, err := time.ParseInLocation(layout, text, now.Location()); err == nil {
			return moment, nil
		}
	}
	return time.Time{}, errors.New(`use an age such as 90m or 7d, or a time such as 2026-01-31 or "2026-01-31 14:00"`)
}
