package audit

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
)

// Justified is the event of the line that `justify` writes.
const Justified event.Kind = "Justification"

// Justification is the record of why work goes on despite an advisory rule.
func Justification(project string, rule *policy.Rule, mode policy.Mode, reason, approver string) Record {
	r, v := newRecord(Justified), &view{}
	r.Project = clip(project, maxText)
	r.Rules = []Rule{{
		ID: rule.ID, Mode: mode, Layer: rule.Origin.Layer.String(), Governance: rule.Governance,
		Justification: v.text(reason), ApprovedBy: v.text(approver),
	}}
	return r
}
