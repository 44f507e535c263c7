package validate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/expression"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// Futilities lists why a rule can't do what it says. Each completes "the rule …".
func Futilities(rule *policy.Rule) (faults []string) {
	acts := rule.Outcome() != model.NoVerdict || rule.Injects() || len(rule.Overrides) > 0
	if !acts && rule.Mode != policy.Audit && rule.Mode != policy.Off {
		faults = append(faults,
			`has no action: give it a verdict, something to inject, a validator or a check, `+
				`or mode = "audit" to log it`)
	}
	if err := expression.Check(rule.Assert); rule.Assert != "" && err != nil {
		faults = append(faults, fmt.Sprintf("has a broken `assert`: %v", err))
	}
	if !rule.IsJudged() && (rule.Threshold != nil || rule.Evidence != nil) {
		faults = append(faults, "has `threshold` or `evidence`, but no `judge` with a question")
	}
	faults = append(faults, brokenWhens(&rule.Selector)...)
	if rule.Verdict == model.Allow && !rule.NamesCommands() && isForShells(&rule.Selector) {
		faults = append(faults,
			"approves nothing, as a shell line is approved only command by command: give it a `command`")
	}
	if len(rule.Run) == 1 && isCommandLine(rule.Run[0]) {
		faults = append(faults,
			"has a command line in `run`, which no shell reads: write a list of words, or use `script`")
	}
	return slices.Concat(faults, eventFaults(rule), checkFaults(rule))
}

// isCommandLine tells "npm test" from a path with a space in it.
func isCommandLine(word string) bool {
	first, _, hasMore := strings.Cut(strings.TrimSpace(word), " ")
	return hasMore && !strings.Contains(first, "/")
}

func checkFaults(rule *policy.Rule) []string {
	c := rule.Check
	switch {
	case c == nil:
	case c.IsEmpty():
		return []string{"has a check with nothing to check"}
	case c.Fix && !c.IsFixable():
		return []string{"has `fix`, but `forbid` and `require` have no fix"}
	case c.Rewrites() && !slices.ContainsFunc(momentsOf(rule), event.Kind.IsAfterTool):
		return []string{"can't fix or format a file before it is written: add PostToolUse to `event`"}
	}
	return nil
}

// brokenWhens lists the expressions of a selector that don't compile.
func brokenWhens(sel *policy.Selector) (faults []string) {
	for _, source := range sel.When {
		if err := expression.Check(source); err != nil {
			faults = append(faults, fmt.Sprintf("has a broken `when`: %v", err))
		}
	}
	for i := range sel.Unless {
		faults = append(faults, brokenWhens(&sel.Unless[i])...)
	}
	return faults
}

func isForShells(sel *policy.Selector) bool {
	isOtherTool := func(tool string) bool { return tool != "Bash" && tool != "PowerShell" }
	namesOnlyShells := len(sel.Tool) > 0 && !slices.ContainsFunc(sel.Tool, isOtherTool)
	return len(sel.Raw) > 0 || namesOnlyShells
}
