package ui

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/validate"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/permissions/decision"
)

// attempt is a prompt, or else a call as a policy's examples spell one.
type attempt struct {
	Prompt string
	Call   policy.Example
}

// sent is what a client would send of a prompt, or of a tool's call.
type sent struct {
	Kind   event.Kind      `json:"hook_event_name"`
	Dir    string          `json:"cwd"`
	Prompt string          `json:"prompt,omitempty"`
	Tool   string          `json:"tool_name,omitempty"`
	Input  json.RawMessage `json:"tool_input,omitempty"`
}

func (a attempt) event(dir string) (*event.Event, error) {
	s := sent{Kind: event.PreTool, Dir: dir, Tool: a.Call.Tool, Input: json.RawMessage(cmp.Or(a.Call.Input, "{}"))}
	switch {
	case a.Prompt != "":
		s = sent{Kind: event.Prompt, Dir: dir, Prompt: a.Prompt}
	case a.Call.Tool == "" || a.Call.File != "":
		return validate.CallOf(a.Call, model.Bash, dir), nil
	case json.Unmarshal(s.Input, new(map[string]json.RawMessage)) != nil:
		return nil, errors.New(`the arguments must be a JSON object, such as {"sql": "select 1"}`)
	}
	data, _ := json.Marshal(s) // Its input was JSON just now.
	ev, err := client.Decode(event.Claude, data, os.Getenv)
	return &ev, err
}

type tried struct {
	Verdict model.Verdict          `json:"verdict"`
	Reason  string                 `json:"reason"`
	Tree    []decision.Branch      `json:"tree"`
	Saves   []string               `json:"saves"`
	Applied []rulebook.Explanation `json:"applied"`
	Trials  []rulebook.Trial       `json:"trials"`
}

func (s *site) try(g *hook.Guard, a attempt) (tried, error) {
	ev, err := a.event(s.dir)
	if err != nil {
		return tried{}, err
	}
	subject, d := g.Preview(ev)
	account := d.Account()
	t := tried{
		Verdict: account.Verdict, Reason: account.Reason, Tree: d.Tree(), Saves: d.Saves,
		Trials: rulebook.Try(subject),
	}
	explained := map[model.RuleID]bool{}
	for _, f := range d.Findings {
		if !explained[f.Rule] {
			explained[f.Rule], t.Applied = true, append(t.Applied, rulebook.Explain(subject.Policy, f.Rule)...)
		}
	}
	return t, nil
}

// expectation is a call to add to the text of a policy file.
type expectation struct {
	Text    string
	Call    policy.Example
	Verdict model.Verdict
}

func withExample(g *hook.Guard, e expectation) (string, error) {
	ev, err := attempt{Call: e.Call}.event(g.Folders.Project)
	if err != nil {
		return "", err
	}
	if len(ev.Files) == 1 && e.Call.File == "" {
		// An example names a file tool's file by a key of its own.
		e.Call = policy.Example{Tool: e.Call.Tool, File: ev.Files[0].Path, Content: ev.Files[0].Content}
	}
	script := g.Subject(ev).Script
	for _, text := range []string{e.Call.Text, e.Call.Content, e.Call.Input} {
		if redact.Line(text, script) != text {
			return "", errors.New("it seems to hold a credential, which a policy file must not; use a placeholder")
		}
	}
	return policy.WithExample(e.Text, e.Verdict.String(), e.Call)
}
