// Package permissions goes from a tool call's commands and effects, and the
// policy, to one decision with its findings. It does no I/O of its own.
//
// A decision has two halves. *Findings* can stop a call: those of the built-in rules, and of the user's. Allow entries
// and overrides take some of them out again. The *base* is the verdict if none stops it: allow if each command is
// proven to only read, is *lifted* by an allow entry or rule, or is work of an approved class, and otherwise pass.
//
// A function that says why something is not approved gives "" if it is. The words end up in the decision's tree.
package permissions

import (
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// decider holds the work on one event.
type decider struct {
	*selector.Subject
	decision.Decision

	lifted  map[*model.Command]string // why a command needs no proof
	vouched map[*model.Command]bool   // an allow entry spells out what makes it distrusted
	flagged map[*model.Command]bool   // a built-in rule spoke of it, so it is not read-only

	stakes      Stakes                  // nil where a rule counts whatever is at stake
	toldUnsaved map[*model.Command]bool // a finding says that something of it can't be saved

	ruled    model.Class             // approved by the rule that is being tried
	objected map[*model.Command]bool // it has a finding of a built-in rule; filled when first needed
	held     map[*model.Command]bool // whether a command that a task holds is approved
	gitHooks map[string][]string     // by checkout, the folders that its hooks were moved to
}

func newDecider(s *selector.Subject) *decider {
	return &decider{
		Subject: s, lifted: map[*model.Command]string{}, vouched: map[*model.Command]bool{},
		flagged: map[*model.Command]bool{}, held: map[*model.Command]bool{}, gitHooks: map[string][]string{},
	}
}

// Decide applies the built-in rules, the lists and the user's rules to an event.
// With no stakes, a rule that guards work applies whether or not there is any.
func Decide(s *selector.Subject, stakes Stakes) *decision.Decision {
	d := newDecider(s)
	d.stakes, d.toldUnsaved = stakes, map[*model.Command]bool{}
	if s.Event.Kind == event.PreTool {
		d.builtIn()
		d.guardCommits()
		d.unsaved()
		d.allowList()
	}
	d.userRules()
	d.brokenPolicy()
	AskAboutGap(s, &d.Decision)
	allowsRequest := s.Event.Kind == event.PermissionRequest && len(d.lifted) > 0
	if s.Event.Kind == event.PreTool || allowsRequest {
		d.prove()
	}
	return &d.Decision
}

// brokenPolicy makes sure that a file which can't be read, or is not trusted, is never just skipped.
func (d *decider) brokenPolicy() {
	if d.Event.Kind == event.SessionStart {
		for _, name := range d.Policy.Untrusted {
			const advice = " is not trusted, so it only tightens. Read it, then run `shellgate trust`."
			d.Notices = append(d.Notices, "shellgate: "+decision.Excerpt(name)+advice)
		}
	}
	for _, problem := range d.Policy.Problems {
		switch d.Event.Kind {
		case event.PreTool:
			f := analysisFinding(d.Policy, ruleInvalidPolicy)
			f.Layer, f.Detail = problem.Layer, problem.String()+"."
			d.Add(d.Policy, f)
		case event.SessionStart:
			d.Notices = append(d.Notices, "shellgate: "+problem.String())
		default:
		}
	}
}

const ruleInvalidPolicy model.RuleID = "policy.invalid"
