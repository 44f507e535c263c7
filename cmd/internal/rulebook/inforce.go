// Package rulebook lists and explains the rules and gates in force, built-in ones too.
package rulebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// InForce lists the user's rules and gates, and then each built-in id once.
func InForce(p *policy.Policy) []policy.Rule {
	builtIn := slices.Concat(p.AnalysisRules(), p.PathRules())
	placed := p.Catalogue.Rules()
	slices.SortStableFunc(placed, func(a, b grammar.Placed) int {
		return cmp.Or(kinship(b)-kinship(a), cmp.Compare(programOf(a), programOf(b)))
	})
	for _, rule := range placed {
		builtIn = append(builtIn, policy.Rule{
			ID: rule.ID, Verdict: rule.Verdict, Reason: rule.Reason, Origin: policy.Origin{Layer: rule.Layer},
		})
	}
	slices.SortStableFunc(builtIn, func(a, b policy.Rule) int { return cmp.Compare(a.ID, b.ID) })
	sameID := func(a, b policy.Rule) bool { return a.ID == b.ID }
	return slices.Concat(p.Rules, gatesAsRules(p), slices.CompactFunc(builtIn, sameID))
}

func programOf(rule grammar.Placed) string {
	program, _, _ := strings.Cut(rule.Command, " ")
	return program
}

// kinship counts the words of a command that its rule's id holds, so that a shared id shows the reason of its namesake.
func kinship(rule grammar.Placed) (words int) {
	for word := range strings.FieldsSeq(rule.Command) {
		if slices.Contains(strings.FieldsFunc(string(rule.ID), unicode.IsPunct), word) {
			words++
		}
	}
	return words
}

func gatesAsRules(p *policy.Policy) (rules []policy.Rule) {
	for _, gate := range p.Gates {
		rules = append(rules, policy.Rule{
			ID: gate.ID, Verdict: cmp.Or(gate.Verdict, model.Deny), Mode: gate.Mode, Origin: gate.Origin,
			Reason: gate.Reason,
		})
	}
	return rules
}

// gateOf gives the gate that a rule of [InForce] stands for, or nil.
func gateOf(p *policy.Policy, rule *policy.Rule) *policy.Gate {
	for _, gate := range p.Gates {
		if gate.ID == rule.ID && gate.Origin == rule.Origin && rule.IsEmpty() {
			return gate
		}
	}
	return nil
}

// Unknown is the error for an id or a glob that fits nothing in force.
func Unknown(id string) error {
	return fmt.Errorf("no rule or gate has the id %q; `shellgate rules` lists them", id)
}
