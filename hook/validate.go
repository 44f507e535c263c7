package hook

import (
	"fmt"
	"slices"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook/action"
	"github.com/shellgate/shellgate/internal/model"
)

// Validate lists the faults of the files, and the examples in them that fail.
// A project's files are checked whole, as they would be once trusted.
func (g *Guard) Validate(sources []policy.Source) []policy.Problem {
	sources = slices.Clone(sources)
	for i := range sources {
		sources[i].Trusted = true
	}
	trusting := &Guard{Machine: g.Machine, Folders: g.Folders, Policy: allowlist.Load(sources)}
	problems := trusting.Policy.Problems
	for i := range trusting.Policy.Rules {
		rule := &trusting.Policy.Rules[i]
		source := sources[slices.IndexFunc(sources, func(s policy.Source) bool { return s.Path == rule.Origin.Path })]
		for _, fault := range action.Faults(rule) {
			problems = append(problems, source.LocateRule(rule.ID, fault))
		}
		for _, example := range rule.Examples.Match {
			if !trusting.chooses(rule, example) {
				problems = append(problems, source.Locate(example.String(), fmt.Sprintf("the rule %q does not match its example %q", rule.ID, example)))
			}
		}
		for _, example := range rule.Examples.Skip {
			if trusting.chooses(rule, example) {
				problems = append(problems, source.Locate(example.String(), fmt.Sprintf("the rule %q matches %q, which it should skip", rule.ID, example)))
			}
		}
	}
	for _, gate := range slices.Concat(trusting.Policy.Gates.Own, trusting.Policy.Gates.Settings) {
		source := sources[slices.IndexFunc(sources, func(s policy.Source) bool { return s.Path == gate.Origin.Path })]
		for _, fault := range gateFaults(&gate) {
			problems = append(problems, source.Locate(string(gate.ID), fmt.Sprintf("the gate %q %s", gate.ID, fault)))
		}
	}
	return problems
}

// gateFaults holds what a gate blocks to the standard of a rule that denies it.
func gateFaults(gate *policy.Gate) (faults []string) {
	others := slices.Concat(gate.Arm, gate.Disarm, gate.Record, gate.Reset)
	for _, trigger := range gate.Block {
		if gate.Verdict == model.Pass {
			others = append(others, trigger)
		} else {
			faults = append(faults, action.Faults(&policy.Rule{Selector: trigger.Selector, Verdict: model.Deny})...)
		}
	}
	for _, trigger := range others {
		faults = append(faults, action.BrokenWhens(&trigger.Selector)...)
	}
	return faults
}
