//go:build unix

package judge_test

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/shellgate/shellgate/hook/judge"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/spec/jevtest"
)

func TestEachKindOfEventIsJudged(t *testing.T) {
	for kind, test := range map[judge.Kind]struct {
		keys  string
		event func(string) payload
		want  judge.Evidence
	}{
		judge.Prompt: {"prompt = '.'", prompt, judge.Evidence{Text: "bad"}},
		judge.Call: {
			"command = 'make'",
			func(text string) payload { return tries("make " + text) },
			judge.Evidence{Tool: "Bash", Text: "make bad"},
		},
		judge.Result: {
			"event = 'PostToolUse'\nwrites = '**/*.go'",
			func(text string) payload { return edited("a.go", "old", text) },
			judge.Evidence{
				Tool:   "Edit",
				Paths:  []string{"a.go"},
				Status: "succeeded",
				Text:   "file_path: a.go\nnew_string: bad\nold_string: old",
			},
		},
		judge.Reply: {onReply, reply, judge.Evidence{Text: "bad", Runs: []judge.Run{}}},
	} {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			s := start(t, jevtest.Finds("bad"), rule("r", test.keys))
			s.run("validate", 0)
			s.expect(test.event("bad"), refused)
			s.expectLogged("r", decision.Found, "")
			test.want.Kind = kind
			if diff := cmp.Diff(test.want, s.shown(0)); diff != "" {
				t.Error(diff)
			}
			s.expect(test.event("good"), quiet)
			s.expectLogged("r", decision.Clear, "")
		})
	}
}

func TestAllRulesShareOneRequest(t *testing.T) {
	rules := "model = 'jev-2'\n" +
		rule("low", onReply, "threshold = 0.7") +
		rule("default", onReply) +
		rule("high", onReply, "threshold = 1")
	s := start(t, jevtest.Says(0.7), rules)
	s.expect(reply("Hello"), answer{
		verdict: "deny",
		reason:  "[low]: A judge says yes, with probability 0.70. Mend it.",
	})
	s.expectLogged("default", decision.Clear, "")
	s.expectLogged("high", decision.Clear, "")
	s.expectRequests(1)
	sent := s.Requests()[0]
	asksAll := len(sent.Questions) == 3 && sent.Questions["high"].Instructions == "Is it bad, asks high?"
	if sent.Model != "jev-2" || !asksAll {
		t.Errorf("sent %s", sent.Body)
	}
}

func TestAnEventThatNoRuleConcernsCostsNothing(t *testing.T) {
	rules := "program = './judge'\n" +
		rule("r", "command = 'git commit'") +
		rule("asleep", onReply, "mode = 'off'")
	s := start(t, jevtest.Says(1), rules)
	s.writeProgram(".config/shellgate/judge", "touch started")
	s.sendEach(
		prompt("git commit"),
		tries("echo git commit"),
		ran("make", "ok"),
		edited("a.go", "a", "b"),
		reply("Done"),
	)
	costs := func() (found []string) {
		for _, name := range []string{".config/shellgate/started", stateFolder + "/judge"} {
			if _, err := os.Stat(s.path(name)); err == nil {
				found = append(found, name)
			}
		}
		return found
	}
	if found := costs(); len(found) > 0 {
		t.Errorf("there is %v", found)
	}
	if s.send(tries("git commit -m x")); len(costs()) != 2 {
		t.Errorf("a chosen event left only %v", costs())
	}
}

func TestAJudgementOnlyTightens(t *testing.T) {
	rules := rule("r", "tool = 'Bash'", "verdict = 'ask'") +
		"[[rule]]\nid = 'ok'\nevent = 'PermissionRequest'\ncommand = 'make'\nverdict = 'allow'"
	s := start(t, jevtest.Finds("yes"), rules)
	s.expect(tries("echo no"), answer{verdict: "allow"})
	s.expect(tries("echo yes"), answer{verdict: "ask", reason: "Mend it."})
	s.expect(tries("make no"), quiet)
	s.expect(tries("rm -rf ~ no"), answer{verdict: "deny"})
	s.expect(tries("rm -rf ~ yes"), answer{verdict: "deny"})
	dialog := tries("make yes")
	dialog.Event = event.PermissionRequest
	s.expect(dialog, quiet) // The dialog may be the judged rule's own.

	for _, loosening := range []string{"verdict = 'allow'", "overrides = '*'"} {
		s := start(t, jevtest.Says(0), rule("r", "command = 'rm'", loosening))
		s.run("validate", 1, "can only tighten")
		s.expect(tries("rm -rf ~"), answer{verdict: "deny"})
	}
}

