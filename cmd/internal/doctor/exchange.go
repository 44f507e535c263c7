package doctor

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// This file speaks as each client does. It shares no code with the hook, so that it can find the hook's faults.

func shellEvent(client event.Client, dir, command string) string {
	var format string
	switch client {
	case event.Claude:
		format = `{"hook_event_name":"PreToolUse","session_id":"doctor","cwd":%s,` +
			`"tool_name":"Bash","tool_input":{"command":%s}}`
	case event.Codex:
		format = `{"hook_event_name":"PreToolUse","session_id":"doctor","turn_id":"1","cwd":%s,` +
			`"tool_name":"Bash","tool_input":{"command":%s}}`
	case event.Gemini:
		format = `{"hook_event_name":"BeforeTool","session_id":"doctor","cwd":%s,` +
			`"tool_name":"run_shell_command","tool_input":{"command":%s}}`
	case event.Copilot:
		format = `{"sessionId":"doctor","cwd":%s,"toolName":"bash","toolArgs":{"command":%s}}`
	case event.Cursor:
		format = `{"hook_event_name":"beforeShellExecution","conversation_id":"doctor","cwd":%s,"command":%s}`
	case event.OpenCode:
		format = `{"hook":"tool.execute.before","cwd":%s,` +
			`"input":{"tool":"bash","sessionID":"doctor"},"output":{"args":{"command":%s}}}`
	case event.Omp:
		format = `{"type":"tool_call","session_id":"doctor","cwd":%s,"toolName":"bash","input":{"command":%s}}`
	}
	quotedDir, _ := json.Marshal(dir)
	quotedCommand, _ := json.Marshal(command)
	return fmt.Sprintf(format, quotedDir, quotedCommand)
}

type answer struct {
	verdict model.Verdict
	reason  string
}

// readAnswer looks only where the client would.
func readAnswer(client event.Client, out []byte) (answer, error) {
	type permission struct {
		PermissionDecision       model.Verdict
		PermissionDecisionReason string
	}
	var a struct {
		permission
		HookSpecificOutput   permission
		Decision, Permission model.Verdict
		Reason               string
		AgentMessage         string `json:"agent_message"`
	}
	if len(bytes.TrimSpace(out)) > 0 && json.Unmarshal(out, &a) != nil {
		return answer{}, fmt.Errorf("its answer is not one JSON object: %.80q", out)
	}
	switch client {
	case event.Claude, event.Codex:
		return answer{a.HookSpecificOutput.PermissionDecision, a.HookSpecificOutput.PermissionDecisionReason}, nil
	case event.Copilot:
		return answer{a.PermissionDecision, a.PermissionDecisionReason}, nil
	case event.Cursor:
		return answer{a.Permission, a.AgentMessage}, nil
	default:
		return answer{a.Decision, a.Reason}, nil
	}
}
