package decision

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/filecheck"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// FindingOf says that a rule of the policy's files applies. It has no verdict until it fires,
// so a rule that only injects, is only logged, or whose validator passes changes nothing.
func FindingOf(rule *policy.Rule) Finding {
	return Finding{
		Rule: rule.ID, Mode: rule.Mode, Layer: rule.Origin.Layer, Reason: cmp.Or(rule.Reason, rule.Description),
		Source: rule, Governance: rule.Governance, Justification: rule.Justification,
	}
}

// Fire gives the finding its rule's verdict. An unsure one asks at most.
func (f *Finding) Fire(detail string) {
	if f.Source.Verdict == model.Allow {
		return
	}
	f.Verdict, f.Detail = f.Source.Outcome(), strings.TrimSpace(f.Detail+" "+detail)
	if f.Detail+f.Reason == "" {
		f.Reason = "The rule is in " + f.Source.Origin.Path + ". Find another way, or ask the user."
	}
	if f.Unsure {
		f.Verdict = min(f.Verdict, model.Ask)
	}
}

// Quote passes on why an expression failed. An untrusted one could show the model a secret that way.
func (f *Finding) Quote(failure error) {
	if !f.isUntrusted() {
		f.Output = failure.Error()
	}
}

func (f *Finding) isUntrusted() bool { return f.Source != nil && f.Source.Untrusted }

// maxListed is how many of a rule's violations a reason spells out.
const maxListed = 8

// Report fires the finding for the violations, if there are any. Their messages take the place of its reason.
func (f *Finding) Report(violations []filecheck.Violation) {
	if len(violations) == 0 {
		return
	}
	var lines []string
	for _, v := range violations[:min(len(violations), maxListed)] {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s: %s %s", Excerpt(v.Place()), v.Message, v.Suggestion)))
	}
	if more := len(violations) - maxListed; more > 0 {
		lines = append(lines, fmt.Sprintf("%d more: `shellgate lint` lists them.", more))
	}
	f.Fire("")
	f.Reason = strings.Join(lines, "\n")
}

// MayAsk reports whether the guard asks about the call, or would if a validator failed or a judge said yes.
func (d *Decision) MayAsk() bool {
	return slices.ContainsFunc(d.Findings, func(f Finding) bool {
		isUndecided := f.Source != nil && f.Source.AsksProgram()
		pending := isUndecided && (f.Unsure || f.Source.Verdict == model.Ask)
		return f.Mode == policy.Enforce && (f.Verdict == model.Ask || pending)
	})
}
