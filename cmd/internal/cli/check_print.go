package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/target"
	"github.com/shellgate/shellgate/permissions/decision"
)

// printTree shows each part below the command that starts it, with its verdict and why.
func printTree(d *decision.Decision) {
	account := d.Account()
	fmt.Println(paint(account.Verdict, account.Verdict.String()))
	for _, branch := range d.Tree() {
		source := branch.Source
		if branch.Depth > 0 {
			source = strings.Repeat("  ", branch.Depth-1) + "└ " + source
		}
		fmt.Printf("  %s %-44s  %s\n", label(branch.Verdict), source, paint(model.NoVerdict, branch.Why))
	}
	if len(d.Saves) > 0 {
		fmt.Printf("\nSaved first, for `shellgate undo`: %s\n", someOf(d.Saves))
	}
	if account.Verdict.Stops() {
		fmt.Println("\n" + account.Reason)
	}
}

func printTargets(subject *selector.Subject) {
	var told []targetReport
	for _, cmd := range subject.Script.Commands {
		for _, t := range targetsOf(subject, cmd) {
			if slices.Contains(told, t) {
				continue
			}
			if told = append(told, t); len(told) == 1 {
				fmt.Println()
			}
			line := fmt.Sprintf("Target: %s %s, from %s", t.Kind, t.Name, t.Source)
			if t.Standing != target.Ordinary {
				line += " (" + string(t.Standing) + ")"
			}
			fmt.Println(policy.Printable(line))
		}
	}
}

func (r eventReport) printRules() {
	fmt.Printf("\nRules on %s (no program is run here):\n", decision.Excerpt(string(r.Event)))
	for _, rule := range r.Rules {
		outcome := "does not match"
		if rule.Matched {
			outcome = "matches: " + strings.Join(rule.Actions, ", ")
			isOfRule := func(f findingReport) bool { return f.Rule == rule.Rule }
			if rule.Mode != policy.Off && !slices.ContainsFunc(r.Findings, isOfRule) {
				outcome = "matches, but is overridden"
			}
		}
		fmt.Printf("  %s (%s) %s\n", rule.Rule, rule.Mode, outcome)
		for _, key := range rule.Keys {
			fmt.Printf("    %-8s %s\n", key.Key, strings.TrimSpace(string(key.Outcome)+" "+key.Fault))
		}
	}
}
