package client

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/shellgate/shellgate/internal/event"
)

// envelope is Claude Code's event, which Codex, Gemini, Cursor and Copilot imitate.
type envelope struct {
	Name       string
	Session    string
	Agent      string
	AgentType  string
	Dir        string
	Mode       event.PermissionMode
	Tool       string
	Input      json.RawMessage
	CallID     string
	Response   json.RawMessage
	Error      json.RawMessage
	Interrupt  bool
	Prompt     string
	Reply      string
	Source     string
	Transcript bool

	GeminiReply    string
	CodexTurn      bool
	CursorVersion  bool
	CopilotSession bool
	Timestamp      bool
}

// readEnvelope goes by key, as to have encoding/json study the struct would cost a thirtieth of an event's time.
func readEnvelope(data []byte) (envelope, error) {
	var members arguments
	err := unmarshalEvent(data, &members)
	text := func(key string) string {
		if raw := members[key]; raw != nil && raw[0] != '"' {
			err = cmp.Or(err, checkMember[string](raw, key))
		}
		return members.text(key)
	}
	e := envelope{
		Name:           text("hook_event_name"),
		Session:        text("session_id"),
		Agent:          text("agent_id"),
		AgentType:      text("agent_type"),
		Dir:            text("cwd"),
		Mode:           event.PermissionMode(text("permission_mode")),
		Tool:           text("tool_name"),
		Input:          members["tool_input"],
		CallID:         text("tool_use_id"),
		Response:       members["tool_response"],
		Error:          members["error"],
		Interrupt:      members.isSet("is_interrupt"),
		Prompt:         text("prompt"),
		Reply:          text("last_assistant_message"),
		Source:         text("source"),
		Transcript:     members["transcript_path"] != nil,
		GeminiReply:    text("prompt_response"),
		CodexTurn:      members["turn_id"] != nil,
		CursorVersion:  members["cursor_version"] != nil,
		CopilotSession: members["sessionId"] != nil,
		Timestamp:      members["timestamp"] != nil,
	}
	if raw := members["is_interrupt"]; raw != nil {
		err = cmp.Or(err, checkMember[bool](raw, "is_interrupt"))
	}
	return e, err
}

// checkMember accepts a member that is of the type, or null.
func checkMember[T string | bool](raw json.RawMessage, key string) error {
	var value T
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](json.Unmarshal(raw, &value)); ok {
		return wrongType(key, wrong)
	}
	return nil
}

func wrongType(key string, wrong *json.UnmarshalTypeError) error {
	return fmt.Errorf("the event's %s can't be a JSON %s", key, wrong.Value)
}

// present records that a key is there, whatever its value.
type present bool

func (p *present) UnmarshalJSON([]byte) error {
	*p = true
	return nil
}

// decodeNamed reads an event that has its name in hook_event_name.
func decodeNamed(ev *event.Event, getenv func(string) string) error {
	e, err := readEnvelope(ev.Raw)
	if ev.Client == "" || ev.Client == event.Claude {
		ev.Client = e.sender(getenv)
	}
	ev.Name, ev.Session, ev.CallID, ev.Dir = e.Name, e.Session, e.CallID, e.Dir
	ev.Prompt, ev.Reply, ev.Source, ev.Agent = e.Prompt, e.Reply, e.Source, e.Agent
	ev.AgentType, ev.Mode, ev.Unattended = e.AgentType, e.Mode, e.Mode == event.BypassMode
	switch ev.Client {
	case event.Copilot:
		return decodeCopilot(ev, getenv)
	case event.Cursor:
		return cmp.Or(err, decodeCursor(ev, &e))
	case event.Gemini:
		return cmp.Or(err, decodeGemini(ev, &e, getenv))
	case event.Codex:
		return cmp.Or(err, decodeCodex(ev, &e))
	default:
		return cmp.Or(err, decodeClaude(ev, &e, getenv))
	}
}

// sender tells which client ran a hook from Claude Code's settings. The
// environment alone is no proof, as one client may be started inside another.
func (e *envelope) sender(getenv func(string) string) event.Client {
	switch {
	case e.CursorVersion || cursorKind(e.Name) != event.Unknown && !e.CopilotSession:
		return event.Cursor
	case geminiKind(e.Name) != claudeKind(e.Name): // Only Gemini has that name.
		return event.Gemini
	case e.CopilotSession && e.Session == "",
		e.Timestamp && (!e.Transcript || getenv("COPILOT_CLI") != ""):
		return event.Copilot
	case e.CodexTurn:
		return event.Codex
	default:
		return event.Claude
	}
}

// unmarshalEvent fills in as much of the event as can be read, and words the
// error for a person.
func unmarshalEvent[T any](data []byte, into *T) error {
	err := json.Unmarshal(data, into)
	if err == nil {
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return fmt.Errorf("the event is a JSON %s, not an object", wrong.Value)
		}
		return wrongType(wrong.Field, wrong)
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return errors.New("the event is empty")
	}
	_ = json.Unmarshal(wholeMembers(data), into) // The first error is the one to report.
	return fmt.Errorf("the event is not valid JSON: %w", err)
}

// wholeMembers closes a broken object after its last whole member. An event
// that was cut off at the size limit still says who sent it and why.
func wholeMembers(data []byte) []byte {
	dec := json.NewDecoder(bytes.NewReader(data))
	_, err := dec.Token()
	end := dec.InputOffset()
	for err == nil {
		end = dec.InputOffset()
		if _, err = dec.Token(); err == nil {
			err = dec.Decode(new(present))
		}
	}
	return append(data[:end:end], '}')
}