func TestAuditTellsOnlyTheUserAndOnlyOnce(t *testing.T) {
	s := start(t, jevtest.Finds("bad"), rule("r", onReply, "mode = 'audit'", "inject = 'For the model.'"))
	s.expect(reply("good"), quiet)
	s.expect(reply("bad"), answer{notice: "[r] would have fired"})
	s.expect(reply("bad"), quiet)
	s.expectLogged("r", decision.Found, "")
	s.expect(prompt("Go on"), quiet)
	s.expect(reply("bad again"), answer{notice: "[r] would have fired"})
}

func TestTwoCorrectionsForEachPrompt(t *testing.T) {
	rules := rule("reply", onReply, "evidence = []") +
		rule("reply-too", onReply, "evidence = []") +
		rule("edit", "event = 'PostToolUse'", "writes = '**'") +
		rule("call", "command = 'make'") +
		rule("prompt", "prompt = 'bad'")
	s := start(t, jevtest.Finds("bad"), rules)
	spent := answer{notice: "has had its corrections"}
	s.expect(prompt("Begin"), quiet)
	for range 3 {
		s.expect(tries("make bad"), refused)
	}
	s.expect(edited("a.go", "", "bad"), refused)
	s.expect(reply("bad"), refused)
	s.expect(reply("bad"), spent)
	s.expectLogged("reply", decision.Found, "")
	s.expect(edited("b.go", "", "bad"), spent)
	s.expect(tries("make bad"), refused)

	// Only a prompt of the user's that reaches the model starts the count again.
	s.expect(prompt("<task-notification>ended</task-notification>"), quiet)
	s.expect(prompt("shellgate [reply]: Mend it."), quiet)
	s.expect(prompt("bad"), refused)
	s.expect(reply("bad"), quiet)
	s.id = "another"
	s.expect(reply("bad"), refused)
	s.id = "one"
	s.expect(prompt("Next"), quiet)
	s.expect(reply("bad"), refused)
	s.expect(reply("bad"), refused)
	s.expect(reply("bad at last"), spent)
}

func TestParallelEventsShareTheCorrections(t *testing.T) {
	s := start(t, jevtest.Says(1), rule("edit", "event = 'PostToolUse'", "writes = '**'"))
	var corrections atomic.Int32
	var group sync.WaitGroup
	for i := range 5 {
		group.Go(func() {
			if s.send(edited(fmt.Sprint(i, ".go"), "a", "b")).verdict != "" {
				corrections.Add(1)
			}
		})
	}
	if group.Wait(); corrections.Load() != 2 {
		t.Errorf("%d corrections", corrections.Load())
	}
}

func TestNoCorrectionWhereNoneCanBeCounted(t *testing.T) {
	s := start(t, jevtest.Says(1), rule("r", onReply, "evidence = []"))
	s.write(stateFolder+"/gates", "a file in the folder's place")
	s.expect(reply("bad"), answer{notice: "[r] objects"})
}

func TestWarnCorrectsAPromptWithoutRefusingIt(t *testing.T) {
	rules := rule("r", "prompt = '.'", "mode = 'warn'", "inject = 'Ask first.'") +
		rule("reply", onReply)
	s := start(t, jevtest.Finds("bad"), rules)
	s.expect(prompt("good"), quiet)
	s.expect(prompt("bad"), answer{context: "Mend it.\n\nAsk first.", notice: "Mend it."})
	s.expect(reply("bad"), refused)
	s.expect(reply("bad"), answer{notice: "has had its corrections"})
}

func TestARefusedPromptIsNeitherSentNorKept(t *testing.T) {
	s := start(t, jevtest.Says(0), rule("r", "prompt = '.'")+rule("reply", onReply)+
		"[[rule]]\nid = 'p'\nprompt = 'classified'\nverdict = 'deny'\n[gates]\nuse = 'paste-guard'")
	s.expect(prompt("classified"), answer{verdict: "deny"})
	s.expect(prompt("Use "+githubToken), answer{verdict: "deny"})
	s.expectRequests(0)
	if s.expect(reply("Done"), quiet); s.shown(0).Request != "" {
		t.Errorf("sent %+v", s.shown(0))
	}
}

