package rulebook

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// Explanation is an entry with what sets it off.
type Explanation struct {
	Entry
	Applies []string `json:"applies"`          // each way in which it can apply, in the policy's or catalogue's terms
	UseIn   string   `json:"use_in,omitempty"` // the table whose `use` would take it, if it is not in use
}

// Explain gives every rule and gate with one of the ids, as several layers may have one.
func Explain(p *policy.Policy, ids ...model.RuleID) (explanations []Explanation) {
	if len(ids) == 0 {
		return nil
	}
	rules := InForce(p)
	for _, id := range ids {
		found := explainAmong(p, rules, id)
		if len(found) == 0 {
			found = explainUnused(id)
		}
		explanations = append(explanations, found...)
	}
	return explanations
}

func explainAmong(p *policy.Policy, rules []policy.Rule, id model.RuleID) (explanations []Explanation) {
	for _, rule := range rules {
		if rule.ID == id {
			explanations = append(explanations, Explanation{Entry: entryOf(p, &rule), Applies: applies(p, &rule)})
		}
	}
	return explanations
}

func applies(p *policy.Policy, rule *policy.Rule) []string {
	if gate := gateOf(p, rule); gate != nil {
		return triggersOf(gate)
	}
	ways := []string{}
	if rule.Origin.Layer != policy.BuiltIn {
		return append(ways, cmp.Or(keysOf(rule.Selector), "every tool call"))
	}
	for _, onPaths := range p.PathRules() {
		if onPaths.ID == rule.ID {
			ways = append(ways, keysOf(onPaths.Selector))
		}
	}
	for _, placed := range p.Catalogue.Rules() {
		if placed.ID == rule.ID {
			ways = append(ways, strings.Join(append([]string{placed.Command}, placed.Args...), " "))
		}
	}
	if slices.ContainsFunc(p.AnalysisRules(), func(other policy.Rule) bool { return other.ID == rule.ID }) {
		ways = append(ways, "where the guard itself finds it, whatever the program")
	}
	return slices.Compact(ways)
}

func triggersOf(gate *policy.Gate) (ways []string) {
	add := func(role string, triggers policy.Triggers) {
		for _, trigger := range triggers {
			ways = append(ways, role+": "+keysOf(trigger.Selector))
		}
	}
	add("arm", gate.Arm)
	add("disarm", gate.Disarm)
	add("record", gate.Record)
	add("reset", gate.Reset)
	add("block", gate.Block)
	return ways
}

// keysOf writes the keys that a selector gives on one line.
func keysOf(selector policy.Selector) string {
	var keys []string
	for field, value := range reflect.ValueOf(selector).Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if list, isList := reflect.TypeAssert[policy.List](value); isList && len(list) > 0 {
			keys = append(keys, key+" = "+listOf(list))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(selector.Fields)) {
		keys = append(keys, fmt.Sprintf("fields.%q = %q", name, selector.Fields[name]))
	}
	for _, exception := range selector.Unless {
		keys = append(keys, "unless { "+keysOf(exception)+" }")
	}
	return strings.Join(keys, ", ")
}

// listOf writes a list as a policy would.
func listOf[T ~string](items []T) string {
	var quoted []string
	for _, item := range items {
		quoted = append(quoted, strconv.Quote(string(item)))
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
