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
	Name       string               `json:"hook_event_name"`
	Session    string               `json:"session_id"`
	Agent      string               `json:"agent_id"`
	AgentType  string               `json:"agent_type"`
	Dir        string               `json:"cwd"`
	Mode       event.PermissionMode `json:"permission_mode"`
	Tool       string               `json:"tool_name"`
	Input      json.RawMessage      `json:"tool_input"`
	CallID     string               `json:"tool_use_id"`
	Response   json.RawMessage      `json:"tool_response"`
	Error      json.RawMessage      `json:"error"`
	Interrupt  bool                 `json:"is_interrupt"`
	Prompt     string               `json:"prompt"`
	Reply      string               `json:"last_assistant_message"`
	Source     string               `json:"source"`
	Transcript present              `json:"transcript_path"`

	GeminiReply    string  `json:"prompt_response"`
	CodexTurn      present `json:"turn_id"`
	CursorVersion  present `json:"cursor_version"`
	CopilotSession present `json:"sessionId"`
	Timestamp      present `json:"timestamp"`
}

// present records that a key is there, whatever its value.
type present bool

func (p *present) UnmarshalJSON([]byte) error {
	*p = true
	return nil
}

// decodeNamed reads an event that has its name in hook_event_name.
func decodeNamed(ev *event.Event, getenv func(string) string) error {
	var e envelope
	err := unmarshalEvent(ev.Raw, &e)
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
	case bool(e.CursorVersion) || cursorKind(e.Name) != event.Unknown && !bool(e.CopilotSession):
		return event.Cursor
	case e.Name == "BeforeTool" || e.Name == "AfterTool" || e.Name == "BeforeAgent" || e.Name == "AfterAgent":
		return event.Gemini
	case bool(e.CopilotSession) && e.Session == "",
		bool(e.Timestamp) && (!bool(e.Transcript) || getenv("COPILOT_CLI") != ""):
		return event.Copilot
	case bool(e.CodexTurn):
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
		return fmt.Errorf("the event's %s can't be a JSON %s", wrong.Field, wrong.Value)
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

// isToolEvent reports whether events of this kind name a tool and its arguments.
func isToolEvent(kind event.Kind) bool {
	return beforeTool(kind) || kind == event.PostTool || kind == event.ToolFailure
}

func beforeTool(kind event.Kind) bool {
	return kind == event.PreTool || kind == event.PermissionRequest
}
