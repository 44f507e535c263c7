package hook

import (
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/grant"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

const grantHint = "\nThe user can let this exact command through once by running `shellgate grant`."

// conclude is the last stage: it honours a grant, answers, and logs. The script is nil for an event that was not analysed.
func (g *Guard) conclude(ev *event.Event, script *model.Script, d *decision.Decision) event.Answer {
	a := d.Answer(g.Policy, ev.Unattended)
	decided := audit.Decided{Event: ev, Script: script}
	var used *grant.Grant
	if rules := g.grantable(d); a.Verdict.Stops() && ev.Kind == event.PreTool && ev.Command != nil && script != nil && len(rules) > 0 {
		decided.Fingerprint, used = grant.In(g.Folders.State).Present(ev, rules, time.Now())
	}
	if used != nil {
		decided.Grant = used.Refusal
		decided.Granted = slices.DeleteFunc(slices.Clone(d.Findings), func(f decision.Finding) bool { return !stops(f) })
		d.Findings = slices.DeleteFunc(d.Findings, stops)
		a = d.Answer(g.Policy, ev.Unattended)
	} else if decided.Fingerprint != "" && a.Verdict == model.Deny {
		a.Reason += grantHint
	}
	decided.Findings, decided.Verdict = d.Findings, a.Verdict
	g.log(decided)
	return a
}

func stops(f decision.Finding) bool { return f.Mode == policy.Enforce && f.Verdict.Stops() }

// grantable lists the rules that stop a call, or none if any of them is beyond a grant.
func (g *Guard) grantable(d *decision.Decision) (rules []model.RuleID) {
	for _, f := range d.Findings {
		switch {
		case !stops(f) || slices.Contains(rules, f.Rule) && f.Layer != policy.Managed:
		case g.Policy.IsPinned(f.Rule, f.Layer) || f.Rule == grant.RuleSwitch:
			return nil
		default:
			rules = append(rules, f.Rule)
		}
	}
	return rules
}

// log writes a decision down. No failure in it, not even a panic, may change the answer.
func (g *Guard) log(decided audit.Decided) {
	defer func() { _ = recover() }()
	decided.Policy, decided.Project, decided.Took = g.Policy, g.Folders.Project, time.Since(g.opened)
	_ = audit.In(g.Folders.State).Append(audit.Describe(decided))
}

// logPanic records the answer to an event whose handling broke down.
func (g *Guard) logPanic(ev *event.Event, v model.Verdict) {
	if g != nil {
		failure := decision.Finding{Rule: ruleUnreadable, Verdict: v, Mode: policy.Enforce, Reason: "An internal error."}
		g.log(audit.Decided{Event: ev, Findings: []decision.Finding{failure}, Verdict: v})
	}
}
