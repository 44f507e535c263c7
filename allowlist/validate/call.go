package validate

import (
	"cmp"
	"encoding/json"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// CallOf makes the event of an example. A file with no tool is written, and a text is a command of the shell.
// What a tool's arguments mean is left to the client's adapter.
func CallOf(example policy.Example, shell model.Shell, dir string) *event.Event {
	accesses := map[string]event.Access{
		"Read": event.Read, "Grep": event.Search, "Edit": event.Edit, "Delete": event.Delete,
	}
	switch {
	case example.Prompt != "":
		return &event.Event{Client: event.Claude, Kind: event.Prompt, Dir: dir, Prompt: example.Prompt}
	case example.File != "":
		access, isOther := accesses[example.Tool]
		if !isOther {
			access = event.Write
		}
		return event.FileCall(dir, event.File{Access: access, Path: example.File, Content: example.Content})
	case example.Tool == "":
		return event.ShellCall(shell, dir, example.Text)
	}
	return event.ToolCall(dir, example.Tool, json.RawMessage(cmp.Or(example.Input, "{}")))
}

// nearOf is a text that stands on an example's line.
func nearOf(example policy.Example) string {
	return cmp.Or(example.File, example.Text, example.Prompt, example.Tool)
}
