package validate

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/filecheck"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// trial is where examples are tried.
type trial struct {
	project string
	analyse func(*event.Event) *selector.Subject
}

func (f *flaws) examples(rule *policy.Rule, t trial) {
	for _, example := range rule.Examples.Match {
		if !t.chooses(rule, example) {
			f.add(nearOf(example), "the rule %q does not match its example %q", rule.ID, example)
		}
	}
	for _, example := range rule.Examples.Skip {
		if t.chooses(rule, example) {
			f.add(nearOf(example), "the rule %q matches %q, which it should skip", rule.ID, example)
		}
	}
}

// chooses tries a rule on an example, running nothing. An `assert` or a check must also fail for it.
func (t trial) chooses(rule *policy.Rule, example policy.Example) bool {
	subject := t.analyse(exampleEvent(rule, example, t.project))
	return slices.ContainsFunc(subject.Match(&rule.Selector, selector.UseOf(rule)), func(hit selector.Hit) bool {
		if rule.Assert != "" {
			if holds, _ := subject.Holds(rule.Assert, hit); !holds {
				return true
			}
		}
		if rule.Check != nil && hit.Effect != nil {
			return len(filecheck.Find(rule.Check, hit.Place.Path.Name, model.Show(hit.Effect.Content), true)) > 0
		}
		return rule.Assert == ""
	})
}

// exampleEvent reads an example as a file tool's call, as a prompt or a reply if the rule speaks of one,
// or as a command.
func exampleEvent(rule *policy.Rule, example policy.Example, dir string) (ev *event.Event) {
	switch {
	case example.Prompt != "":
		return CallOf(example, model.Bash, dir)
	case example.Tool != "":
		ev = CallOf(example, model.Bash, dir)
	case example.File != "":
		example.Tool = fileToolFor(rule)
		ev = CallOf(example, model.Bash, dir)
	case len(rule.Prompt)+len(rule.Reply) > 0:
		ev = &event.Event{Dir: dir, Prompt: example.Text, Reply: example.Text}
	case slices.Equal(rule.Tool, []string{"PowerShell"}):
		ev = event.ShellCall(model.PowerShell, dir, example.Text)
	default:
		ev = event.ShellCall(model.Bash, dir, example.Text)
	}
	ev.Kind = momentsOf(rule)[0]
	return ev
}

func fileToolFor(rule *policy.Rule) string {
	switch {
	case len(rule.Reads) > 0:
		return "Read"
	case len(rule.Deletes) > 0:
		return "Delete"
	case slices.Contains(rule.Tool, "Edit") && !slices.Contains(rule.Tool, "Write"):
		return "Edit"
	}
	return "Write"
}
