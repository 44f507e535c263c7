package gates_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/spec/fixture"
)

// payload is a hook's input, as Claude Code and Codex send it.
type payload struct {
	Event    event.Kind      `json:"hook_event_name"`
	Session  string          `json:"session_id"`
	Turn     string          `json:"turn_id,omitempty"`
	Call     string          `json:"tool_use_id,omitempty"`
	Dir      string          `json:"cwd"`
	Tool     string          `json:"tool_name,omitempty"`
	Input    *toolInput      `json:"tool_input,omitempty"`
	Response json.RawMessage `json:"tool_response,omitempty"`
	Error    string          `json:"error,omitempty"`
	Prompt   string          `json:"prompt,omitempty"`
	Reply    string          `json:"last_assistant_message,omitempty"`
	Source   string          `json:"source,omitempty"`
	Mode     string          `json:"permission_mode,omitempty"`
	Agent    string          `json:"agent_type,omitempty"`
}

type toolInput struct {
	Command    string `json:"command,omitempty"`
	Background bool   `json:"run_in_background,omitempty"`
	File       string `json:"file_path,omitempty"`
	Content    string `json:"content,omitempty"`
	URL        string `json:"url,omitempty"`
	Body       string `json:"body,omitempty"`
}

func encode[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

func shellResponse(output string) json.RawMessage { return encode(map[string]string{"stdout": output}) }

// agent is the scripts' stand-in for a client. It sends one event and runs no command.
// It prints the answer, and exits with 1 if that stops the event. In its operands, \n is a line break.
//
//	agent tries COMMAND            agent ran|failed COMMAND [OUTPUT]
//	agent edits FILE [CONTENT]     agent wrote FILE [CONTENT]    (wrote also saves the file)
//	agent hears PROMPT             agent stops [REPLY]
//	agent starts [SOURCE]          agent ends
func agent() {
	session := flag.String("session", "one", "the conversation")
	tool := flag.String("tool", "", "the tool, in place of Bash or Write")
	codex := flag.Bool("codex", false, "speak as Codex, which gives no exit status")
	background := flag.Bool("background", false, "launch in the background")
	mode := flag.String("mode", "", "the permission mode")
	subagent := flag.String("agent", "", "the subagent's type")
	ending := flag.String("event", string(event.Stop), "the event that stops sends")
	flag.Parse()
	operand := func(i int) string { return strings.ReplaceAll(flag.Arg(i), `\n`, "\n") }
	verb, first, second := flag.Arg(0), operand(1), operand(2)
	dir, _ := os.Getwd()
	p := payload{Event: event.PreTool, Session: *session, Dir: dir, Call: "call", Mode: *mode, Agent: *subagent}
	switch verb {
	case "tries", "ran", "failed":
		p.Tool, p.Input = cmp.Or(*tool, "Bash"), &toolInput{Command: first, Background: *background}
		if *tool == "WebFetch" {
			p.Input = &toolInput{URL: first}
		} else if strings.HasSuffix(*tool, "_request") {
			p.Input = &toolInput{Body: first}
		}
	case "edits", "wrote":
		if !filepath.IsAbs(first) {
			first = filepath.Join(dir, first)
		}
		p.Tool, p.Input = cmp.Or(*tool, "Write"), &toolInput{File: first, Content: second}
	case "hears":
		p.Event, p.Prompt = event.Prompt, first
	case "stops":
		p.Event, p.Reply = event.Kind(*ending), first
	case "starts":
		p.Event, p.Source = event.SessionStart, cmp.Or(first, "startup")
	case "ends":
		p.Event = event.SessionEnd
	default:
		panic("no such verb: " + verb)
	}
	switch verb {
	case "ran":
		p.Event, p.Response = event.PostTool, shellResponse(second)
		if strings.HasPrefix(*tool, "mcp__") {
			p.Response = encode([]map[string]string{{"type": "text", "text": second}})
		}
	case "failed":
		p.Event, p.Error = event.ToolFailure, "Exit code 1\n"+second
	case "wrote":
		p.Event, p.Response = event.PostTool, shellResponse("")
		if err := fixture.Write("", map[string]string{first: second}); err != nil {
			panic(err)
		}
	}
	client := event.Claude
	if *codex {
		client, p.Turn, p.Response = event.Codex, "turn", encode(second)
	}
	if stopped := printAnswer(hook.Serve(client, bytes.NewReader(encode(p)))); stopped {
		os.Exit(1)
	}
}

func printAnswer(data []byte) (stopped bool) {
	var answer struct {
		Decision, Reason, SystemMessage string
		HookSpecificOutput              struct{ PermissionDecision, PermissionDecisionReason, AdditionalContext string }
	}
	if err := json.Unmarshal(data, &answer); err != nil && len(data) > 0 {
		panic(err)
	}
	specific := answer.HookSpecificOutput
	verdict := answer.Decision + specific.PermissionDecision
	if stopped = verdict != "" && verdict != "allow"; stopped {
		fmt.Printf("%s: %s\n", verdict, answer.Reason+specific.PermissionDecisionReason)
	}
	if specific.AdditionalContext != "" {
		fmt.Println("context:", specific.AdditionalContext)
	}
	if answer.SystemMessage != "" {
		fmt.Println("notice:", answer.SystemMessage)
	}
	return stopped
}
