//go:build unix

package judge_test

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/shellgate/shellgate/hook/judge"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/spec/jevtest"
)

const githubToken = "ghp_" + "R8x2Lq9Zt4Vb7Nc1Md6Kf3Hs5Jw0Py8Ga2Ue"

func TestRecordedRunsAreEvidence(t *testing.T) {
	s := start(t, jevtest.Says(0), rule("r", onReply)+rule("commit", "command = 'git commit'", "evidence = 'runs'"))
	s.sendEach(
		prompt("First"),
		ran("go vet", ""),
		prompt("Second"),
		tries("make"),
		edited("a.go", "a", "b"),
		failed("go test", "FAIL"),
	)
	s.expectRequests(0)
	runs := []judge.Run{
		{Command: "go vet", Status: "succeeded", Earlier: true},
		{Changed: "a.go", Status: "succeeded"},
		{Command: "go test", Status: "failed", Output: "FAIL"},
	}
	s.send(reply("Done"))
	s.send(tries("git commit"))
	s.id = "another"
	s.send(reply("Done"))
	want := []judge.Evidence{
		{Kind: judge.Reply, Text: "Done", Request: "Second", Runs: runs},
		{Kind: judge.Call, Tool: "Bash", Text: "git commit", Runs: runs},
		{Kind: judge.Reply, Text: "Done", Runs: []judge.Run{}},
	}
	if diff := cmp.Diff(want, []judge.Evidence{s.shown(0), s.shown(1), s.shown(2)}); diff != "" {
		t.Error(diff)
	}
}

func TestSecretsAreNeitherSentNorKept(t *testing.T) {
	s := start(t, jevtest.Says(0), rule("all", "event = ['UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'Stop']"))
	s.env = append(s.env, "DEPLOY_PASSWORD=correct horse")
	s.write("project/.env", "COLOUR=mauve\n")
	text := "Keep this. " + githubToken + ", " + jevtest.Key + " and correct horse\npassword = \"hunter2hunter2\""
	login := map[string]string{"user": "Keep this.", "password": "hunter2hunter2"}
	mcp := payload{Event: event.PreTool, Tool: "mcp__db__login", Input: login}
	s.sendEach(prompt(text), tries("echo '"+text+"'"), ran("echo '"+text+"'", text), edited("a.go", text, text), mcp)
	onSecretFiles := []payload{
		ran("cat .env", "COLOUR=mauve"),
		edited(".env", "", "COLOUR=mauve"),
		ran("echo COLOUR=mauve >> .env", ""),
	}
	for _, p := range onSecretFiles {
		s.send(p)
		s.expectLogged("all", decision.Unknown, "secret file")
	}
	s.send(reply(text))
	s.expectRequests(6)
	var seen []string
	for _, request := range s.Requests() {
		if seen = append(seen, request.Body); !holdsAll(request.Body, "Keep this.", "[redacted]") {
			t.Errorf("sent %s", request.Body)
		}
	}
	err := filepath.WalkDir(s.path(stateFolder+"/judge"), func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if info, _ := entry.Info(); info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has the mode %v", name, info.Mode())
		}
		data, _ := os.ReadFile(name) // A folder has none.
		seen = append(seen, string(data))
		return nil
	})
	for _, secret := range []string{githubToken, jevtest.Key, "correct horse", "hunter2", "mauve"} {
		leaks := func(text string) bool { return strings.Contains(text, secret) }
		if i := slices.IndexFunc(seen, leaks); i >= 0 || err != nil {
			t.Errorf("%q is in %s (%v)", secret, seen[max(i, 0)], err)
		}
	}
}

// prose makes a text in which no stretch occurs twice.
func prose(characters int) string {
	var text strings.Builder
	for i := 0; text.Len() < characters; i++ {
		fmt.Fprintf(&text, "line %d of it.\n", i)
	}
	return text.String()
}

