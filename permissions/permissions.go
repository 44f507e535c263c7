// Package permissions goes from a tool call's commands and effects, and the
// policy, to one decision with its findings. It does no I/O of its own.
package permissions

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// judge holds the work on one event.
type judge struct {
	*selector.Subject
	decision.Decision

	lifted  map[*model.Command]string // why a command needs no proof
	vouched map[*model.Command]bool   // an allow entry spells out what makes it distrusted
	flagged map[*model.Command]bool   // a built-in rule spoke of it, so it is not read-only

	stakes      Stakes                  // nil where a rule counts whatever is at stake
	toldUnsaved map[*model.Command]bool // a finding says that something of it can't be saved

	objected map[*model.Command]bool // it has a finding of a built-in rule; filled when first needed
	held     map[*model.Command]bool // whether a command that a task holds is approved
	gitHooks map[string][]string     // by checkout, the folders that its hooks were moved to
}

func newJudge(s *selector.Subject) *judge {
	return &judge{
		Subject: s, lifted: map[*model.Command]string{}, vouched: map[*model.Command]bool{},
		flagged: map[*model.Command]bool{}, held: map[*model.Command]bool{}, gitHooks: map[string][]string{},
	}
}

// Decide applies the built-in rules, the lists and the user's rules to an event.
// With no stakes, a rule that guards work applies whether or not there is any.
func Decide(s *selector.Subject, stakes Stakes) *decision.Decision {
	j := newJudge(s)
	j.stakes, j.toldUnsaved = stakes, map[*model.Command]bool{}
	if s.Event.Kind == event.PreTool {
		j.builtIn()
		j.guardCommits()
		j.unsaved()
		j.allowList()
	}
	j.userRules()
	j.brokenPolicy()
	AskAboutGap(s, &j.Decision)
	allowsRequest := s.Event.Kind == event.PermissionRequest && len(j.lifted) > 0
	if s.Event.Kind == event.PreTool || allowsRequest {
		j.prove()
	}
	return &j.Decision
}

// brokenPolicy makes sure that a file which can't be read, or is not trusted, is never just skipped.
func (j *judge) brokenPolicy() {
	if j.Event.Kind == event.SessionStart {
		for _, name := range j.Policy.Untrusted {
			const advice = " is not trusted, so it only tightens. Read it, then run `shellgate trust`."
			j.Notices = append(j.Notices, "shellgate: "+decision.Excerpt(name)+advice)
		}
	}
	for _, problem := range j.Policy.Problems {
		switch j.Event.Kind {
		case event.PreTool:
			j.Add(j.Policy, decision.Finding{
				Rule: ruleInvalidPolicy, Verdict: model.Ask, Layer: problem.Layer, Detail: problem.String() + ".",
				Reason: "Until the policy is mended, every call asks. `shellgate validate` lists its faults.",
			})
		case event.SessionStart:
			j.Notices = append(j.Notices, "shellgate: "+problem.String())
		default:
		}
	}
}

const ruleInvalidPolicy model.RuleID = "policy.invalid"

// prove sets the verdict that holds when no finding stops the call.
func (j *judge) prove() {
	if j.Policy.IsSkipped(policy.Everything) {
		return
	}
	calls := j.Script.Commands
	isUnderstood := len(calls) > 0 && calls[0].IsProven()
	if j.Event.Command == nil && !isUnderstood {
		if len(calls) > 0 && (j.lifted[calls[0]] != "" || j.approvesFileTool(calls[0])) {
			j.Base = model.Allow
		}
		return
	}
	j.Base = model.Allow
	if len(j.Script.Commands) == 0 {
		j.Base = model.Pass
	}
	j.Parts = make([]decision.Part, 0, len(j.Script.Commands))
	for _, cmd := range j.Script.Commands {
		part := j.part(cmd)
		if part.Verdict != model.Allow && j.redirects(cmd) {
			part.Verdict, part.Why = model.Allow, "it redirects an approved command"
		}
		j.Parts = append(j.Parts, part)
		// What is found in a project's file only tightens.
		if !cmd.Origin.OnlyTightens() {
			j.Base = max(j.Base, part.Verdict)
		}
	}
}

// liftOf says why a command, or one that starts it, needs no proof.
func (j *judge) liftOf(cmd *model.Command) string {
	for ; cmd != nil; cmd = cmd.Parent {
		if why := j.lifted[cmd]; why != "" {
			return why
		}
	}
	return ""
}

// doubt says why a command is not approved, or "".
func (j *judge) doubt(cmd *model.Command) string {
	lifted := j.liftOf(cmd) != ""
	switch {
	case cmd.IsSuspect() && !j.vouched[cmd]:
		return cmd.Doubt.Why
	case !cmd.IsProven() && !lifted:
		return cmd.Doubt.Why
	case j.flagged[cmd] && !lifted:
		return "a rule speaks of it"
	}
	for _, effect := range cmd.Effects {
		isPlainOperand := !effect.Redirect && !effect.Path.Unresolved()
		isCovered := lifted && (isPlainOperand || j.holdsThrough(effect))
		if why := j.doubtOf(effect); why != "" && !isCovered {
			return why
		}
	}
	return j.showsOutside(cmd)
}
