package cli

import (
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
)

// This file declares the kinds of flag that several commands take.

// choiceFlag declares a flag that takes one of some words. Its usage has %s where they are listed.
func choiceFlag[T ~string](flags *flag.FlagSet, name, usage string, value T, choices ...T) *T {
	var words []string
	for _, choice := range choices {
		words = append(words, string(choice))
	}
	last := len(words) - 1
	list := strings.Join(words[:last], ", ") + " or " + words[last]
	flags.Func(name, fmt.Sprintf(usage, list), func(text string) error {
		if !slices.Contains(words, text) {
			return errors.New("use " + list)
		}
		value = T(text)
		return nil
	})
	return &value
}

func clientFlag(flags *flag.FlagSet, name event.Client, byDefault string) *event.Client {
	return choiceFlag(flags, "client", "the client's `NAME`: %s; "+byDefault, name, client.Names()...)
}

// verdictsFlag declares a --verdict that may be repeated, or join several with commas.
func verdictsFlag(flags *flag.FlagSet, verdicts *[]model.Verdict, usage string) {
	const list = "allow, pass, ask or deny"
	flags.Func("verdict", usage+": "+list+"; commas join several", func(names string) error {
		for name := range strings.SplitSeq(names, ",") {
			var v model.Verdict
			if v.UnmarshalText([]byte(strings.TrimSpace(name))) != nil || v == model.NoVerdict {
				return errors.New("use " + list)
			}
			*verdicts = append(*verdicts, v)
		}
		return nil
	})
}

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

// filterFlags declares the flags with which each reader of the log narrows it.
func filterFlags(flags *flag.FlagSet, filter *audit.Filter) {
	timeFlag(flags, &filter.Since, "since", sinceUsage)
	timeFlag(flags, &filter.Until, "until", "only before this `TIME`")
	flags.StringVar(&filter.Session, "session", "", "only the conversation whose `ID` starts so")
	flags.Func("project", "only this `PROJECT`: a path such as ., or its folder's name on any machine",
		func(text string) error { return setProject(filter, text) })
}

func setProject(filter *audit.Filter, text string) error {
	isPath := strings.ContainsAny(text, `/\`) || text == "." || text == ".."
	switch {
	case text == "":
		return errors.New("give a path or a name")
	case !isPath:
		filter.Project = text
		return nil
	}
	dir := model.CleanPath(text)
	if !model.IsAbs(dir) {
		absolute, err := filepath.Abs(text)
		if err != nil {
			return err
		}
		dir = model.CleanPath(absolute)
	}
	filter.Project = dir
	if m := machine.New(); m.Kind(dir) == model.Folder {
		folders := settings.Locate(m, dir, "")
		filter.Project, filter.Workspace = folders.Project, folders.Workspace
	}
	return nil
}

// several reports whether more than one of some flags is given.
func several(given ...bool) bool {
	first := slices.Index(given, true)
	return first >= 0 && slices.Contains(given[first+1:], true)
}
