package replay

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// Call is what an agent once asked for: a shell command, or else another tool with its arguments as JSON.
type Call struct {
	Text         string
	Shell        model.Shell
	Background   bool
	Tool, Input  string
	Dir, Project string
}

func (c Call) event() *event.Event {
	if c.Tool != "" {
		ev := event.ToolCall(c.Dir, c.Tool, json.RawMessage(c.Input))
		_ = client.Describe(ev) // Without its arguments, it is judged by its name.
		return ev
	}
	ev := event.ShellCall(c.Shell, c.Dir, c.Text)
	ev.Command.Background = c.Background
	return ev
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
	Tool     string      `json:"tool"`
	loggedArguments
}

// loggedArguments is all that the log keeps of those of a file tool or a fetch.
type loggedArguments struct {
	Paths []string `json:"paths,omitempty"`
	URL   string   `json:"url,omitempty"`
}

type block struct {
	Type  string          `json:"type"`
	ID    string          `json:"id"`
	Name  string          `json:"name"`
	Input json.RawMessage `json:"input"`
}

// mayHoldCall spares decoding most lines, and above all the tools' results.
func mayHoldCall(line []byte, ofAnyTool bool) bool {
	isToolCall := bytes.Contains(line, []byte(`"tool_use"`)) || bytes.Contains(line, []byte(`"PreToolUse"`))
	isWanted := isToolCall && (ofAnyTool || bytes.Contains(line, []byte(`"command"`)))
	return isWanted || mayHoldCodexCall(line)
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
	if e.Event == event.PreTool && e.Command+e.Tool != "" {
		return []past{{e.loggedCall(), e.ID, moment(e.Time), e.Redacted}}, true
	}
	for _, b := range e.Message.Content {
		if e.Type == "assistant" && b.Type == "tool_use" && b.Name != "" {
			calls = append(calls, past{Call: b.call(e.Dir), id: b.ID, time: moment(e.Timestamp)})
		}
	}
	return calls, true
}

func (e *entry) loggedCall() Call {
	call := Call{Text: e.Command, Shell: model.Bash, Dir: e.Dir, Project: e.Project}
	if e.Command == "" {
		input, _ := json.Marshal(e.loggedArguments) // Strings always encode.
		call.Tool, call.Input = e.Tool, string(input)
	} else if e.Shell == model.PowerShell || e.Shell == model.Cmd {
		call.Shell = e.Shell
	}
	return call
}

func (b block) call(dir string) Call {
	call := Call{Tool: b.Name, Input: string(b.Input), Dir: dir}
	if line := call.event().Command; line != nil && line.Text != "" {
		return Call{Text: line.Text, Shell: line.Shell, Background: line.Background, Dir: dir}
	}
	return call
}

func moment(text string) time.Time {
	t, _ := time.Parse(time.RFC3339, text) // A call with no time is still a call.
	return t
}
