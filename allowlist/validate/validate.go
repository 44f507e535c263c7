// Package validate finds all that is wrong with a policy, beyond its syntax, keys and types.
//
// [File], [Aimed] and [Starters] are cheap, and run for every event. [Whole] compiles expressions and
// tries examples, so it runs when a person asks or an agent saves a policy file. A rule with one of its faults
// does no harm.
package validate

import (
	"fmt"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// File reads one file and checks its values. Of a file with problems, it gives the parts that have none.
func File(source policy.Source) (policy.File, []policy.Problem) {
	file, problems := policy.Decode(source)
	var found flaws
	found.file(&file)
	if len(problems)+len(found) > 0 {
		file = policy.Salvage(source, isSound)
	}
	if spareWays(&file) < 0 {
		found.add("{", "the file's globs have too many ways through their braces; write them with fewer")
		file = policy.File{Ask: file.Ask, Deny: file.Deny}
	}
	return file, append(problems, found.locate(source)...)
}

func isSound(file *policy.File) bool {
	var found flaws
	found.file(file)
	return len(found) == 0
}

// Aimed leaves out each rule that would decide every call for want of a selector.
// It is for rules that have inherited what they can from earlier layers.
func Aimed(source policy.Source, rules []policy.Rule) (aimed []policy.Rule, problems []policy.Problem) {
	var found flaws
	aimed = slices.DeleteFunc(rules, func(rule policy.Rule) bool {
		alwaysFires := rule.Verdict != model.NoVerdict && !rule.IsConditional()
		unaimed := (rule.Loosens() || alwaysFires) && rule.IsEmpty()
		if unaimed && len(found) == 0 {
			found.ofRule(&rule, `has no selector; if it is for every call, write tool = "*"`)
		}
		return unaimed
	})
	return aimed, found.locate(source)
}

// Starters finds the names in a `use` that choose no starter rule.
func Starters(source policy.Source, names []string, chooses func(name string) bool) []policy.Problem {
	var found flaws
	for _, name := range names {
		if !chooses(name) {
			found.add(name, `%q is no starter rule; "*" takes them all`, name)
		}
	}
	return found.locate(source)
}

// flaw is a value that the schema lets through but that can't work.
type flaw struct {
	line    func(policy.Outline) int
	message string
}

type flaws []flaw

// add records a flaw on the line that has the text near.
func (f *flaws) add(near, format string, args ...any) {
	line := func(o policy.Outline) int { return o.LineOfText(near) }
	*f = append(*f, flaw{line, fmt.Sprintf(format, args...)})
}

// ofRule records a flaw that completes "the rule …".
func (f *flaws) ofRule(rule *policy.Rule, format string, args ...any) {
	f.add(string(rule.ID), "the rule %q %s", rule.ID, fmt.Sprintf(format, args...))
}

func (f *flaws) locate(source policy.Source) (problems []policy.Problem) {
	if len(*f) == 0 {
		return nil
	}
	outline := source.Outline()
	for _, flaw := range (*f)[:min(len(*f), policy.MaxProblems)] {
		line := flaw.line(outline)
		problems = append(problems, policy.Problem{Origin: source.Origin, Line: line, Message: flaw.message})
	}
	return problems
}
