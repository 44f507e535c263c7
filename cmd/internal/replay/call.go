package replay

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// Call is a shell command that an agent once asked for.
type Call struct {
	Text         string
	Shell        model.Shell
	Dir, Project string
	Background   bool
}

// past is a call as a file recorded it.
type past struct {
	Call
	id       string
	time     time.Time // zero if the file does not say
	redacted bool
}

// entry is a line of a Claude Code or Codex transcript, or of the audit log. Their keys don't clash.
type entry struct {
	Dir string `json:"cwd"`

	Type      string `json:"type"`
	Timestamp string `json:"timestamp"`
	Message   struct {
		Content []block `json:"content"`
	} `json:"message"`

	Payload payload `json:"payload"`

	ID       string      `json:"id"`
	Time     string      `json:"time"`
	Event    event.Kind  `json:"event"`
	Project  string      `json:"project"`
	Shell    model.Shell `json:"shell"`
	Command  string      `json:"command"`
	Redacted bool        `json:"redacted"`
}

type block struct {
	Type  string `json:"type"`
	ID    string `json:"id"`
	Name  string `json:"name"`
	Input struct {
		Command    string `json:"command"`
		Background bool   `json:"run_in_background"`
	} `json:"input"`
}

// mayHoldCall spares decoding most lines, and above all the tools' results.
func mayHoldCall(line []byte) bool {
	isToolCall := bytes.Contains(line, []byte(`"tool_use"`)) || bytes.Contains(line, []byte(`"PreToolUse"`))
	return isToolCall && bytes.Contains(line, []byte(`"command"`)) || mayHoldCodexCall(line)
}

// transcript reads a file's lines in order.
type transcript struct {
	folder string // where Codex works; its calls don't repeat that
}

// callsIn lists the calls in a line. It fails only for a line that is not JSON.
func (t *transcript) callsIn(line []byte) (calls []past, ok bool) {
	var e entry
	err := json.Unmarshal(line, &e)
	// Other kinds of line use the same keys for values of other types.
	if _, otherType := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !otherType {
		return nil, false
	}
	t.folder = cmp.Or(e.Payload.Dir, t.folder)
	if call, isCall := e.Payload.call(t.folder); isCall {
		return []past{{Call: call, id: e.Payload.ID, time: moment(e.Timestamp)}}, true
	}
	if e.Event == event.PreTool && e.Command != "" {
		call := Call{Text: e.Command, Shell: model.Bash, Dir: e.Dir, Project: e.Project}
		if e.Shell == model.PowerShell || e.Shell == model.Cmd {
			call.Shell = e.Shell
		}
		return []past{{call, e.ID, moment(e.Time), e.Redacted}}, true
	}
	for _, b := range e.Message.Content {
		if e.Type != "assistant" || b.Type != "tool_use" || b.Input.Command == "" {
			continue
		}
		call := Call{Text: b.Input.Command, Shell: model.Bash, Dir: e.Dir, Background: b.Input.Background}
		switch b.Name {
		case "Bash":
		case "Monitor":
			call.Background = true
		case "PowerShell":
			call.Shell = model.PowerShell
		default:
			continue
		}
		calls = append(calls, past{Call: call, id: b.ID, time: moment(e.Timestamp)})
	}
	return calls, true
}

func moment(text string) time.Time {
	t, _ := time.Parse(time.RFC3339, text) // A call with no time is still a call.
	return t
}
