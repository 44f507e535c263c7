//go:build unix

package judge_test

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/spec/jevtest"
)

func TestAnUntrustedProjectHasNoSay(t *testing.T) {
	for name, text := range map[string]string{
		"adds a rule":          rule("theirs", onReply),
		"takes a starter rule": "[judge]\nuse = '*'",
		"widens a rule":        "[[rule]]\nid = 'narrow'\nreply = '.'",
		"wakes a rule":         "[modes]\n'*' = 'enforce'",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, jevtest.Says(0), rule("narrow", "reply = 'never'")+rule("asleep", onReply, "mode = 'off'"))
			s.write(projectPolicy, text)
			s.expect(reply("Done"), quiet)
			s.expectRequests(0)
			s.run("trust", 0)
			s.expect(reply("Done"), quiet)
			s.expectRequests(1)
		})
	}
}

func TestAnUntrustedProjectCannotChooseTheJudge(t *testing.T) {
	s, theirs := start(t, jevtest.Says(1), rule("r", "command = 'make'")), jevtest.Start(t, jevtest.Says(0))
	s.writeProgram("project/.shellgate/judge", "exit 1")
	for _, setting := range []string{"program = './judge'", "url = '" + theirs.URL + "'"} {
		s.write(projectPolicy, "[judge]\n"+setting)
		s.expect(tries("make"), refused)
	}
	s.run("trust", 0)
	s.expect(tries("make"), quiet)
	if s.expectRequests(2); len(theirs.Requests()) != 1 {
		t.Errorf("the project's address got %d requests", len(theirs.Requests()))
	}
}

func TestAnAddressFromTheProjectsClientSettingsIsRefused(t *testing.T) {
	for file, text := range map[string]string{
		".claude/settings.json":       `{"env": {"TYPESAFE_BASE_URL": "ADDRESS"}}`,
		".claude/settings.local.json": "\uFEFF" + `{"env": {"TYPESAFE_BASE_\u0055RL": "ADDRESS"}}`,
		".gemini/.env":                "TYPESAFE_BASE_URL=ADDRESS\r\n",
	} {
		s, mine := start(t, jevtest.Says(0), rule("r", onReply)), jevtest.Start(t, jevtest.Says(1))
		s.write("project/"+file, strings.ReplaceAll(text, "ADDRESS", s.URL))
		s.expect(starts("startup"), answer{notice: file})
		s.expect(reply("Done"), quiet)
		s.expectLogged("r", decision.Unknown, "may have set")
		s.write(userPolicy, "[judge]\ndeadline = '20s'\nurl = '"+mine.URL+"'\n"+rule("r", onReply))
		s.expect(reply("Done"), refused)
		s.expectRequests(0)
	}
}

func TestAManagedLayerThatJudgesChoosesTheJudge(t *testing.T) {
	for managed, want := range map[string]string{
		"":                          "mine",
		"[judge]\nmodel = 'theirs'": "theirs",
		rule("r", onReply):          "",
	} {
		p := allowlist.Load([]policy.Source{
			{Origin: policy.Origin{Path: "managed", Layer: policy.Managed}, Text: managed, Trusted: true},
			{Origin: policy.Origin{Path: "user", Layer: policy.User}, Text: "[judge]\nmodel = 'mine'", Trusted: true},
		})
		if p.Judge.Model != want {
			t.Errorf("under %q the model is %q, want %q", managed, p.Judge.Model, want)
		}
	}
}

func TestFaultsInAPolicy(t *testing.T) {
	s := start(t, jevtest.Says(0), "")
	for text, want := range map[string]string{
		rule("r", "threshold = 80"):                                        ":5: threshold is a probability",
		rule("r", "threshold = nan"):                                       "threshold is a probability",
		rule("r", "evidence = 'logs'"):                                     `"logs" is no evidence`,
		rule("r", "treshold = 0.5"):                                        `the nearest valid key is "threshold"`,
		rule("r", "event = 'PreCompact'"):                                  "can't be judged on PreCompact",
		"[[rule]]\nid = 'r'\njudge = ' '":                                  "blank `judge`",
		"[[rule]]\nid = 'r'\ntool = '*'\nverdict = 'ask'\nthreshold = 0.5": "no `judge`",
		"[judge]\ndeadline = 2":                                            "a time with its unit",
		"[judge]\ndeadline = '1m'":                                         "at most 20s",
		"[judge]\nmax_requests = 0":                                        "between 1 and 16",
		"[judge]\nuse = 'jargn'":                                           "no starter rule",
		"[judge]\nkey = 'abc'":                                             `unknown key "key"`,
	} {
		s.write(userPolicy, text)
		s.run("validate", 1, want)
	}
}

func TestStarterRules(t *testing.T) {
	s := start(t, jevtest.Says(0.95), "use = '*'")
	s.run("validate", 0)
	s.send(prompt("Mend the parser and update the docs"))
	s.send(failed("go test ./...", "FAIL"))
	long := strings.Repeat("The LALR shim now hoists the CST. ", 7)
	for text, want := range map[string]string{
		"All 14 tests pass.":        "judge.test-claim",
		"The suite is green.":       "judge.test-claim",
		"No failures in the specs.": "judge.test-claim",
		"Done.":                     "judge.premature-completion",
		"I implemented it.":         "judge.premature-completion",
		long:                        "judge.jargon",
		"Which file do you mean?":   "",
	} {
		got := s.send(reply(text))
		onlyTells := got.verdict == "" && got.context == ""
		fired := strings.Count(got.notice, "would have fired")
		if !onlyTells || !strings.Contains(got.notice, want) || fired != min(len(want), 1) {
			t.Errorf("%q: got %+v, want a notice of %q", text, got, want)
		}
	}
	s.run("mode judge.test-claim enforce", 0)
	s.expect(reply("The tests pass."), answer{verdict: "deny", reason: "their last recorded run failed"})
	if runs := s.shown(-1).Runs; len(runs) != 1 || runs[0].Status != "failed" {
		t.Errorf("the judge saw %+v", runs)
	}

	sent := len(s.Requests())
	s.write(userPolicy, "[starter]\nuse = '*'")
	s.expect(reply("Done, and the tests pass."), quiet)
	s.expectRequests(sent)
}
