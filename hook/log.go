package hook

import (
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// log writes the decision down. No failure in it, not even a panic, may change the answer.
func (c *call) log(told model.Verdict) {
	defer func() { _ = recover() }()
	decided := audit.Decided{
		Event: c.event, Policy: c.Policy, Findings: c.decision.Findings, Verdict: told,
		Project: c.Folders.Project, Took: time.Since(c.opened), Fingerprint: c.fingerprint, Grant: c.grant,
		Snapshot: string(c.snapshot),
	}
	if c.subject != nil {
		decided.Script, decided.Targets = c.subject.Script, c.subject.Targets()
	}
	_ = audit.In(c.Folders.State).Append(audit.Describe(decided))
}

// logPanic records the answer to an event whose handling broke down.
func (g *Guard) logPanic(ev *event.Event, told model.Verdict) {
	if g == nil {
		return
	}
	c := g.begin(ev)
	c.decision.Findings = []decision.Finding{
		{Rule: ruleUnreadable, Verdict: told, Mode: policy.Enforce, Reason: "An internal error."},
	}
	c.log(told)
}
