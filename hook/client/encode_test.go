package client

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func TestEncode(t *testing.T) {
	var (
		allow   = event.Answer{Verdict: model.Allow}
		ask     = event.Answer{Verdict: model.Ask, Reason: "R"}
		deny    = event.Answer{Verdict: model.Deny, Reason: "R"}
		context = event.Answer{Verdict: model.Pass, Context: "C"}
	)
	const claudeDeny = `{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny",` +
		`"permissionDecisionReason":"R"}}`
	for _, tt := range []struct {
		client event.Client
		kind   event.Kind
		name   string
		answer event.Answer
		want   string
	}{
		{event.Claude, event.PreTool, "", event.Answer{Verdict: model.Pass, Reason: "R"}, `{}`},
		{event.Claude, event.PreTool, "", allow,
			`{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}`},
		{event.Claude, event.PreTool, "", deny, claudeDeny},
		{event.Claude, event.PreTool, "", context,
			`{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"C"}}`},
		{event.Claude, event.PermissionRequest, "", ask, `{}`},
		{event.Claude, event.PermissionRequest, "", deny,
			`{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny",` +
				`"message":"R"}}}`},
		{event.Claude, event.Prompt, "", deny, `{"decision":"block","reason":"R"}`},
		{event.Claude, event.ToolFailure, "", deny,
			`{"hookSpecificOutput":{"hookEventName":"PostToolUseFailure","additionalContext":"R"}}`},
		{event.Claude, event.Stop, "", deny, `{"decision":"block","reason":"R"}`},
		{event.Claude, event.Stop, "", event.Answer{Context: "C", Notice: "N"}, `{"systemMessage":"N"}`},
		{event.Claude, event.Unknown, "Future", deny, `{}`},
		{event.Codex, event.PreTool, "", allow, `{}`},
		{event.Codex, event.PreTool, "", ask, claudeDeny},
		{event.Codex, event.PermissionRequest, "", allow, `{}`},
		{event.Copilot, event.PreTool, "", allow, `{}`},
		{event.Copilot, event.PermissionRequest, "", allow, `{}`},
		{event.Claude, event.PermissionRequest, "", allow,
			`{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}`},
		{event.Gemini, event.PreTool, "BeforeTool", deny, `{"decision":"deny","reason":"R"}`},
		{event.Gemini, event.PreTool, "BeforeTool", ask, `{"decision":"ask","reason":"R","systemMessage":"R"}`},
		{event.Gemini, event.ToolFailure, "AfterTool", context,
			`{"hookSpecificOutput":{"hookEventName":"AfterTool","additionalContext":"C"}}`},
		{event.Copilot, event.PreTool, "", ask, `{"permissionDecision":"ask","permissionDecisionReason":"R"}`},
		{event.Copilot, event.Prompt, "", context, `{"additionalContext":"C"}`},
		{event.Copilot, event.Stop, "", deny, `{"decision":"block","reason":"R"}`},
		{event.Cursor, event.PreTool, "beforeShellExecution", allow, `{}`},
		{event.Cursor, event.PreTool, "beforeShellExecution", ask,
			`{"permission":"ask","user_message":"R","agent_message":"R"}`},
		{event.Cursor, event.PreTool, "preToolUse", ask,
			`{"permission":"deny","user_message":"R","agent_message":"R"}`},
		{event.Cursor, event.Prompt, "", deny, `{"continue":false,"user_message":"R"}`},
		{event.Cursor, event.Stop, "", deny, `{"followup_message":"R"}`},
		{event.OpenCode, event.PreTool, "", ask, `{"decision":"deny","reason":"R"}`},
		{event.OpenCode, event.PostTool, "", deny, `{"context":"R"}`},
		{event.Omp, event.PreTool, "", ask, `{"decision":"ask","reason":"R"}`},
		{event.Omp, event.PreTool, "", allow, `{}`},
	} {
		ev := event.Event{Client: tt.client, Kind: tt.kind, Name: tt.name}
		ev.Can = abilitiesOf(&ev)
		got := Encode(ev, tt.answer)
		if string(got) != tt.want+"\n" {
			t.Errorf("%s %s %v:\n got %s want %s", tt.client, tt.kind, tt.answer, got, tt.want)
		}
	}
}

// Whatever arrives, a refusal can be written for it, as one line of JSON.
func FuzzEvent(f *testing.F) {
	names := append(Names(), "")
	for i, client := range Names() {
		for _, data := range captured(f, client) {
			f.Add(uint8(i), data, "reason")
		}
	}
	f.Add(uint8(5), []byte(`{"hook_event_name":"beforeShellExecution","command":"ls","workspace_roots":["/c:/p"]}`), "")
	f.Add(uint8(6), []byte(ompCall("read", `{"path":"a:1;b"}`)), "\xff\n")
	f.Fuzz(func(t *testing.T, client uint8, data []byte, reason string) {
		ev, err := Decode(names[int(client)%len(names)], data, testEnv)
		if ev.Client == "" || err != nil && ev.Kind == event.Unknown {
			t.Fatalf("nobody to answer: client %q, kind %q, error %v", ev.Client, ev.Kind, err)
		}
		if err == nil && ev.Tool == "Bash" && ev.Command == nil {
			t.Fatal("a shell call has neither a command nor an error")
		}
		answer := Encode(ev, event.Answer{Verdict: model.Deny, Reason: reason})
		if !json.Valid(answer) || bytes.Count(answer, []byte("\n")) != 1 {
			t.Fatalf("not one line of JSON: %q", answer)
		}
		if ev.Kind == event.PreTool && !bytes.Contains(answer, []byte(`"deny"`)) {
			t.Fatalf("the refusal was lost: %s", answer)
		}
	})
}
