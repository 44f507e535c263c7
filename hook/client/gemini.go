package client

import (
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func geminiKind(name string) event.Kind {
	switch name {
	case "BeforeTool":
		return event.PreTool
	case "AfterTool":
		return event.PostTool
	case "BeforeAgent":
		return event.Prompt
	case "AfterAgent":
		return event.Stop
	case "PreCompress":
		return event.PreCompact
	default:
		return claudeKind(name)
	}
}

func decodeGemini(ev *event.Event, e *envelope, getenv func(string) string) error {
	ev.Kind, ev.Project, ev.Reply = geminiKind(e.Name), getenv("GEMINI_PROJECT_DIR"), e.GeminiReply
	if ev.Kind != event.Prompt {
		ev.Prompt = "" // The end of a turn repeats it.
	}
	if !ev.Kind.HasTool() {
		return nil
	}
	ev.Input = e.Input
	args := readArguments(e.Input)
	shell := shellTool{dirKey: "dir_path", background: args.isSet("is_background"), windowsLanguage: model.PowerShell}
	err := describeCall(ev, e.Tool, args, shell)
	if ev.Kind == event.PostTool {
		ev.Result = geminiResult(ev, readArguments(e.Response))
	}
	return err
}

// geminiResult reads the report that Gemini writes for the model. Its own lines
// come after the output, so the output can't forge a success.
func geminiResult(ev *event.Event, response arguments) event.Result {
	report := response.text("llmContent")
	failed := len(readArguments(response["error"])) > 0
	switch {
	case inBackground(ev):
		return event.Result{Status: event.Unfinished, Output: report}
	case ev.Command == nil && failed:
		return event.Result{Status: event.Failed, Output: report}
	case ev.Command == nil:
		return event.Result{Status: event.Succeeded, Output: report}
	}
	report = strings.TrimSuffix(strings.TrimPrefix(report, "<untrusted_context>\n"), "\n</untrusted_context>")
	body, finished := strings.CutPrefix(report, "Output: ")
	body, last := cutLastLine(body)
	if !finished || !strings.HasPrefix(last, "Process Group PGID: ") {
		return event.Result{Output: report}
	}
	output, last := cutLastLine(body)
	switch label, _, _ := strings.Cut(last, ": "); {
	case label == "Exit Code":
		return event.Result{Status: event.Failed, Output: output}
	case label == "Signal":
		return event.Result{Status: event.Unfinished, Output: output}
	case label == "Background PIDs" || failed:
		return event.Result{Output: body}
	default:
		return event.Result{Status: event.Succeeded, Output: body}
	}
}

// cutLastLine splits off the last line, if there is more than one.
func cutLastLine(text string) (before, last string) {
	if i := strings.LastIndexByte(text, '\n'); i >= 0 {
		return text[:i], text[i+1:]
	}
	return text, ""
}

func answerGemini(ev event.Event, a event.Answer) claudeAnswer {
	out := claudeAnswer{Notice: a.Notice}
	context := ""
	switch ev.Kind {
	case event.PreTool:
		if decides(a.Verdict) {
			out.Decision, out.Reason = a.Verdict.String(), reasonAndContext(a)
		}
		if a.Verdict == model.Ask {
			out.Notice = joinText("\n", a.Reason, a.Notice) // The dialog shows this, not the reason.
		}
	case event.Prompt, event.Stop, event.BeforeModel, event.AfterModel:
		if a.Verdict == model.Deny {
			out.Decision, out.Reason = "deny", reasonAndContext(a)
		} else if ev.Kind == event.Prompt {
			context = a.Context
		}
	case event.SessionStart, event.PostTool, event.ToolFailure:
		context = feedback(a) // A deny after a tool would hide its output.
	default:
	}
	if context != "" {
		out.Specific = &eventAnswer{Event: ev.Name, Context: context}
	}
	return out
}
