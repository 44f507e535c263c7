package cli

import (
	"errors"
	"flag"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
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
	var ago policy.Duration
	if ago.UnmarshalText([]byte(text)) == nil || strings.TrimRight(text, "smhd") == "0" {
		return now.Add(-time.Duration(ago)), nil
	}
	layouts := [...]string{time.RFC3339, time.DateTime, "2006-01-02 15:04", "2006-01-02T15:04", time.DateOnly}
	for _, layout := range layouts {
		if moment, err := time.ParseInLocation(layout, text, now.Location()); err == nil {
			return moment, nil
		}
	}
	return time.Time{}, errors.New(`use an age such as 90m or 7d, or a time such as 2026-01-31 or "2026-01-31 14:00"`)
}
