package validate

import (
	"fmt"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// eventFaults lists what a rule can't do at the moments that it is for.
func eventFaults(rule *policy.Rule) (faults []string) {
	add := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	kinds := momentsOf(rule)
	for _, kind := range kinds {
		if v := rule.Outcome(); v != model.NoVerdict && !heeds(kind, v) && !onlyReports(rule, kind) {
			add("can't %s on %s, where no client takes that verdict", v, kind)
		}
		if rule.Injects() && !reachesModel(kind, rule.Outcome()) {
			add("can't inject on %s, where nothing reaches the model", kind)
		}
		hasEvidence := kind.HasTool() || kind == event.Prompt || kind.EndsTurn()
		if rule.IsJudged() && !hasEvidence {
			add("can't be judged on %s, which has no prompt, tool call or reply", kind)
		}
		if rule.Check != nil && kind != event.PreTool && !kind.IsAfterTool() {
			add("can't check files on %s: use PreToolUse or PostToolUse", kind)
		}
	}
	for _, key := range selector.Keys(&rule.Selector) {
		if !slices.ContainsFunc(kinds, func(kind event.Kind) bool { return hasDataFor(kind, key) }) {
			add("never matches, as %v has nothing for `%s` to look at", kinds, key)
		}
	}
	return faults
}

// hasDataFor reports whether an event has what a selector's key speaks of.
func hasDataFor(kind event.Kind, key string) bool {
	switch key {
	case "event", "branch", "env", "permission_mode", "agent_type", "when", "unless":
		return true
	case "prompt":
		return kind == event.Prompt
	case "reply":
		return kind.EndsTurn()
	default:
		return kind.HasTool()
	}
}

// onlyReports reports whether a validator has a use where nothing can be refused:
// a program has its own effects, and a failure may reach the model.
func onlyReports(rule *policy.Rule, kind event.Kind) bool {
	tellsModel := rule.Assert != "" && reachesModel(kind, model.NoVerdict)
	return rule.Verdict == model.NoVerdict && (rule.RunsValidator() || tellsModel)
}

// heeds reports whether some client acts on a verdict at that moment.
func heeds(kind event.Kind, v model.Verdict) bool {
	switch kind {
	case event.PreTool, event.PermissionRequest:
		return true
	case event.Prompt, event.PostTool, event.ToolFailure, event.Stop, event.SubagentStop,
		event.TaskCompleted, event.TeammateIdle, event.PreCompact, event.BeforeModel, event.AfterModel:
		return v == model.Deny
	default:
		return false
	}
}

func reachesModel(kind event.Kind, v model.Verdict) bool {
	switch kind {
	case event.SessionEnd, event.Notification, event.ToolSelection:
		return false
	case event.Stop, event.SubagentStop, event.TaskCompleted, event.TeammateIdle, event.BeforeModel, event.AfterModel:
		return v == model.Deny
	default:
		return true
	}
}

func momentsOf(rule *policy.Rule) []event.Kind { return selector.Events(&rule.Selector, event.PreTool) }
