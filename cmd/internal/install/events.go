package install

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook/client/hookfile"
	"github.com/shellgate/shellgate/internal/event"
)

// Events lists the client's names for the events that Install registers.
func (t Target) Events() []string {
	names := cheapEvents(t.Client)
	for _, kind := range CostlyEvents(t.Client) {
		if slices.Contains(t.Used, kind) {
			names = append(names, string(kind))
		}
	}
	return names
}

// CostlyEvents lists those that carry the whole conversation, or that the client awaits for each streamed chunk.
func CostlyEvents(client event.Client) []event.Kind {
	if client != event.Gemini {
		return nil
	}
	return []event.Kind{event.BeforeModel, event.AfterModel, event.ToolSelection}
}

// UsedEvents lists the events that a policy's rules and gates name.
func UsedEvents(p *policy.Policy) (used []event.Kind) {
	var names []string
	for i := range p.Rules {
		names = append(names, p.Rules[i].Event...)
	}
	for _, gate := range p.Gates {
		for _, trigger := range gate.Triggers() {
			names = append(names, trigger.Event...)
		}
	}
	for _, name := range names {
		used = append(used, event.Kind(name))
	}
	return used
}

// cheapEvents come at most once for each call or turn. The first is the one before a shell command.
func cheapEvents(client event.Client) []string {
	switch client {
	case event.Claude:
		return []string{
			"PreToolUse", "PostToolUse", "PostToolUseFailure", "PermissionRequest", "UserPromptSubmit",
			"Stop", "SessionStart",
			"SessionEnd", "PreCompact", "PostCompact", "SubagentStart", "SubagentStop", "TaskCompleted", "TeammateIdle",
			"Notification", "Setup",
		}
	case event.Codex:
		return hookfile.CodexEvents()
	case event.Gemini:
		return []string{
			"BeforeTool", "AfterTool", "BeforeAgent", "AfterAgent", "SessionStart", "SessionEnd",
			"PreCompress", "Notification",
		}
	case event.Copilot:
		return []string{
			"preToolUse", "postToolUse", "postToolUseFailure", "permissionRequest", "userPromptSubmitted", "agentStop",
			"sessionStart", "sessionEnd", "preCompact", "subagentStart", "subagentStop", "notification",
		}
	case event.Cursor:
		return []string{
			"beforeShellExecution", "preToolUse", "postToolUse", "postToolUseFailure", "beforeSubmitPrompt", "stop",
			"sessionStart", "sessionEnd", "preCompact", "subagentStop",
		}
	case event.OpenCode:
		return []string{"tool.execute.before"} // The plugin is one piece, so one event stands for all.
	default:
		return []string{"tool_call"}
	}
}

// Matcher is the choice of tools that Install writes for an event. Empty is all of them.
func Matcher(client event.Client, name string) string {
	if client == event.Cursor && name == "preToolUse" {
		// Shell has an event of its own, and a call must be judged only once.
		return "Read|Write|Edit|StrReplace|Delete|Grep|Glob|Task|Fetch|WebFetch|WebSearch|MCP"
	}
	return ""
}
