package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// explainUnused explains a built-in gate or starter rule that no policy has taken, so that it can be read first.
func explainUnused(id model.RuleID) []Explanation {
	text := fmt.Sprintf("gates.use = %s\nstarter.use = '*'\njudge.use = '*'\n", listOf(allowlist.BuiltInGates()))
	takingAll := allowlist.Load([]policy.Source{{Origin: policy.Origin{Layer: policy.User}, Text: text, Trusted: true}})
	table := "gates"
	if prefix, _, isRule := strings.Cut(string(id), "."); isRule {
		table = prefix
	}
	explanations := explainAmong(takingAll, slices.Concat(takingAll.Rules, gatesAsRules(takingAll)), id)
	for i := range explanations {
		e := &explanations[i]
		e.Mode, e.Layer, e.UseIn = policy.Off, policy.BuiltIn.String(), table
	}
	return explanations
}
