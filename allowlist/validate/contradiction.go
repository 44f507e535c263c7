package validate

import (
	"fmt"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/grammar"
)

// contradictions lists the ways in which a rule's keys rule each other out. Each completes "the rule …".
func contradictions(rule *policy.Rule, s *selector.Subject) (faults []string) {
	for i := range rule.Unless {
		if s.Includes(&rule.Unless[i], &rule.Selector) {
			faults = append(faults, "can never fire, as its `unless` takes out all that it chooses")
		}
	}
	for _, key := range selector.Keys(&rule.Selector) {
		lacksKey := func(tool string) bool { return grammar.FitsList(keysLackedBy(tool), key) }
		hasKey := func(tool string) bool { return !lacksKey(tool) }
		if len(rule.Tool) > 0 && !slices.ContainsFunc(rule.Tool, hasKey) {
			fault := fmt.Sprintf("can never fire, as the tools %v have nothing for `%s`", rule.Tool, key)
			faults = append(faults, fault)
		}
	}
	return faults
}

// keysLackedBy lists the selector's keys that no call of a client's own tool can meet.
func keysLackedBy(tool string) string {
	switch tool {
	case "Read", "Grep":
		return "command runs raw writes deletes"
	case "Write", "Edit", "MultiEdit", "NotebookEdit":
		return "command runs raw reads"
	case "WebFetch":
		return "command runs raw reads writes deletes"
	default:
		return ""
	}
}