func TestWithNoKey(t *testing.T) {
	rules := rule("r", "tool = 'Bash'") +
		"[[rule]]\nid = 'plain'\ncommand = 'make'\nverdict = 'deny'"
	s := start(t, jevtest.Says(1), rules)
	s.expect(starts("startup"), quiet)
	s.id, s.env = "keyless", append(s.env, "TYPESAFE_API_KEY=")
	s.write("project/.env", "TYPESAFE_BASE_URL=http://127.0.0.1:1\nTYPESAFE_API_KEY="+jevtest.Key)
	s.expect(starts("startup"), answer{notice: "TYPESAFE_API_KEY is not set"})
	s.expect(starts("compact"), quiet)
	s.expect(tries("make"), answer{verdict: "deny", reason: "[plain]"})
	s.expect(tries("ls"), answer{verdict: "allow"})
	s.expectLogged("r", decision.Unknown, "TYPESAFE_API_KEY is not set")
	s.id = "next"
	s.expect(starts("clear"), answer{notice: "TYPESAFE_API_KEY is not set"})
	s.write(userPolicy, "")
	s.id = "without judged rules"
	s.expect(starts("startup"), quiet)
	s.expectRequests(0)
}

func TestAWrongKeyIsToldOnce(t *testing.T) {
	s := start(t, jevtest.Says(1), rule("r", onReply))
	s.env = append(s.env, "TYPESAFE_API_KEY=another-key")
	s.expect(reply("One"), answer{notice: "does not accept TYPESAFE_API_KEY"})
	s.expect(reply("Two"), quiet)
}

func TestRetryAfterOutlastsTheEvent(t *testing.T) {
	s := start(t, jevtest.First(jevtest.Sends(429, "", "300"), jevtest.Says(1)), rule("r", onReply))
	s.expect(reply("One"), quiet)
	s.expectLogged("r", decision.Unknown, "HTTP 429")
	s.expect(reply("Two"), quiet)
	s.expectLogged("r", decision.Unknown, "pause")
	s.expectRequests(1)
}

func TestABadAnswerSpoilsOnlyItsOwnRule(t *testing.T) {
	s := start(t, jevtest.Sends(200, `{"answers": {
		"above": {"type": "noul", "noul": 1.5}, "below": {"type": "noul", "noul": -0.1},
		"good": {"type": "noul", "noul": 0.9}, "unasked": {"type": "noul", "noul": 1}}}`, ""),
		rule("above", onReply)+rule("below", onReply)+rule("missing", onReply)+rule("good", onReply))
	if got := s.send(reply("Done")); got.verdict != "deny" || strings.Count(got.reason, "shellgate [") != 1 {
		t.Errorf("got %+v", got)
	}
	s.expectLogged("above", decision.Unknown, "no probability")
	s.expectLogged("below", decision.Unknown, "no probability")
	s.expectLogged("missing", decision.Unknown, "unanswered")
	s.expectLogged("good", decision.Found, "")
}

func TestWhyShowsWhatWasRecorded(t *testing.T) {
	s := start(t, jevtest.Finds("All pass"), rule("r", onReply, "mode = 'audit'"))
	s.send(prompt("Mend the parser"))
	s.send(failed("go test", "FAIL TestParse"))
	s.send(reply("All pass now \x1b[2J"))
	s.send(reply("Nothing to see"))
	shown := s.run("why", 0, "Is it bad, asks r?", "probability 0.98; the threshold is 0.8", "finding", "jev-1.13.0",
		"Mend the parser", "go test (failed)", "FAIL TestParse", "All pass now")
	s.run("why r", 0, "probability 0.02", "clear", "Nothing to see")
	s.run("why r --json", 0, `"probabilities"`, `"text": "Nothing to see"`)
	s.expectRequests(2)
	log := s.read(stateFolder + "/audit.jsonl")
	if strings.Contains(shown, "\x1b") || strings.Contains(log, "All pass") || strings.Contains(log, "TestParse") {
		t.Errorf("why shows %q, and the log holds %s", shown, log)
	}
	if err := os.RemoveAll(s.path(stateFolder + "/judge")); err != nil {
		t.Fatal(err)
	}
	s.run("why r", 0, "probability 0.02", "no longer kept")
}
