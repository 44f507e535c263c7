package hookfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/tailscale/hujson"

	"github.com/shellgate/shellgate/internal/event"
)

// Check says why a client would skip all of a file's hooks, or gives nil.
func Check(client event.Client, content []byte) error {
	_, root, err := Read(bytes.TrimPrefix(content, []byte("\uFEFF")), TakesComments(client))
	if err != nil {
		return err
	}
	events, err := Events(root)
	if events == nil {
		return err
	}
	return Flaw(client, root, events)
}

// CodexEvents lists the events that Codex has.
func CodexEvents() []string {
	return []string{
		"PreToolUse", "PostToolUse", "PermissionRequest", "UserPromptSubmit", "Stop", "SessionStart",
		"SessionEnd", "PreCompact", "PostCompact", "SubagentStart", "SubagentStop",
	}
}

// reader is the client that reads a file.
type reader struct{ client event.Client }

// Flaw is [Check] for a file that is valid JSON.
func Flaw(client event.Client, root, events *hujson.Object) error {
	if client != event.Claude && client != event.Codex {
		return nil
	}
	r := reader{client}
	// Under its other events Claude Code skips only the bad entry.
	checked := []string{"PreToolUse", "PermissionRequest"}
	if r.client == event.Codex {
		checked = CodexEvents()
		if err := codexKeysFlaw(root, events); err != nil {
			return err
		}
	}
	for _, name := range checked {
		value := Member(events, name)
		if value == nil {
			continue
		}
		list, ok := value.Value.(*hujson.Array)
		if !ok {
			return fmt.Errorf("hooks.%s is not a list", name)
		}
		for i, group := range list.Elements {
			if err := r.groupFlaw(Plain(group)); err != nil {
				return fmt.Errorf("entry %d of hooks.%s %w", i+1, name, err)
			}
		}
	}
	return nil
}

func codexKeysFlaw(root, events *hujson.Object) error {
	for _, m := range root.Members {
		key, kind := KeyOf(m), m.Value.Value.Kind()
		isDescription := key == "description" && (kind == '"' || kind == 'n')
		if key != "hooks" && !isDescription {
			return fmt.Errorf(`it has the key %q, and may have only "hooks" and a text "description"`, key)
		}
	}
	for i, m := range events.Members {
		key := KeyOf(m)
		isRepeated := Member(events, key) != &events.Members[i].Value
		if isRepeated && slices.Contains(CodexEvents(), key) {
			return fmt.Errorf("it has hooks.%s twice", key)
		}
	}
	return nil
}

// anyHandler is the keys that the clients check in a hook of any kind.
type anyHandler struct {
	Type          string          `json:"type"`
	Command       *string         `json:"command"`
	Prompt        *string         `json:"prompt"`
	Timeout       json.RawMessage `json:"timeout"`
	Async         bool            `json:"async"`
	StatusMessage string          `json:"statusMessage"`
}

func (r reader) groupFlaw(text []byte) error {
	var group struct {
		Matcher json.RawMessage `json:"matcher"`
		Hooks   []anyHandler    `json:"hooks"`
	}
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](json.Unmarshal(text, &group)); is {
		if wrong.Field == "" {
			return errors.New("is not an object")
		}
		return fmt.Errorf("has a JSON %s for %s", wrong.Value, wrong.Field)
	}
	if !r.isUnset(group.Matcher) && !bytes.HasPrefix(group.Matcher, []byte(`"`)) {
		return errors.New("has a matcher that is not text")
	}
	if group.Hooks == nil && r.client == event.Claude {
		return errors.New(`has no "hooks" list`)
	}
	for _, handler := range group.Hooks {
		if err := r.handlerFlaw(handler); err != nil {
			return err
		}
	}
	return nil
}

func (r reader) handlerFlaw(h anyHandler) error {
	claude := r.client == event.Claude
	switch {
	case !slices.Contains([]string{"command", "prompt", "agent", "mcp_tool"}, h.Type) && (h.Type != "http" || !claude):
		return fmt.Errorf("has a hook whose type is %q", h.Type)
	case h.Type == "command" && h.Command == nil:
		return errors.New(`has a hook with no "command"`)
	case h.Type == "prompt" && h.Prompt == nil && claude:
		return errors.New(`has a hook with no "prompt"`)
	case !r.isUnset(h.Timeout) && !r.isTimeout(string(h.Timeout)):
		return fmt.Errorf("has the timeout %.40s, not a whole number of seconds above 0", h.Timeout)
	}
	return nil
}

// isUnset allows for Codex, which takes null for a key that is left out.
func (r reader) isUnset(value json.RawMessage) bool {
	return value == nil || r.client == event.Codex && string(value) == "null"
}

func (r reader) isTimeout(text string) bool {
	if r.client == event.Codex {
		_, err := strconv.ParseUint(text, 10, 64)
		return err == nil
	}
	seconds, err := strconv.ParseFloat(text, 64)
	return err == nil && seconds > 0
}
