package judge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/permissions/decision"
)

// maxCorrections is how often judged rules, all together, may correct the agent for one prompt of the user's.
// A judge can be wrong, and would then keep an agent rewriting for ever.
const maxCorrections = 2

// deliver fires the findings, as far as their modes and the budget of corrections go.
func (r *review) deliver(found []*decision.Finding) {
	kind := KindOf(r.Event.Kind)
	isCorrection := func(f *decision.Finding) bool {
		return f.Mode == policy.Warn || f.Mode == policy.Enforce && (kind == Result || kind == Reply)
	}
	spent := slices.ContainsFunc(found, isCorrection) && !r.spendCorrection()
	for _, f := range found {
		f.Fire(fmt.Sprintf("A judge says yes, with probability %.2f.", slices.Min(f.Judgement.Probabilities)))
		f.Reason = cmp.Or(f.Reason, "The question was: "+f.Source.Question)
		notice := ""
		switch {
		case f.Mode == policy.Audit:
			notice = "would have fired, but is in audit mode"
		case spent && isCorrection(f):
			f.Mode, notice = policy.Audit, "objects, but the agent has had its corrections for this prompt"
		default:
			continue
		}
		r.tellOnce(string(f.Rule)+" "+f.Judgement.Evidence, fmt.Sprintf("shellgate [%s] %s. `shellgate why %[1]s` shows the evidence.", f.Rule, notice))
	}
}

// spendCorrection fails too where the count can't be stored, as nothing would then end the corrections.
func (r *review) spendCorrection() bool {
	left := false
	stored := r.conversation.update(func(m *memory) {
		if left = m.Corrections < maxCorrections; left {
			m.Corrections++
		}
	})
	return left && stored
}

// refuses reports whether a finding will keep a prompt from the model.
func refuses(f *decision.Finding) bool {
	return f.Mode == policy.Enforce && f.Source.Outcome().Stops()
}
