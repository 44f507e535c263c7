package client

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// cursorEvent is what Cursor adds to Claude's event.
type cursorEvent struct {
	Conversation string          `json:"conversation_id"`
	Roots        []string        `json:"workspace_roots"`
	ToolOutput   json.RawMessage `json:"tool_output"`
	ShellOutput  string          `json:"output"`
	AgentType    string          `json:"subagent_type"`
	Error        string          `json:"error_message"`
}

func cursorKind(name string) event.Kind {
	switch name {
	case "preToolUse", "beforeShellExecution", "beforeReadFile", "beforeMCPExecution":
		return event.PreTool
	case "postToolUse", "afterShellExecution", "afterFileEdit", "afterMCPExecution":
		return event.PostTool
	case "postToolUseFailure":
		return event.ToolFailure
	case "beforeSubmitPrompt":
		return event.Prompt
	case "sessionStart", "sessionEnd", "subagentStart", "subagentStop", "preCompact", "stop":
		return event.Kind(strings.ToUpper(name[:1]) + name[1:])
	default:
		return event.Unknown
	}
}

func decodeCursor(ev *event.Event, e *envelope) error {
	var c cursorEvent
	err := unmarshalEvent(ev.Raw, &c)
	ev.Kind, ev.Session = cmp.Or(cursorKind(e.Name), claudeKind(e.Name)), cmp.Or(c.Conversation, e.Session)
	ev.AgentType = c.AgentType
	if len(c.Roots) > 0 {
		ev.Project, ev.Folders = cursorRoots(c.Roots, ev.Dir)
		ev.Dir = cmp.Or(ev.Dir, ev.Project)
	}
	if !ev.Kind.HasTool() {
		return err
	}
	// The events for one tool have its arguments at the top level.
	tool, input := e.Tool, json.RawMessage(ev.Raw)
	switch e.Name {
	case "beforeShellExecution", "afterShellExecution":
		tool = "Shell"
	case "beforeReadFile":
		tool = "Read"
	case "afterFileEdit":
		tool = "Edit"
	case "beforeMCPExecution", "afterMCPExecution":
		tool, input = "MCP:"+tool, e.Input
	default:
		input = e.Input
	}
	ev.Input = input
	args := readArguments(input)
	shell := shellTool{dirKey: "cwd", background: args.isSet("is_background"), windowsLanguage: model.PowerShell}
	if args.text("cwd") == "" {
		shell.dirKey = "working_directory" // Its documentation has this name.
	}
	err = cmp.Or(err, describeCall(ev, tool, args, shell))
	if ev.Kind.IsAfterTool() {
		ev.Result = cursorResult(ev, &c)
	}
	return err
}

// cursorRoots takes the workspace folder that holds dir, or else the first, for the project.
func cursorRoots(roots []string, dir string) (project string, others []string) {
	for i, root := range roots {
		if len(root) > 2 && root[0] == '/' && root[2] == ':' {
			roots[i] = root[1:] // On Windows they are written /c:/work.
		}
	}
	at := max(0, slices.IndexFunc(roots, func(root string) bool { return isWithin(root, dir) }))
	project = roots[at]
	return project, slices.Delete(roots, at, at+1)
}

func cursorResult(ev *event.Event, c *cursorEvent) event.Result {
	output := readArguments(c.ToolOutput)
	streams := joinText("\n", output.text("stdout"), output.text("stderr"))
	result := event.Result{Output: cmp.Or(c.Error, c.ShellOutput, streams, output.text("output"))}
	exit, err := strconv.Atoi(string(output["exitCode"]))
	switch {
	case inBackground(ev):
		result.Status = event.Unfinished
	case ev.Command == nil && ev.Kind == event.ToolFailure:
		result.Status = event.Failed
	case ev.Command == nil:
		result.Status = event.Succeeded
	case err == nil:
		result.Status = statusOf(exit)
	}
	return result
}

type cursorAnswer struct {
	Permission   string `json:"permission,omitempty"`
	Continue     *bool  `json:"continue,omitempty"`
	UserMessage  string `json:"user_message,omitempty"`
	AgentMessage string `json:"agent_message,omitempty"`
	Context      string `json:"additional_context,omitempty"`
	Followup     string `json:"followup_message,omitempty"`
}

func answerCursor(ev event.Event, a event.Answer) cursorAnswer {
	var out cursorAnswer
	switch ev.Kind {
	case event.PreTool:
		if a.Verdict == model.Ask && ev.Name != "beforeShellExecution" && ev.Name != "beforeMCPExecution" {
			a.Verdict = model.Deny // The other events accept an ask and run the call.
		}
		if decides(a.Verdict) {
			out.Permission = a.Verdict.String()
		}
		if a.Verdict.Stops() {
			out.UserMessage, out.AgentMessage = joinText("\n", a.Reason, a.Notice), reasonAndContext(a)
		}
	case event.Prompt:
		if a.Verdict == model.Deny {
			out.Continue, out.UserMessage = new(false), a.Reason
		}
	case event.Stop, event.SubagentStop:
		if a.Verdict == model.Deny {
			out.Followup = reasonAndContext(a)
		}
	case event.SessionStart, event.PostTool, event.ToolFailure:
		out.Context = feedback(a)
	default:
	}
	return out
}
