package client

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode/utf8"
)

// arguments are a tool's parameters. The model writes them, so they are not
// decoded into a struct: encoding/json ignores the case of field names, and a
// harmless "Command" would hide the "command" that the client runs.
type arguments map[string]json.RawMessage

// readArguments also takes an object that was encoded as a string, as Copilot
// and Cursor send some. A tool that takes free text has it as "input".
func readArguments(raw json.RawMessage) arguments {
	var args arguments
	if len(raw) > 0 && raw[0] == '"' {
		if json.Unmarshal([]byte(textOf(raw)), &args) != nil {
			return arguments{"input": raw}
		}
		return args
	}
	_ = json.Unmarshal(raw, &args) // What is not an object has no arguments, and required ones are then missed.
	return args
}

// textOf is the value of a JSON string, and empty for anything else.
func textOf(raw json.RawMessage) string {
	if len(raw) == 0 || raw[0] != '"' {
		return ""
	}
	if !bytes.ContainsRune(raw, '\\') && utf8.Valid(raw) {
		return string(raw[1 : len(raw)-1])
	}
	var text string
	_ = json.Unmarshal(raw, &text) // It was validated with the event.
	return text
}

func (a arguments) text(key string) string { return textOf(a[key]) }

func (a arguments) isSet(key string) bool { return string(a[key]) == "true" }

func (a arguments) required(key string) (string, error) {
	raw, ok := a[key]
	if !ok {
		return "", fmt.Errorf("the tool call has no %q", key)
	}
	if raw[0] != '"' {
		return "", fmt.Errorf("the tool call's %q is not a string", key)
	}
	return textOf(raw), nil
}

// texts gathers the non-empty strings under all the keys, from lists too.
// Taking all and not the first keeps another client's key from being a decoy.
func (a arguments) texts(keys ...string) []string {
	var texts []string
	for _, key := range keys {
		values := []json.RawMessage{a[key]}
		if raw := a[key]; len(raw) > 0 && raw[0] == '[' {
			values = nil
			_ = json.Unmarshal(raw, &values) // It was validated with the event.
		}
		for _, value := range values {
			if text := textOf(value); text != "" {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

// list gives the objects in the list under the key.
func (a arguments) list(key string) []arguments {
	var items []arguments
	if raw, ok := a[key]; ok {
		_ = json.Unmarshal(raw, &items) // An item that is not an object stays empty.
	}
	return items
}
