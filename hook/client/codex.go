package client

import (
	"os"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func decodeCodex(ev *event.Event, e *envelope) error {
	ev.Kind = claudeKind(e.Name)
	// The event's cwd is the call's workdir, which the model chooses. The hook starts in the conversation's folder.
	ev.Project, _ = os.Getwd() // With none, the call's folder has to do.
	if !ev.Kind.HasTool() {
		return nil
	}
	ev.Input = e.Input
	err := describeCall(ev, e.Tool, readArguments(e.Input), shellTool{windowsLanguage: model.PowerShell})
	ev.Result.Output = responseText(e.Response)
	if ev.Command != nil {
		// The response is the bare output, so the status stays unproven whatever it says.
		ev.Files = patchedByShell(ev.Command.Text)
	} else if e.Tool == "apply_patch" && strings.HasPrefix(ev.Result.Output, "Exit code: 0\n") {
		ev.Result.Status = event.Succeeded
	}
	return err
}

// answerCodex narrows Claude's answer. Before a tool Codex knows only deny, and
// takes any other decision for a failed hook, which lets the call run.
func answerCodex(ev event.Event, a event.Answer) claudeAnswer {
	if ev.Kind == event.PreTool && a.Verdict.Stops() {
		a.Verdict = model.Deny
	}
	return answerClaude(ev, a)
}
