package allowlist_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
)

func file(layer policy.Layer, text string) policy.Source {
	return policy.Source{Origin: policy.Origin{Path: layer.String(), Layer: layer}, Text: text, Trusted: true}
}

func untrusted(text string) policy.Source {
	source := file(policy.Project, text)
	source.Trusted = false
	return source
}

func TestALaterLayerReplacesJustTheKeysThatItWrites(t *testing.T) {
	const (
		gate  = "gates.use = 'mutation-proof'\n"
		rule  = "[[rule]]\nid = 'a'\ntool = '*'\ninject = 'x'\ninject_always = true\ngovernance.author = 'ann'\n"
		judge = "[judge]\nmodel = 'm'\nurl = 'https://judge.example'\ndeadline = '3s'\n"
	)
	failFirst := func(p *policy.Policy) any { return []any{p.Gates[0].FailFirst, p.Gates[0].Key} }
	ofRule := func(p *policy.Policy) any {
		return []any{len(p.Rules), p.Rules[0].Inject, p.Rules[0].InjectAlways, p.Rules[0].Governance.Author}
	}
	ofJudge := func(p *policy.Policy) any { return []any{p.Judge.Model, p.Judge.URL, time.Duration(p.Judge.Deadline)} }
	user, managed := file(policy.User, gate+rule+judge), file(policy.Managed, gate+judge)
	for _, c := range []struct {
		first, then policy.Source
		look        func(*policy.Policy) any
		want        string
	}{
		{user, file(policy.Project, ""), failFirst, "[true test]"},
		{user, file(policy.User, "[gates.mutation-proof]\nfail_first = false"), failFirst, "[false test]"},
		{user, file(policy.Project, "gates.mutation-proof = { Fail_First = false }"), failFirst, "[false test]"},
		{user, untrusted("gates.mutation-proof.fail_first = false"), failFirst, "[true test]"},
		{managed, file(policy.User, "gates.mutation-proof.fail_first = false"), failFirst, "[true test]"},

		{user, file(policy.Project, "rule = [{ id = 'a', inject_always = false }]"), ofRule, "[1 x false ann]"},
		{user, file(policy.Project, "[[rule]]\nid = 'a'\ngovernance.ticket = 't'"), ofRule, "[1 x true ann]"},
		{user, untrusted("[[rule]]\nid = 'a'\ninject_always = false"), ofRule, "[1 x true ann]"},

		{user, file(policy.Project, "judge.url = ''"), ofJudge, "[m  3s]"},
		{user, untrusted("judge.url = ''"), ofJudge, "[m https://judge.example 3s]"},
		{managed, file(policy.User, "judge.model = 'n'"), ofJudge, "[m https://judge.example 3s]"},
	} {
		p := allowlist.Load([]policy.Source{c.first, c.then})
		if got := fmt.Sprint(c.look(p)); got != c.want || len(p.Problems) > 0 {
			t.Errorf("%q: got %s, want %s %v", c.then.Text, got, c.want, p.Problems)
		}
	}
}

// inForce names the rules, entries and gates of a policy.
func inForce(p *policy.Policy) (names []string) {
	for _, rule := range p.Rules {
		names = append(names, rule.Command...)
	}
	for _, entry := range p.Allow {
		names = append(names, "allow "+entry.Pattern)
	}
	for _, gate := range p.Gates {
		names = append(names, string(gate.ID))
	}
	return slices.Sorted(slices.Values(slices.Concat(names, p.Paths.Secret, p.Paths.Disposable)))
}

func TestAFaultCostsOnlyItsOwnPart(t *testing.T) {
	const text = `allow = ["loose"]
deny = ["listed"]
%s
[paths]
secret = ["key"]
disposable = ["out"]

[gates]
use = "paste-guard"

[[rule]]
id = "first"
command = "before"
verdict = "deny"
[rule.unless]
branch = "dev"

[[rule]]
id = "second"
verdict = "deny"
%s

[[rule]]
id = "third"
command = "after"
verdict = "deny"

[[rule]]
id = "lifts"
command = "lift"
overrides = "*"
`
	const want = "[after before key listed paste-guard]"
	const aimed = "command = 'faulty'\n"
	for _, fault := range []struct{ atTop, inRule string }{
		{"", "comand = 'faulty'"},
		{"", aimed + "priority = 'high'"},
		{"", aimed + "mode = 'loud'"},
		{"", aimed + "content = '('"},
		{"", aimed + "reason = “quoted”"},
		{"", aimed + "reason = 'open"},
		{"", aimed + "tool = ['open'"},
		{"", aimed + aimed},
		{"", aimed + "[rule.unless]\nbrunch = 'a'"},
		{"ask = ['a | b']", "command = 1"},
		{"ask = [“a”]", "command = 1"},
		{"alow = []", "command = 1"},
	} {
		written := fmt.Sprintf(text, fault.atTop, fault.inRule)
		for _, source := range []policy.Source{file(policy.User, written), untrusted(written)} {
			p := allowlist.Load([]policy.Source{source})
			if got := fmt.Sprint(inForce(p)); got != want || len(p.Problems) == 0 {
				t.Errorf("%q: got %s, with the problems %v", fault, got, p.Problems)
			}
		}
	}
	p := allowlist.Load([]policy.Source{file(policy.User, "deny = ['a', 'b | c', 1, 'd']\npaths.secret = ['[', 'e']")})
	if got := fmt.Sprint(inForce(p)); got != "[a d e]" {
		t.Errorf("faulty entries: got %s", got)
	}
}

func TestWhatNeedsTrust(t *testing.T) {
	for text, want := range map[string]bool{
		"":                             false,
		"allow = []\n[judge]\n[gates]": false,
		"deny = ['a']":                 false,
		"unattended = 'deny'":          false,
		"gates.use = 'paste-guard'":    false,
		"rule = [{ id = 'a', command = 'a', verdict = 'deny' }]": false,

		"allow = ['a']":            true,
		"unattended = 'pass'":      true,
		"modes.a = 'off'":          true,
		"paths.disposable = 'a'":   true,
		"judge.model = 'a'":        true,
		"gates.use = 'verify'":     true,
		"gates.verify.check = 'a'": true,
		"rule = [{ id = 'a', command = 'a', verdict = 'allow' }]": true,
		"rule = [{ id = 'a', command = 'a', script = 'a' }]":      true,
	} {
		p := allowlist.Load([]policy.Source{untrusted(text)})
		if got := len(p.Untrusted) > 0; got != want || len(p.Problems) > 0 {
			t.Errorf("%q: got %v %v", text, got, p.Problems)
		}
	}
}
