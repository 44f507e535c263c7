package action

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/expression"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/hook/judge"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// Faults lists why a rule can't do what it says. Each completes "the rule …".
// They cost too much to find for every event, and such a rule does no harm.
func Faults(rule *policy.Rule) (faults []string) {
	add := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	if rule.Outcome() == model.NoVerdict && !rule.Injects() && len(rule.Overrides) == 0 && rule.Mode != policy.Audit && rule.Mode != policy.Off {
		add(`has no action: give it a verdict, something to inject, a validator or a check, or mode = "audit" to log it`)
	}
	if err := expression.Check(rule.Assert); rule.Assert != "" && err != nil {
		add("has a broken `assert`: %v", err)
	}
	if !rule.IsJudged() && (rule.Threshold != nil || rule.Evidence != nil) {
		add("has `threshold` or `evidence`, but no `judge` with a question")
	}
	faults = append(faults, BrokenWhens(&rule.Selector)...)
	if rule.Verdict == model.Allow && len(rule.Command) == 0 && isForShells(&rule.Selector) {
		add("approves nothing, as a shell line is approved only command by command: give it a `command`")
	}
	if len(rule.Run) == 1 && strings.Contains(rule.Run[0], " ") && !strings.Contains(strings.Fields(rule.Run[0] + " .")[0], "/") {
		add("has a command line in `run`, which no shell reads: write a list of words, or use `script`")
	}
	kinds := selector.Events(&rule.Selector, event.PreTool)
	for _, kind := range kinds {
		if v := rule.Outcome(); v != model.NoVerdict && !heeds(kind, v) && !onlyReports(rule, kind) {
			add("can't %s on %s, where no client takes that verdict", v, kind)
		}
		if rule.Injects() && !reachesModel(kind, rule.Outcome()) {
			add("can't inject on %s, where nothing reaches the model", kind)
		}
		if rule.IsJudged() && judge.KindOf(kind) == "" {
			add("can't be judged on %s, which has no prompt, tool call or reply", kind)
		}
		if rule.Check != nil && kind != event.PreTool && !kind.IsAfterTool() {
			add("can't check files on %s: use PreToolUse or PostToolUse", kind)
		}
	}
	for _, key := range keysWithoutData(&rule.Selector, kinds) {
		add("never matches, as %v has nothing for `%s` to look at", kinds, key)
	}
	if c := rule.Check; c != nil {
		after := slices.ContainsFunc(kinds, event.Kind.IsAfterTool)
		switch {
		case c.IsEmpty():
			add("has a check with nothing to check")
		case c.Fix && !c.IsFixable():
			add("has `fix`, but `forbid` and `require` have no fix")
		case !after && (c.Fix || len(c.Formatters()) > 0):
			add("can't fix or format a file before it is written: add PostToolUse to `event`")
		}
	}
	return faults
}

// BrokenWhens lists the expressions of a selector that don't compile.
func BrokenWhens(sel *policy.Selector) (faults []string) {
	for _, source := range sel.When {
		if err := expression.Check(source); err != nil {
			faults = append(faults, fmt.Sprintf("has a broken `when`: %v", err))
		}
	}
	for i := range sel.Unless {
		faults = append(faults, BrokenWhens(&sel.Unless[i])...)
	}
	return faults
}

func isForShells(sel *policy.Selector) bool {
	return len(sel.Raw) > 0 || len(sel.Tool) > 0 && !slices.ContainsFunc(sel.Tool, func(tool string) bool { return tool != "Bash" && tool != "PowerShell" })
}

// onlyReports reports whether a validator has a use where nothing can be refused: a program has its own effects, and a failure may reach the model.
func onlyReports(rule *policy.Rule, kind event.Kind) bool {
	return rule.Verdict == model.NoVerdict && (rule.RunsValidator() || rule.Assert != "" && reachesModel(kind, model.NoVerdict))
}

// heeds reports whether some client acts on a verdict at that moment.
func heeds(kind event.Kind, v model.Verdict) bool {
	switch kind {
	case event.PreTool, event.PermissionRequest:
		return true
	case event.Prompt, event.PostTool, event.ToolFailure, event.Stop, event.SubagentStop, event.PreCompact, event.BeforeModel, event.AfterModel:
		return v == model.Deny
	default:
		return false
	}
}

func reachesModel(kind event.Kind, v model.Verdict) bool {
	switch kind {
	case event.SessionEnd, event.Notification, event.ToolSelection:
		return false
	case event.Stop, event.SubagentStop, event.BeforeModel, event.AfterModel:
		return v == model.Deny
	default:
		return true
	}
}

// keysWithoutData names the keys that speak of something that none of the events has.
func keysWithoutData(sel *policy.Selector, kinds []event.Kind) (keys []string) {
	among := func(wanted ...event.Kind) bool {
		return slices.ContainsFunc(kinds, func(kind event.Kind) bool { return slices.Contains(wanted, kind) })
	}
	hasTool := among(event.PreTool, event.PermissionRequest, event.PostTool, event.ToolFailure)
	for _, key := range selector.Keys(sel) {
		switch key {
		case "event", "branch", "env", "when", "unless":
		case "prompt":
			if !among(event.Prompt) {
				keys = append(keys, key)
			}
		case "reply":
			if !among(event.Stop, event.SubagentStop) {
				keys = append(keys, key)
			}
		default:
			if !hasTool {
				keys = append(keys, key)
			}
		}
	}
	return keys
}
