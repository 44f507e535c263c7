package event

import "encoding/json"

// IsOtherTool reports whether the event is about a tool that no adapter describes, such as an MCP server's.
func (ev *Event) IsOtherTool() bool {
	isDescribed := ev.Command != nil || len(ev.Files) > 0 || ev.URL != ""
	return ev.Tool != "" && !isDescribed
}

// Arguments is Input as an object, which some clients send inside a string.
func (ev *Event) Arguments() []byte {
	var text string
	if len(ev.Input) > 0 && ev.Input[0] == '"' && json.Unmarshal(ev.Input, &text) == nil {
		return []byte(text)
	}
	return ev.Input
}
