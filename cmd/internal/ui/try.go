package ui

import (
	"encoding/json"
	"errors"
	"slices"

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

// eventOf makes the event of a call or a prompt, which is spelled as in a policy's examples.
func eventOf(call policy.Example, dir string) (*event.Event, error) {
	if call.Input != "" && json.Unmarshal([]byte(call.Input), new(map[string]json.RawMessage)) != nil {
		return nil, errors.New(`the arguments must be a JSON object, such as {"sql": "select 1"}`)
	}
	ev := validate.CallOf(call, model.Bash, dir)
	return ev, client.Describe(ev)
}

type tried struct {
	Verdict model.Verdict          `json:"verdict"`
	Reason  string                 `json:"reason"`
	Tree    []decision.Branch      `json:"tree"`
	Saves   []string               `json:"saves"`
	Applied []rulebook.Explanation `json:"applied"`
	Trials  []rulebook.Trial       `json:"trials"`
}

func (s *site) try(g *hook.Guard, call policy.Example) (tried, error) {
	ev, err := eventOf(call, s.dir)
	if err != nil {
		return tried{}, err
	}
	subject, d := g.Preview(ev)
	account := d.Account()
	t := tried{
		Verdict: account.Verdict, Reason: account.Reason, Tree: d.Tree(), Saves: d.Saves,
		Trials: rulebook.Try(subject),
	}
	var ids []model.RuleID
	for _, f := range d.Findings {
		if !slices.Contains(ids, f.Rule) {
			ids = append(ids, f.Rule)
		}
	}
	t.Applied = rulebook.Explain(subject.Policy, ids...)
	return t, nil
}

// expectation is a call to add to the text of a policy file.
type expectation struct {
	Text    string
	Call    policy.Example
	Verdict model.Verdict
}

func withExample(g *hook.Guard, e expectation) (string, error) {
	ev, err := eventOf(e.Call, g.Folders.Project)
	if err != nil {
		return "", err
	}
	script := g.Subject(ev).Script
	for _, text := range []string{e.Call.Text, e.Call.Prompt, e.Call.Content, e.Call.Input} {
		if redact.Line(text, script) != text {
			return "", errors.New("it seems to hold a credential, which a policy file must not; use a placeholder")
		}
	}
	return policy.WithExample(e.Text, e.Verdict.String(), e.Call)
}
