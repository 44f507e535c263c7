package validate

import (
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/glob"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse"
)

func (f *flaws) selector(s *policy.Selector) {
	f.commands(s.Command)
	f.targets(s.Target)
	f.globs(slices.Concat(s.Reads, s.Writes, s.Deletes))
	for _, pattern := range s.PermissionMode {
		fits := func(mode string) bool { return grammar.Fits(strings.ToLower(pattern), strings.ToLower(mode)) }
		if !slices.ContainsFunc(strings.Fields(event.PermissionModes), fits) {
			f.add(pattern, "%q is no permission mode: use one of %s", pattern, event.PermissionModes)
		}
	}
	for _, name := range s.Runs {
		if _, err := model.ClassNamed(name); err != nil {
			f.add(name, "%v", err)
		}
	}
	for _, name := range s.Event {
		if !slices.Contains(event.Kinds(), event.Kind(name)) {
			f.add(name, "%q is no event: use one of %v", name, event.Kinds())
		}
	}
	for _, name := range s.Effect {
		if !slices.Contains(model.Ops(), model.Op(name)) {
			f.add(name, "%q is no effect: use one of %v", name, model.Ops())
		}
	}
	for _, zones := range s.Zone {
		if _, _, err := zone.Parse(zones); err != nil {
			f.add(zones, "%v", err)
		}
	}
	f.expressions(slices.Concat(s.Prompt, s.Content, s.Reply, s.Raw))
	for i := range s.Unless {
		f.selector(&s.Unless[i])
	}
}

// escaped is what \b, \e, \f, \r and \t become in double quotes, where a backslash was meant.
const escaped = "\b\x1b\f\r\t"

func (f *flaws) expressions(patterns []string) {
	for _, pattern := range patterns {
		if _, err := syntax.Parse(pattern, syntax.Perl); err != nil {
			f.add(pattern, "%v", err)
		} else if strings.Contains(pattern, "\b") {
			f.add(pattern, "the expression %q has a backslash in double quotes; write it in 'single quotes'", pattern)
		}
	}
}

func (f *flaws) commands(patterns []string) {
	for _, pattern := range patterns {
		switch {
		case strings.TrimSpace(pattern) == "":
			f.add(`""`, "a command pattern is empty")
		case strings.ContainsAny(pattern, escaped):
			f.add(pattern, "the pattern %q has a backslash; write a Windows path with /", pattern)
		case strings.Contains(pattern, " –") || strings.Contains(pattern, " —"):
			f.add(pattern, "the pattern %q has a long dash; type - or --", pattern)
		case strings.ContainsAny(pattern, policy.UnusualSpaces):
			f.add(pattern, "the pattern %q has a no-break or invisible space; type a plain one", pattern)
		case strings.ContainsAny(pattern, policy.SmartQuotes):
			f.add(pattern, "the pattern %q has smart quotes; type straight ones", pattern)
		case !parse.IsPlainCommand(pattern):
			const advice = "list each command by itself, with no pipes or redirects"
			f.add(pattern, "the pattern %q is not one plain command; "+advice, pattern)
		}
	}
}

func (f *flaws) globs(globs []string) {
	for _, pattern := range globs {
		switch {
		case hasWindowsSeparator(pattern):
			f.add(pattern, "the glob %q has a backslash; write a Windows path with /", pattern)
		case strings.HasPrefix(pattern, "$") || strings.HasPrefix(pattern, "%"):
			f.add(pattern, "the glob %q starts with a variable, which is not expanded; start it with ~/ or /", pattern)
		case strings.HasPrefix(pattern, "!"):
			f.add(pattern, "the glob %q can't take files out; a rule does that with `unless`", pattern)
		default:
			if err := glob.Check(pattern); err != nil {
				f.add(pattern, "%.200q %v", pattern, err)
			}
		}
	}
}

// hasWindowsSeparator tells a backslash between folders from one that escapes a bracket or a brace.
func hasWindowsSeparator(pattern string) bool {
	if strings.ContainsAny(pattern, escaped+"\n") {
		return true
	}
	_, after, hasBackslash := strings.Cut(pattern, `\`)
	escapes := strings.IndexAny(after, "?[]{}") == 0
	return hasBackslash && (model.HasDrive(pattern) || !escapes)
}
