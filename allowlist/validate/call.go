package validate

import (
	"cmp"
	"encoding/json"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// CallOf makes the event of an example. A file with no tool is written, and a text is a command of the shell.
func CallOf(example policy.Example, shell model.Shell, dir string) *event.Event {
	var input map[string]json.RawMessage
	var command string
	if json.Unmarshal([]byte(example.Input), &input) == nil {
		_ = json.Unmarshal(input["command"], &command) // Only a shell's tool needs one.
	}
	accesses := map[string]event.Access{
		"Read": event.Read, "Grep": event.Search, "Edit": event.Edit, "Delete": event.Delete,
	}
	switch {
	case example.File != "":
		access, isOther := accesses[example.Tool]
		if !isOther {
			access = event.Write
		}
		return event.FileCall(dir, event.File{Access: access, Path: example.File, Content: example.Content})
	case example.Tool == "":
		return event.ShellCall(shell, dir, example.Text)
	case example.Tool == "Bash":
		return event.ShellCall(model.Bash, dir, command)
	case example.Tool == "PowerShell":
		return event.ShellCall(model.PowerShell, dir, command)
	}
	return event.ToolCall(dir, example.Tool, json.RawMessage(cmp.Or(example.Input, "{}")))
}

// nearOf is a text that stands on an example's line.
func nearOf(example policy.Example) string { return cmp.Or(example.File, example.Text, example.Tool) }
