package client

import "github.com/shellgate/shellgate/internal/event"

func abilitiesOf(ev *event.Event) event.Abilities {
	return event.Abilities{
		NeedsMarker:      ev.Client == event.Codex,
		ReportsEndFolder: ev.Client == event.Claude,
		Context:          deliveryOf(ev.Client, ev.Kind),
		TakesApproval:    takesApproval(ev),
	}
}

// takesApproval holds only for Claude Code. Copilot would let an approval beat --deny-tool, and Codex
// its sandbox, and no event of theirs says when. The other clients ignore one.
func takesApproval(ev *event.Event) bool {
	leavesSandbox := ev.Kind == event.PermissionRequest && readArguments(ev.Input).isSet("dangerouslyDisableSandbox")
	return ev.Client == event.Claude && !leavesSandbox
}

// deliveryOf says what the adapters' answers do with context. A test holds the two together.
func deliveryOf(name event.Client, kind event.Kind) event.Delivery {
	if name == event.OpenCode || name == event.Omp {
		if kind == event.PreTool {
			return event.WithResult
		}
		return event.AtOnce
	}
	likeClaude := name == event.Claude || name == event.Codex
	var atOnce, withRefusal bool
	switch kind {
	case event.SessionStart, event.PostTool, event.ToolFailure:
		atOnce = true
	case event.Prompt:
		atOnce = name != event.Cursor
	case event.PreTool:
		atOnce, withRefusal = likeClaude || name == event.Copilot, true
	case event.SubagentStart:
		atOnce = likeClaude || name == event.Copilot
	case event.Setup:
		atOnce = likeClaude
	case event.Stop:
		withRefusal = true
	case event.SubagentStop:
		withRefusal = name != event.Gemini
	case event.PermissionRequest:
		withRefusal = likeClaude || name == event.Copilot
	case event.PreCompact, event.TaskCompleted, event.TeammateIdle:
		withRefusal = likeClaude
	case event.BeforeModel, event.AfterModel:
		withRefusal = name == event.Gemini
	default:
	}
	switch {
	case atOnce:
		return event.AtOnce
	case withRefusal:
		return event.WithRefusal
	default:
		return event.Undelivered
	}
}
