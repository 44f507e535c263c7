package validate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

func (f *flaws) rules(rules []policy.Rule) {
	seen := make(map[model.RuleID]bool, len(rules))
	for i := range rules {
		rule := &rules[i]
		header := func(o policy.Outline) int { return o.LineOfRule(i) }
		if rule.ID == "" {
			*f = append(*f, flaw{header, `a rule needs an id, such as id = "no-push-to-main"`})
		} else if seen[rule.ID] {
			*f = append(*f, flaw{header, fmt.Sprintf("two rules have the id %q", rule.ID)})
		}
		seen[rule.ID] = true
		f.rule(rule)
	}
}

func (f *flaws) rule(rule *policy.Rule) {
	if rank := rule.Rank(); rank < 0 || rank > policy.MaxPriority {
		f.add(string(rule.ID), "the priority of %q is not between 0 and %d", rule.ID, policy.MaxPriority)
	}
	if slices.ContainsFunc(rule.Unless, func(unless policy.Selector) bool { return unless.IsEmpty() }) {
		f.ofRule(rule, "has an empty `unless`, which takes out every call")
	}
	f.selector(&rule.Selector)
	f.actions(rule)
	f.judging(rule)
}

func (f *flaws) actions(rule *policy.Rule) {
	if rule.Verdict == model.Allow && rule.IsConditional() && !rule.IsJudged() {
		f.ofRule(rule, "can't allow, as its verdict is for a validator or check that fails; choose with `when` instead")
	}
	if rule.MaxOutput < 0 {
		f.add("max_output", "max_output is a number of bytes above 0")
	}
	if rule.Check != nil {
		f.expressions(slices.Concat(rule.Check.Forbid, rule.Check.Require))
	}
}

func (f *flaws) judging(rule *policy.Rule) {
	if rule.IsJudged() && strings.TrimSpace(rule.Question) == "" {
		f.ofRule(rule, "has a blank `judge`: write a yes-or-no question")
	}
	if rule.IsJudged() && rule.Loosens() {
		f.ofRule(rule, "is judged, so it can only tighten: it can neither allow nor override")
	}
	if cutoff := rule.Cutoff(); !(cutoff > 0 && cutoff <= 1) {
		f.add("threshold", "threshold is a probability above 0 and at most 1, such as 0.8")
	}
	if rule.Evidence == nil {
		return
	}
	for _, name := range *rule.Evidence {
		if b := policy.Background(name); b != policy.Request && b != policy.Runs {
			f.add(name, "%q is no evidence: use %s or %s", name, policy.Request, policy.Runs)
		}
	}
}
