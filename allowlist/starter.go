package allowlist

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/shellgate/shellgate/allowlist/validate"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
)

// addStarter gives a file the starter rules that it opts into, as if they were written in it.
// A rule of its own with such an id is merged over the starter rule.
func addStarter(p *policy.Policy, source policy.Source, file *policy.File) {
	if len(file.Starter.Use) > 0 {
		rules := builtInRules("rules/starter.toml")
		for i := range rules {
			rules[i].Event = policy.List{string(event.PreTool)}
		}
		adopt(p, source, file, rules, "starter.", file.Starter.Use)
	}
	if len(file.Judge.Use) > 0 {
		adopt(p, source, file, builtInRules("rules/judged.toml"), "judge.", file.Judge.Use)
	}
	file.Starter, file.Judge.Use = policy.Starter{}, nil
}

// adopt takes the rules that the names choose. A name may leave out the prefix of the ids.
func adopt(
	p *policy.Policy, source policy.Source, file *policy.File, rules []policy.Rule, prefix string, names policy.List,
) {
	fits := func(name string, rule policy.Rule) bool {
		return grammar.Fits(name, string(rule.ID)) || grammar.Fits(prefix+name, string(rule.ID))
	}
	choosesSome := func(name string) bool {
		return slices.ContainsFunc(rules, func(rule policy.Rule) bool { return fits(name, rule) })
	}
	p.Problems = append(p.Problems, validate.Starters(source, names, choosesSome)...)
	for _, rule := range rules {
		if !slices.ContainsFunc(names, func(name string) bool { return fits(name, rule) }) {
			continue
		}
		rule.Origin, rule.Untrusted = source.Origin, !source.Trusted
		rule.SetScope(source.Scope)
		rule.Governance = &policy.Governance{Tags: policy.List{"starter"}}
		if i := slices.IndexFunc(file.Rules, func(own policy.Rule) bool { return own.ID == rule.ID }); i >= 0 {
			file.Rules[i] = merged(rule, file.Rules[i])
		} else {
			file.Rules = append(file.Rules, rule)
		}
	}
}

// builtInRules panics on a broken file: they are embedded, and the tests decode them.
func builtInRules(name string) []policy.Rule {
	var file policy.File
	text, err := fs.ReadFile(builtIn, name)
	if err = errors.Join(err, policy.Unmarshal(string(text), &file)); err != nil {
		panic(err)
	}
	return file.Rules
}
