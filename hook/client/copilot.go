package client

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// copilotEvent has both of Copilot's spellings: its own, and the Claude-like
// one that it uses for hooks registered under Claude's event names.
type copilotEvent struct {
	Name         string          `json:"hookName"`
	Session      string          `json:"sessionId"`
	Dir          string          `json:"cwd"`
	Tool         string          `json:"toolName"`
	Args         json.RawMessage `json:"toolArgs"`
	RequestArgs  json.RawMessage `json:"toolInput"`
	Result       json.RawMessage `json:"toolResult"`
	Error        json.RawMessage `json:"error"`
	Prompt       *string         `json:"prompt"`
	Source       string          `json:"source"`
	Agent        string          `json:"agentName"`
	StopReason   present         `json:"stopReason"`
	EndReason    present         `json:"reason"`
	Trigger      present         `json:"trigger"`
	ClaudeName   string          `json:"hook_event_name"`
	ClaudeID     string          `json:"session_id"`
	ClaudeTool   string          `json:"tool_name"`
	ClaudeArgs   json.RawMessage `json:"tool_input"`
	ClaudeResult json.RawMessage `json:"tool_result"`
}

// identify goes by the fields, as most of Copilot's own events carry no name.
func (e *copilotEvent) identify() (string, event.Kind) {
	switch {
	case e.ClaudeName != "":
		return e.ClaudeName, claudeKind(e.ClaudeName)
	case e.Name != "":
		return e.Name, claudeKind(strings.ToUpper(e.Name[:1]) + e.Name[1:])
	case e.Tool != "" && e.Result != nil:
		return "postToolUse", event.PostTool
	case e.Tool != "" && e.Error != nil:
		return "postToolUseFailure", event.ToolFailure
	case e.Tool != "" || e.Args != nil:
		return "preToolUse", event.PreTool
	case e.Agent != "" && bool(e.StopReason):
		return "subagentStop", event.SubagentStop
	case e.Agent != "":
		return "subagentStart", event.SubagentStart
	case bool(e.StopReason):
		return "agentStop", event.Stop
	case e.Prompt != nil:
		return "userPromptSubmitted", event.Prompt
	case e.Source != "":
		return "sessionStart", event.SessionStart
	case bool(e.EndReason):
		return "sessionEnd", event.SessionEnd
	case bool(e.Trigger):
		return "preCompact", event.PreCompact
	case e.Error != nil:
		return "errorOccurred", event.Unknown
	default:
		return "", event.Unknown
	}
}

func decodeCopilot(ev *event.Event, getenv func(string) string) error {
	var e copilotEvent
	err := unmarshalEvent(ev.Raw, &e)
	ev.Name, ev.Kind = e.identify()
	ev.Session, ev.Dir, ev.Project = cmp.Or(e.Session, e.ClaudeID), e.Dir, getenv("COPILOT_PROJECT_DIR")
	ev.AgentType = e.Agent
	if ev.Source = e.Source; e.Source == "new" {
		ev.Source = "startup"
	}
	if e.Prompt != nil {
		ev.Prompt = *e.Prompt
	}
	if !ev.Kind.HasTool() {
		return err
	}
	ev.Input = firstGiven(e.Args, e.RequestArgs, e.ClaudeArgs)
	args := readArguments(ev.Input)
	tool := cmp.Or(e.Tool, e.ClaudeTool)
	switch {
	case tool == "str_replace_editor":
		if tool = args.text("command"); tool != "view" && tool != "create" {
			tool = "edit"
		}
	case tool == "Edit" && args["input"] != nil && args["path"] == nil:
		tool = "apply_patch" // Under Claude's names the two can't be told apart by name.
	}
	shell := shellTool{background: args.text("mode") == "async" || args.isSet("detach")}
	err = cmp.Or(err, describeCall(ev, tool, args, shell))
	switch ev.Kind {
	case event.ToolFailure:
		ev.Result.Output = textOf(e.Error)
		if ev.Command == nil {
			ev.Result.Status = event.Failed
		}
	case event.PostTool:
		ev.Result = copilotResult(ev, readArguments(firstGiven(e.Result, e.ClaudeResult)))
	default:
	}
	return err
}

func firstGiven(values ...json.RawMessage) json.RawMessage {
	for _, value := range values {
		if value != nil {
			return value
		}
	}
	return nil
}

// copilotResult takes a command's status from the note that ends its output,
// since Copilot calls every command that ran a success.
func copilotResult(ev *event.Event, response arguments) event.Result {
	result := event.Result{Output: cmp.Or(response.text("textResultForLlm"), response.text("text_result_for_llm"))}
	if ev.Command == nil {
		if cmp.Or(response.text("resultType"), response.text("result_type")) == "success" {
			result.Status = event.Succeeded
		}
		return result
	}
	note := max(strings.LastIndexByte(result.Output, '<'), 0)
	_, code, _ := strings.Cut(result.Output[note:], " with exit code ")
	code, closed := strings.CutSuffix(code, ">")
	if exit, err := strconv.Atoi(code); closed && err == nil {
		return event.Result{Status: statusOf(exit), Output: result.Output[:note]}
	}
	if inBackground(ev) {
		result.Status = event.Unfinished
	}
	return result
}

type copilotAnswer struct {
	Permission       string `json:"permissionDecision,omitempty"`
	PermissionReason string `json:"permissionDecisionReason,omitempty"`
	Behavior         string `json:"behavior,omitempty"`
	Message          string `json:"message,omitempty"`
	Decision         string `json:"decision,omitempty"`
	Reason           string `json:"reason,omitempty"`
	Context          string `json:"additionalContext,omitempty"`
}

func answerCopilot(ev event.Event, a event.Answer) copilotAnswer {
	var out copilotAnswer
	switch ev.Kind {
	case event.PreTool:
		out.Context = a.Context
		if decides(a.Verdict) {
			out.Permission, out.PermissionReason = a.Verdict.String(), a.Reason
		}
	case event.PermissionRequest:
		if request := answerRequest(a); request != nil {
			out.Behavior, out.Message = request.Behavior, request.Message
		}
	case event.Stop, event.SubagentStop:
		if a.Verdict == model.Deny {
			out.Decision, out.Reason = "block", reasonAndContext(a)
		}
	case event.SessionStart, event.Prompt, event.PostTool, event.ToolFailure, event.SubagentStart:
		out.Context = feedback(a)
	default:
	}
	return out
}
