package evaluate

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/state"
)

// hashOf covers what decides a case's outcome, and so leaves out the rule's mode, verdict and reason.
// Saved reports hold it, so the text below it must keep its spelling. A key that is not set is left out,
// so one that a later release adds spoils no report.
func hashOf(rule *policy.Rule) string {
	var text spelling
	text.lists(&rule.Selector, "")
	threshold := strconv.FormatFloat(rule.Cutoff(), 'g', -1, 64)
	if !strings.ContainsAny(threshold, ".e") {
		threshold += ".0"
	}
	fmt.Fprintf(&text, "judge = %s\nthreshold = %s\n", policy.Quote(rule.Question), threshold)
	if rule.Evidence != nil {
		text.list("evidence", *rule.Evidence)
	}
	text.tables(&rule.Selector, "", "")
	return state.Name(text.String())
}

// spelling is a selector as indented TOML.
type spelling struct{ strings.Builder }

func (s *spelling) list(key string, list policy.List) {
	var quoted []string
	for _, item := range list {
		quoted = append(quoted, policy.Quote(item))
	}
	fmt.Fprintf(s, "%s = [%s]\n", key, strings.Join(quoted, ", "))
}

func (s *spelling) lists(selector *policy.Selector, indent string) {
	for field, value := range reflect.ValueOf(*selector).Fields() {
		if list, _ := reflect.TypeAssert[policy.List](value); list != nil {
			s.list(indent+field.Tag.Get("toml"), list)
		}
	}
}

func (s *spelling) tables(selector *policy.Selector, indent, above string) {
	for i := range selector.Unless {
		fmt.Fprintf(s, "\n%s[[%sunless]]\n", indent, above)
		s.lists(&selector.Unless[i], indent+"  ")
		s.tables(&selector.Unless[i], indent+"  ", above+"unless.")
	}
	if selector.Fields == nil {
		return
	}
	if above == "" {
		s.WriteString("\n")
	}
	fmt.Fprintf(s, "%s[%sfields]\n", indent, above)
	for _, name := range slices.Sorted(maps.Keys(selector.Fields)) {
		fmt.Fprintf(s, "%s  %s = %q\n", indent, policy.Key{name}, selector.Fields[name])
	}
}
