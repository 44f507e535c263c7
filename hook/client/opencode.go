package client

import (
	"cmp"
	"encoding/json"
	"path"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// openCodeEvent is the two arguments of a plugin's callback, and what our
// plugin knows besides.
type openCodeEvent struct {
	Name    string `json:"hook"`
	Dir     string `json:"cwd"`
	Project string `json:"project"`
	Input   struct {
		Session string          `json:"sessionID"`
		CallID  string          `json:"callID"`
		Tool    string          `json:"tool"`
		Args    json.RawMessage `json:"args"`
	} `json:"input"`
	Output struct {
		Args     json.RawMessage `json:"args"`
		Text     string          `json:"output"`
		Metadata json.RawMessage `json:"metadata"`
		Parts    textParts       `json:"parts"`
	} `json:"output"`
}

func (e *openCodeEvent) name() string {
	switch {
	case e.Name != "":
		return e.Name
	case e.Input.Args != nil:
		return "tool.execute.after"
	case e.Input.Tool != "":
		return "tool.execute.before"
	case e.Output.Parts != nil:
		return "chat.message"
	default:
		return ""
	}
}

func decodeOpenCode(ev *event.Event, getenv func(string) string) error {
	var e openCodeEvent
	err := unmarshalEvent(ev.Raw, &e)
	ev.Name, ev.Session, ev.CallID, ev.Dir, ev.Project = e.name(), e.Input.Session, e.Input.CallID, e.Dir, e.Project
	switch ev.Name {
	case "session.created":
		ev.Kind, ev.Source = event.SessionStart, "startup"
	case "session.compacted":
		ev.Kind, ev.Source = event.SessionStart, "compact"
	case "chat.message":
		ev.Kind, ev.Prompt = event.Prompt, e.Output.Parts.text()
	case "tool.execute.before":
		ev.Kind, ev.Input = event.PreTool, e.Output.Args
	case "tool.execute.after":
		ev.Kind, ev.Input = event.PostTool, e.Input.Args
	}
	if !ev.Kind.HasTool() {
		return err
	}
	shell := shellTool{dirKey: "workdir", windowsLanguage: openCodeWindowsLanguage(getenv("SHELL"))}
	err = cmp.Or(err, describeCall(ev, e.Input.Tool, readArguments(ev.Input), shell))
	if ev.Kind == event.PostTool {
		ev.Result = event.Result{Status: openCodeStatus(ev, readArguments(e.Output.Metadata)), Output: e.Output.Text}
	}
	return err
}

// openCodeWindowsLanguage is PowerShell, whatever the tool is called, unless SHELL names another shell.
func openCodeWindowsLanguage(shell string) model.Shell {
	switch name := strings.ToLower(path.Base(strings.ReplaceAll(shell, `\`, "/"))); strings.TrimSuffix(name, ".exe") {
	case "bash", "sh", "zsh":
		return model.Bash
	case "cmd":
		return model.Cmd
	default:
		return model.PowerShell
	}
}

func openCodeStatus(ev *event.Event, metadata arguments) event.Status {
	if ev.Command == nil {
		return event.Succeeded // A tool that fails throws, and no callback follows.
	}
	exit, err := strconv.Atoi(string(metadata["exit"]))
	if err != nil {
		return event.Unfinished
	}
	return statusOf(exit)
}
