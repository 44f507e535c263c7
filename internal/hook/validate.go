package hook

import (
	"fmt"
	"slices"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/policy"
	"github.com/shellgate/shellgate/internal/selector"
)

// Validate lists the faults of the files, and the examples in them that fail.
// A project's files are checked whole, as they would be once trusted.
func (g *Guard) Validate(sources []policy.Source) []policy.Problem {
	sources = slices.Clone(sources)
	for i := range sources {
		sources[i].Trusted = true
	}
	trusting := &Guard{Machine: g.Machine, Folders: g.Folders, Policy: allowlist.Load(sources)}
	problems := trusting.Policy.Problems
	for i := range trusting.Policy.Rules {
		rule := &trusting.Policy.Rules[i]
		source := sources[slices.IndexFunc(sources, func(s policy.Source) bool { return s.Path == rule.Origin.Path })]
		for _, example := range rule.Examples.Match {
			if !trusting.chooses(rule, example) {
				problems = append(problems, source.Locate(example, fmt.Sprintf("the rule %q does not match its example %q", rule.ID, example)))
			}
		}
		for _, example := range rule.Examples.Skip {
			if trusting.chooses(rule, example) {
				problems = append(problems, source.Locate(example, fmt.Sprintf("the rule %q matches %q, which it should skip", rule.ID, example)))
			}
		}
	}
	return problems
}

// chooses tries a rule on an example: a prompt or a reply if the rule speaks of one, and otherwise a command.
func (g *Guard) chooses(rule *policy.Rule, example string) bool {
	shell := model.Bash
	if slices.Equal(rule.Tool, []string{"PowerShell"}) {
		shell = model.PowerShell
	}
	ev := event.ShellCall(shell, g.Folders.Project, example)
	if len(rule.Prompt)+len(rule.Reply) > 0 {
		ev = &event.Event{Dir: g.Folders.Project, Prompt: example, Reply: example}
	}
	ev.Kind = selector.Events(&rule.Selector, event.PreTool)[0]
	return len(g.Subject(ev).Match(&rule.Selector, selector.ToTighten)) > 0
}