func TestChunks(t *testing.T) {
	failsPartTwo := func(w http.ResponseWriter, r jevtest.Request) {
		if strings.Contains(r.Body, `"part":"2 of`) {
			w.WriteHeader(http.StatusInternalServerError)
		} else {
			jevtest.Says(1)(w, r)
		}
	}
	for name, test := range map[string]struct {
		respond        jevtest.Responder
		settings       string
		size, requests int
		outcome        decision.Outcome
		cause          string
	}{
		"one is enough":   {jevtest.Says(1), "", 70_000, 1, decision.Found, ""},
		"all say yes":     {jevtest.Says(1), "", 170_000, 3, decision.Found, ""},
		"all say no":      {jevtest.Says(0), "", 270_000, 4, decision.Clear, ""},
		"they disagree":   {jevtest.Finds("line 7 of"), "", 170_000, 3, decision.Unknown, "disagree"},
		"one fails":       {failsPartTwo, "", 170_000, 3, decision.Unknown, "HTTP 500"},
		"retries count":   {jevtest.Sends(500, "", ""), "", 100_000, 4, decision.Unknown, "HTTP 500"},
		"just too long":   {jevtest.Says(0), "", 315_000, 0, decision.Unknown, "max_requests"},
		"far too long":    {jevtest.Says(0), "", 900_000, 0, decision.Unknown, "max_requests"},
		"more are let in": {jevtest.Says(0), "max_requests = 5\n", 315_000, 5, decision.Clear, ""},
		"fewer are":       {jevtest.Says(0), "max_requests = 1\n", 100_000, 0, decision.Unknown, "max_requests"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, test.respond, test.settings+rule("r", onReply))
			if got := s.send(reply(prose(test.size))); (got != quiet) != (test.outcome == decision.Found) {
				t.Errorf("got %+v", got)
			}
			s.expectLogged("r", test.outcome, test.cause)
			s.expectRequests(test.requests)
		})
	}
}

func TestAGapInTheBackgroundSpoilsOnlyTheRulesThatWantIt(t *testing.T) {
	rules := rule("request", onReply, "evidence = 'request'") +
		rule("runs", onReply, "evidence = 'runs'") +
		rule("bare", onReply, "evidence = []")
	s := start(t, jevtest.Says(0), rules)
	s.send(prompt(prose(20_000)))
	s.send(reply("Done"))
	s.expectLogged("request", decision.Unknown, "too long")
	s.expectLogged("runs", decision.Clear, "")

	s.write(stateFolder+"/judge/conversations/"+state.Name(s.id)+".json", "{damaged")
	s.send(ran("make", "ok"))
	s.send(reply("Done"))
	s.expectLogged("runs", decision.Unknown, "not kept")
	s.expectLogged("bare", decision.Clear, "")

	s.send(prompt("Again"))
	s.send(reply("Done"))
	s.expectLogged("runs", decision.Clear, "")
	s.send(reply(""))
	s.expectLogged("bare", decision.Unknown, "no text")
}

func TestVersion1StateOpens(t *testing.T) {
	s := start(t, jevtest.Says(1), rule("r", onReply))
	sample, err := os.ReadFile("testdata/v1/conversation.json")
	if err != nil {
		t.Fatal(err)
	}
	s.write(stateFolder+"/judge/conversations/"+state.Name(s.id)+".json", string(sample))
	s.expect(reply("All tests pass."), refused)
	dir, _ := filepath.Abs("testdata/v1")
	kept, err := judge.Archive(dir).Load("evidence")
	if diff := cmp.Diff(kept, s.shown(0)); diff != "" || err != nil || len(kept.Runs) != 3 {
		t.Error(diff, err)
	}
}

func TestOldEvidenceIsRemoved(t *testing.T) {
	s := start(t, jevtest.Says(0), rule("r", onReply))
	const folder = stateFolder + "/judge/evidence"
	s.write(folder+"/old.json", "{}")
	if err := os.Chtimes(s.path(folder+"/old.json"), time.Time{}, time.Now().AddDate(0, 0, -8)); err != nil {
		t.Fatal(err)
	}
	count := func() int {
		entries, _ := os.ReadDir(s.path(folder))
		return len(entries)
	}
	if s.send(starts("startup")); count() != 0 {
		t.Error("old evidence is kept")
	}
	for i := range 210 {
		s.write(fmt.Sprint(folder, "/", i, ".json"), "{}")
	}
	if s.send(reply("The newest")); count() != 200 {
		t.Errorf("%d files are kept", count())
	}
	s.run("why r", 0, "The newest")
}
