package policy

import (
	"fmt"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// flaw is a value that the schema lets through but that can't work.
type flaw struct {
	line    func(outline) int
	message string
}

type flaws []flaw

// add records a flaw on the line that has the text near.
func (f *flaws) add(near, message string) {
	*f = append(*f, flaw{func(o outline) int { return o.lineOfText(near) }, message})
}

func (f *flaws) addAtRule(n int, message string) {
	*f = append(*f, flaw{func(o outline) int { return o.lineOfRule(n) }, message})
}

// check finds what is cheap to find, as it runs for every event.
func (file *File) check() (found flaws) {
	if file.Version != 0 && file.Version != Version {
		found.add("version", fmt.Sprintf("version %d is not known to this release, which reads version %d", file.Version, Version))
	}
	found.commands(slices.Concat(file.Allow, file.Ask, file.Deny))
	if slices.Contains(file.Allow, "*") {
		found.add("*", "an allow entry must name its program")
	}
	found.globs(slices.Concat(file.Paths.Secret, file.Paths.Protected, file.Paths.Disposable))
	if file.Unattended == model.Allow {
		found.add("unattended", "unattended is deny, ask or pass")
	}
	found.gates(file)
	found.judge(&file.Judge)
	seen := make(map[model.RuleID]bool, len(file.Rules))
	for i := range file.Rules {
		rule := &file.Rules[i]
		if rule.ID == "" {
			found.addAtRule(i, `a rule needs an id, such as id = "no-push-to-main"`)
		} else if seen[rule.ID] {
			found.addAtRule(i, fmt.Sprintf("two rules have the id %q", rule.ID))
		}
		seen[rule.ID] = true
		found.rule(rule)
	}
	return found
}

func (f *flaws) rule(rule *Rule) {
	if rank := rule.Rank(); rank < 0 || rank > MaxPriority {
		f.add(string(rule.ID), fmt.Sprintf("the priority of %q is not between 0 and %d", rule.ID, MaxPriority))
	}
	if slices.ContainsFunc(rule.Unless, func(unless Selector) bool { return unless.IsEmpty() }) {
		f.add(string(rule.ID), fmt.Sprintf("the rule %q has an empty `unless`, which takes out every call", rule.ID))
	}
	f.selector(&rule.Selector)
	f.actions(rule)
	f.judging(rule)
}

func (f *flaws) selector(s *Selector) {
	f.commands(s.Command)
	f.globs(slices.Concat(s.Reads, s.Writes, s.Deletes))
	for _, name := range s.Event {
		if !slices.Contains(event.Kinds(), event.Kind(name)) {
			f.add(name, fmt.Sprintf("%q is no event: use one of %v", name, event.Kinds()))
		}
	}
	for _, name := range s.Effect {
		if !slices.Contains(model.Ops(), model.Op(name)) {
			f.add(name, fmt.Sprintf("%q is no effect: use one of %v", name, model.Ops()))
		}
	}
	for _, zones := range s.Zone {
		if _, _, err := zone.Parse(zones); err != nil {
			f.add(zones, err.Error())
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
			f.add(pattern, err.Error())
		} else if strings.Contains(pattern, "\b") {
			f.add(pattern, fmt.Sprintf("the expression %q has a backslash in double quotes; write it in 'single quotes'", pattern))
		}
	}
}

func (f *flaws) commands(patterns []string) {
	for _, pattern := range patterns {
		switch {
		case strings.TrimSpace(pattern) == "":
			f.add(`""`, "a command pattern is empty")
		case strings.ContainsAny(pattern, escaped):
			f.add(pattern, fmt.Sprintf("the pattern %q has a backslash; write a Windows path with /", pattern))
		case strings.Contains(pattern, " –") || strings.Contains(pattern, " —"):
			f.add(pattern, fmt.Sprintf("the pattern %q has a long dash; type - or --", pattern))
		case strings.ContainsAny(pattern, unusualSpaces):
			f.add(pattern, fmt.Sprintf("the pattern %q has a no-break or invisible space; type a plain one", pattern))
		case strings.ContainsAny(pattern, smartQuotes):
			f.add(pattern, fmt.Sprintf("the pattern %q has smart quotes; type straight ones", pattern))
		case strings.ContainsAny(outsideQuotes(pattern), "|&;<>()`\n\"'"):
			f.add(pattern, fmt.Sprintf("the pattern %q is not one plain command; list each command by itself, with no pipes or redirects", pattern))
		}
	}
}

// outsideQuotes is text without its quoted parts. A quote that is never closed stays.
func outsideQuotes(text string) string {
	var bare strings.Builder
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case (c == '"' || c == '\'') && strings.IndexByte(text[i+1:], c) >= 0:
			i += 1 + strings.IndexByte(text[i+1:], c)
		default:
			bare.WriteByte(c)
		}
	}
	return bare.String()
}

func (f *flaws) globs(globs []string) {
	for _, glob := range globs {
		escape := strings.IndexByte(glob, '\\')
		switch {
		case strings.ContainsAny(glob, escaped+"\n") || escape >= 0 && (model.HasDrive(glob) || !strings.ContainsAny(glob[escape+1:min(escape+2, len(glob))], "?[]{}")):
			f.add(glob, fmt.Sprintf("the glob %q has a backslash; write a Windows path with /", glob))
		case strings.HasPrefix(glob, "$") || strings.HasPrefix(glob, "%"):
			f.add(glob, fmt.Sprintf("the glob %q starts with a variable, which is not expanded; start it with ~/ or /", glob))
		case strings.HasPrefix(glob, "!"):
			f.add(glob, fmt.Sprintf("the glob %q can't take files out; a rule does that with `unless`", glob))
		case glob == "" || !doublestar.ValidatePattern(glob):
			f.add(glob, fmt.Sprintf("%q is not a valid glob", glob))
		}
	}
}
