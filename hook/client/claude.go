package client

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/hook/internal/jsonline"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func claudeKind(name string) event.Kind {
	if kind := event.Kind(name); slices.Contains(event.Kinds(), kind) {
		return kind
	}
	return event.Unknown
}

func decodeClaude(ev *event.Event, e *envelope, getenv func(string) string) error {
	ev.Kind, ev.Project = claudeKind(e.Name), getenv("CLAUDE_PROJECT_DIR")
	if !ev.Kind.HasTool() {
		return nil
	}
	ev.Input = e.Input
	args := readArguments(e.Input)
	err := describeCall(ev, e.Tool, args, shellTool{background: args.isSet("run_in_background")})
	if ev.Kind.IsAfterTool() {
		ev.Result = claudeResult(ev, e)
	}
	return err
}

// claudeResult works without an exit code, which no event has. PostToolUse
// also fires for launches, timeouts, and exit 1 from grep, diff and test.
func claudeResult(ev *event.Event, e *envelope) event.Result {
	if ev.Kind == event.ToolFailure {
		result := event.Result{Status: event.Failed, Output: textOf(e.Error)}
		if e.Interrupt {
			result.Status = event.Unfinished
		} else if ev.Command != nil {
			first, output, _ := strings.Cut(result.Output, "\n")
			if strings.HasPrefix(first, "Exit code ") {
				result.Output = output
			} else {
				result.Status = event.Unproven // The command may not have started.
			}
		}
		return result
	}
	if ev.Command == nil {
		return event.Result{Status: event.Succeeded, Output: responseText(e.Response)}
	}
	response := readArguments(e.Response)
	result := event.Result{Output: joinText("\n", response.text("stdout"), response.text("stderr"))}
	switch {
	case inBackground(ev) || response.isSet("interrupted"),
		response.text("backgroundTaskId") != "" || response["timedOutAfterMs"] != nil:
		result.Status = event.Unfinished
	case response.text("returnCodeInterpretation") != "" || response.text("exitMeaning") != "":
		result.Status = event.Failed
	case response["stdout"] != nil:
		result.Status = event.Succeeded
	}
	return result
}

// claudeAnswer is also the shape that Codex and Gemini read.
type claudeAnswer struct {
	Decision, Reason, Notice string
	Specific                 *eventAnswer
}

type eventAnswer struct {
	Event, Permission, Reason, Context string
	Request                            *requestAnswer
}

type requestAnswer struct{ Behavior, Message string }

func (a claudeAnswer) line() []byte {
	line, _ := jsonline.Of(func(o *jsonline.Object) { // Strings always encode.
		o.Text("decision", a.Decision)
		o.Text("reason", a.Reason)
		o.Text("systemMessage", a.Notice)
		if a.Specific != nil {
			o.Nested("hookSpecificOutput", a.Specific.fill)
		}
	})
	return line
}

func (a *eventAnswer) fill(o *jsonline.Object) {
	jsonline.Value(o, "hookEventName", a.Event)
	o.Text("permissionDecision", a.Permission)
	o.Text("permissionDecisionReason", a.Reason)
	o.Text("additionalContext", a.Context)
	if a.Request != nil {
		o.Nested("decision", a.Request.fill)
	}
}

func (a *requestAnswer) fill(o *jsonline.Object) {
	o.Text("behavior", a.Behavior)
	o.Text("message", a.Message)
}

// answerRequest leaves an ask unanswered, as the client is about to ask.
func answerRequest(a event.Answer) *requestAnswer {
	switch a.Verdict {
	case model.Allow:
		return &requestAnswer{Behavior: "allow"}
	case model.Deny:
		return &requestAnswer{Behavior: "deny", Message: reasonAndContext(a)}
	default:
		return nil
	}
}

func answerClaude(ev event.Event, a event.Answer) claudeAnswer {
	out := claudeAnswer{Notice: a.Notice}
	var specific eventAnswer
	switch ev.Kind {
	case event.PreTool:
		specific.Context = a.Context
		if decides(a.Verdict) {
			specific.Permission, specific.Reason = a.Verdict.String(), a.Reason
		}
	case event.PermissionRequest:
		specific.Request = answerRequest(a)
	case event.Prompt, event.PostTool:
		specific.Context = a.Context
		if a.Verdict == model.Deny {
			out.Decision, out.Reason = "block", a.Reason
		}
	case event.Stop, event.SubagentStop, event.PreCompact, event.TaskCompleted, event.TeammateIdle:
		// Context of its own would force another turn.
		if a.Verdict == model.Deny {
			out.Decision, out.Reason = "block", reasonAndContext(a)
		}
	case event.SessionStart, event.SubagentStart, event.ToolFailure, event.Setup:
		specific.Context = feedback(a)
	default:
	}
	if specific != (eventAnswer{}) {
		specific.Event = string(ev.Kind)
		out.Specific = &specific
	}
	return out
}
