package hook

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/validate"
	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/permissions"
)

// Validate lists the faults of the files, and the examples in them that fail.
// A project's files are checked whole, as they would be once trusted.
func (g *Guard) Validate(sources []policy.Source) []policy.Problem {
	trusting := &Guard{Machine: g.Machine, Folders: g.Folders, Policy: allowlist.LoadTrusting(sources)}
	problems := validate.Whole(trusting.Policy, sources, g.Folders.Project, trusting.exampleSubject)
	if len(trusting.Policy.Problems) > 0 {
		return problems // Every example would ask.
	}
	for _, source := range sources {
		problems = append(problems, validate.Outcomes(source, g.Folders.Project, trusting.outcome)...)
	}
	return problems
}

func (g *Guard) exampleSubject(ev *event.Event) *selector.Subject {
	_ = client.Describe(ev) // An example may name a tool and leave out its arguments.
	return g.Subject(ev)
}

// outcome judges an example. It leaves out gates and what is at stake, which would make it hang on the day's work.
func (g *Guard) outcome(ev *event.Event) validate.Outcome {
	if local, isLocal := g.Machine.(*machine.Local); isLocal {
		local.NextEvent()
	}
	d := permissions.Decide(g.exampleSubject(ev), nil)
	outcome := validate.Outcome{Verdict: d.Verdict()}
	for _, f := range d.Findings {
		if !slices.Contains(outcome.Rules, f.Rule) {
			outcome.Rules = append(outcome.Rules, f.Rule)
		}
	}
	return outcome
}
