package judge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/permissions/decision"
)

// AllJudged is the name under which all judged rules share one count of corrections.
const AllJudged = "the judge"

// deliver fires the findings, as far as their modes and the budget of corrections go.
func (r *review) deliver(found []*decision.Finding) {
	kind := KindOf(r.Event.Kind)
	isCorrection := func(f *decision.Finding) bool {
		comesAfterwards := kind == Result || kind == Reply
		return f.Mode == policy.Warn || f.Mode == policy.Enforce && comesAfterwards
	}
	spent := slices.ContainsFunc(found, isCorrection) && !r.part.Memory.Corrections().Spend(AllJudged, 1)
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
		text := fmt.Sprintf("shellgate [%s] %s. `shellgate why %[1]s` shows the evidence.", f.Rule, notice)
		r.tellOnce(string(f.Rule)+" "+f.Judgement.Evidence, text)
	}
}

// refuses reports whether a finding will keep a prompt from the model.
func refuses(f *decision.Finding) bool {
	return f.Mode == policy.Enforce && f.Source.Outcome().Stops()
}
