package validate

import (
	"maps"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// Whole lists all the problems of a policy that was loaded from the sources.
// Examples are tried in the project, on the subject that analyse makes of them.
func Whole(
	p *policy.Policy, sources []policy.Source, project string, analyse func(*event.Event) *selector.Subject,
) []policy.Problem {
	problems, blank := slices.Clone(p.Problems), analyse(&event.Event{Dir: project})
	for _, source := range sources {
		var found flaws
		for i := range p.Rules {
			rule := &p.Rules[i]
			if rule.Origin.Path != source.Path {
				continue
			}
			for _, fault := range slices.Concat(Futilities(rule), contradictions(rule, blank)) {
				found.ofRule(rule, "%s", fault)
			}
			found.slips(slices.Concat(rule.Command, rule.Branch))
			found.examples(rule, trial{rule.Scope.From(project), analyse})
		}
		file, _ := File(source)
		if source.Layer == policy.Project && file.Undo != file.Undo.InProject() {
			found.add("undo", `all projects share the undo store, so here only max_size = "0" counts`)
		}
		for i := range file.OwnGates {
			found.triggers(file.OwnGates[i].ID, &file.OwnGates[i])
		}
		for _, id := range slices.Sorted(maps.Keys(file.Gates.Settings)) {
			found.triggers(id, file.Gates.Settings[id])
		}
		problems = append(problems, found.locate(source)...)
	}
	return problems
}

// triggers holds what a gate blocks to the standard of a rule that denies it.
func (f *flaws) triggers(id model.RuleID, gate *policy.Gate) {
	var faults []string
	for _, trigger := range gate.Triggers() {
		faults = append(faults, brokenWhens(&trigger.Selector)...)
	}
	for _, trigger := range gate.Block {
		if gate.Verdict != model.Pass {
			faults = append(faults, eventFaults(&policy.Rule{Selector: trigger.Selector, Verdict: model.Deny})...)
		}
	}
	for _, fault := range faults {
		f.add(string(id), "the gate %q %s", id, fault)
	}
}

// StrayIDs points out what [modes] and `overrides` name in vain.
// It is no fault, as another project may have such a rule.
func StrayIDs(source policy.Source, known []policy.Rule) []policy.Problem {
	file, _ := policy.Decode(source)
	patterns := slices.Sorted(maps.Keys(file.Modes))
	for _, rule := range file.Rules {
		patterns = append(patterns, rule.Overrides...)
	}
	var found flaws
	for _, pattern := range patterns {
		if !slices.ContainsFunc(known, func(rule policy.Rule) bool { return grammar.Fits(pattern, string(rule.ID)) }) {
			found.add(pattern, "no rule or gate has the id %q here; `shellgate rules` lists them", pattern)
		}
	}
	return found.locate(source)
}
