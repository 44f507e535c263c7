// Package manage is what a person does to the guard, from the command line and from the page alike.
// It prints nothing.
package manage

import (
	"strings"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/validate"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/gates"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Faults is the error of a policy that must be mended first.
type Faults []policy.Problem

func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, problem := range f {
		lines[i] = problem.String()
	}
	return strings.Join(lines, "\n")
}

// Untrusted says what follows for a project's file that is not trusted.
func Untrusted(file string) string {
	return file + " is not trusted, so it only tightens. Run `shellgate trust` to apply all of it."
}

// Status tells what is switched off for a conversation, in sentences, and how its gates stand.
func Status(g *hook.Guard, conversation string) (switches []string, standings []decision.Standing) {
	g.Join(conversation)
	ev := &event.Event{Dir: g.Folders.Project, Session: conversation}
	return g.Switches(), gates.Status(g.Subject(ev), g.Memory(ev))
}

// Notes loads a sound policy, and gives a function that lists what is odd in one of its files, though no fault.
func Notes(g *hook.Guard, sources []policy.Source) func(policy.Source) []policy.Problem {
	whole := &hook.Guard{Machine: g.Machine, Folders: g.Folders, Policy: allowlist.LoadTrusting(sources)}
	known, blank := rulebook.InForce(whole.Policy), whole.Subject(&event.Event{Dir: g.Folders.Project})
	return func(source policy.Source) []policy.Problem {
		return append(validate.StrayIDs(source, known), validate.Overlaps(source, whole.Policy, blank)...)
	}
}
