package rulebook

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/model"
)

// Trial is how one of the policy's rules fares on an event, key by key.
type Trial struct {
	Rule     model.RuleID         `json:"rule"`
	Mode     policy.Mode          `json:"mode"`
	Matched  bool                 `json:"matched"`
	Selector string               `json:"selector"` // its keys, on one line
	Keys     []selector.KeyResult `json:"keys"`
	Actions  []string             `json:"actions"`
}

// Try holds each rule of the policy's files against an event. It runs no validator.
func Try(subject *selector.Subject) []Trial {
	trials, p := []Trial{}, subject.Policy
	for i := range p.Rules {
		rule := &p.Rules[i]
		use := selector.UseOf(rule)
		trials = append(trials, Trial{
			Rule: rule.ID, Mode: p.ModeOf(rule.ID, rule.Origin.Layer, rule.Mode), Selector: keysOf(rule.Selector),
			Matched: len(subject.Match(&rule.Selector, use)) > 0, Keys: subject.Explain(&rule.Selector, use),
			Actions: actionsOf(rule),
		})
	}
	return trials
}
