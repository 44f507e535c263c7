package rulebook

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// Entry describes one rule or gate.
type Entry struct {
	ID            model.RuleID       `json:"id"`
	IsGate        bool               `json:"gate,omitempty"`
	Verdict       model.Verdict      `json:"verdict,omitempty"`
	Actions       []string           `json:"actions"`
	Mode          policy.Mode        `json:"mode"`
	Priority      int                `json:"priority"`
	Layer         string             `json:"layer"`
	File          string             `json:"file,omitempty"`
	Description   string             `json:"description,omitempty"`
	Reason        string             `json:"reason,omitempty"`
	Overrides     []string           `json:"overrides,omitempty"`
	Justification string             `json:"justification,omitempty"`
	Governance    *policy.Governance `json:"governance,omitempty"`
}

// Entries describes all that are in force.
func Entries(p *policy.Policy) (entries []Entry) {
	for _, rule := range InForce(p) {
		entries = append(entries, entryOf(p, &rule))
	}
	return entries
}

func entryOf(p *policy.Policy, rule *policy.Rule) Entry {
	return Entry{
		ID: rule.ID, IsGate: gateOf(p, rule) != nil, Verdict: rule.Outcome(), Actions: actionsOf(rule),
		Mode: p.ModeOf(rule.ID, rule.Origin.Layer, rule.Mode), Priority: rule.Rank(),
		Layer: rule.Origin.Layer.String(), File: rule.Origin.Path,
		Description: rule.Description, Reason: rule.Reason, Overrides: rule.Overrides,
		Justification: rule.Justification, Governance: rule.Governance,
	}
}

// actionsOf names what a rule does where it matches.
func actionsOf(rule *policy.Rule) (actions []string) {
	add := func(does bool, name string) {
		if does {
			actions = append(actions, name)
		}
	}
	add(rule.Verdict != model.NoVerdict && !rule.IsConditional(), rule.Verdict.String())
	add(rule.Assert != "" || rule.RunsValidator(), "validate")
	add(rule.IsJudged(), "judge")
	add(rule.Check != nil, "check")
	add(rule.Check != nil && rule.Check.Fix, "fix")
	add(rule.Injects(), "inject")
	add(len(rule.Overrides) > 0, "override")
	add(len(actions) == 0, "log")
	return actions
}
