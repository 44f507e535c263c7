package event

import (
	"encoding/json"

	"github.com/shellgate/shellgate/internal/model"
)

// ToolCall is the event of any other tool that is about to run with these arguments.
func ToolCall(dir, tool string, input json.RawMessage) *Event { return claudeCall(dir, tool, input) }

// ShellCall is the event of a shell tool that is about to run text in dir.
func ShellCall(shell model.Shell, dir, text string) *Event {
	tool := "Bash"
	if shell == model.PowerShell {
		tool = "PowerShell"
	}
	input, _ := json.Marshal(map[string]string{"command": text}) // Strings always encode.
	ev := claudeCall(dir, tool, input)
	ev.Command = &Command{Text: text, Shell: shell}
	return ev
}

// FileCall is the event of a file tool that is about to work on one file.
func FileCall(dir string, file File) *Event {
	tool := [...]string{Read: "Read", Search: "Grep", Write: "Write", Edit: "Edit", Delete: "Delete"}[file.Access]
	arguments := map[string]string{"file_path": file.Path}
	if key := [...]string{Write: "content", Edit: "new_string", Delete: ""}[file.Access]; key != "" {
		arguments[key] = file.Content
	}
	input, _ := json.Marshal(arguments) // Strings always encode.
	ev := claudeCall(dir, tool, input)
	ev.Files = []File{file}
	return ev
}

func claudeCall(dir, tool string, input json.RawMessage) *Event {
	can := Abilities{Context: AtOnce, TakesApproval: true}
	return &Event{Client: Claude, Kind: PreTool, Dir: dir, Can: can, Tool: tool, Input: input}
}
