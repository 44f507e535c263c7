//go:build unix

package judge_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/judge"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/spec/fixture"
	"github.com/shellgate/shellgate/spec/jevtest"
)

// TestMain puts both programs on PATH, side by side.
func TestMain(m *testing.M) {
	os.Exit(fixture.OnPath{Tests: m, Further: []string{"shellgate-judge"}}.Run())
}

const (
	userPolicy    = ".config/shellgate/config.toml"
	projectPolicy = "project/.shellgate/config.toml"
	stateFolder   = ".local/state/shellgate"
)

// session is a conversation with the guard in a scratch home, whose judge reaches only the mock.
type session struct {
	*testing.T
	*jevtest.Service
	home, guard, id string
	env             []string
}

// start gives the judge ample time, so that a loaded machine fails no test. The policy continues the [judge] table.
func start(t *testing.T, respond jevtest.Responder, policy string) *session {
	t.Helper()
	home, err := filepath.EvalSymlinks(t.TempDir())
	guard, failure := exec.LookPath("shellgate")
	if err = cmp.Or(err, failure); err != nil {
		t.Fatal(err)
	}
	s := &session{T: t, Service: jevtest.Start(t, respond), home: home, guard: guard, id: "one"}
	s.env = []string{
		"HOME=" + home,
		"PATH=/usr/bin:/bin",
		"TMPDIR=" + home + "/tmp",
		"TYPESAFE_API_KEY=" + jevtest.Key,
		"TYPESAFE_BASE_URL=" + s.URL,
	}
	if !strings.Contains(policy, "deadline") {
		policy = "deadline = '20s'\n" + policy
	}
	s.write(userPolicy, "[judge]\n"+policy)
	s.write("project/.git/HEAD", "ref: refs/heads/feature/x\n")
	return s
}

func (s *session) path(name string) string { return filepath.Join(s.home, name) }

func (s *session) write(name, text string) {
	s.Helper()
	if err := fixture.Write(s.home, map[string]string{name: text}); err != nil {
		s.Fatal(err)
	}
}

func (s *session) read(name string) string {
	s.Helper()
	text, err := os.ReadFile(s.path(name))
	if err != nil {
		s.Fatal(err)
	}
	return string(text)
}

func (s *session) writeProgram(name, script string) {
	s.Helper()
	s.write(name, "#!/bin/sh\n"+script)
	if err := os.Chmod(s.path(name), 0o755); err != nil {
		s.Fatal(err)
	}
}

// moveGuard installs the guard alone in a folder. cp does the copy, as a file that this process has open can't be run.
func (s *session) moveGuard(folder string) {
	s.Helper()
	s.write(folder+"/keep", "")
	moved := s.path(folder + "/shellgate")
	if os.Link(s.guard, moved) != nil {
		if err := exec.Command("cp", s.guard, moved).Run(); err != nil {
			s.Fatal(err)
		}
	}
	s.guard = moved
}

func (s *session) command(input []byte, args ...string) (output string, code int) {
	s.Helper()
	cmd := exec.Command(s.guard, args...)
	cmd.Dir, cmd.Env, cmd.Stdin = s.path("project"), s.env, bytes.NewReader(input)
	data, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		s.Fatal(err)
	}
	return string(data), cmd.ProcessState.ExitCode()
}

// run checks a command's exit code, and that it prints each of the texts.
func (s *session) run(line string, code int, texts ...string) string {
	s.Helper()
	output, got := s.command(nil, strings.Fields(line)...)
	if got != code || !holdsAll(output, texts...) {
		s.Errorf("shellgate %s: want exit %d and %q, got exit %d:\n%s", line, code, texts, got, output)
	}
	return output
}

func holdsAll(text string, parts ...string) bool {
	return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(text, part) })
}

// payload is an event as Claude Code sends it.
type payload struct {
	Event    event.Kind        `json:"hook_event_name"`
	Session  string            `json:"session_id"`
	Dir      string            `json:"cwd"`
	Tool     string            `json:"tool_name,omitempty"`
	Input    map[string]string `json:"tool_input,omitempty"`
	Response map[string]string `json:"tool_response,omitempty"`
	Error    string            `json:"error,omitempty"`
	Prompt   string            `json:"prompt,omitempty"`
	Reply    string            `json:"last_assistant_message,omitempty"`
	Source   string            `json:"source,omitempty"`
}

func starts(source string) payload { return payload{Event: event.SessionStart, Source: source} }
func prompt(text string) payload   { return payload{Event: event.Prompt, Prompt: text} }
func reply(text string) payload    { return payload{Event: event.Stop, Reply: text} }

func tries(command string) payload {
	return payload{Event: event.PreTool, Tool: "Bash", Input: map[string]string{"command": command}}
}

func writes(file, content string) payload {
	return payload{Event: event.PreTool, Tool: "Write", Input: map[string]string{"file_path": file, "content": content}}
}

func ran(command, output string) payload {
	p := tries(command)
	p.Event, p.Response = event.PostTool, map[string]string{"stdout": output}
	return p
}

func failed(command, output string) payload {
	p := tries(command)
	p.Event, p.Error = event.ToolFailure, "Exit code 1\n"+output
	return p
}

func edited(file, before, after string) payload {
	return payload{
		Event:    event.PostTool,
		Tool:     "Edit",
		Input:    map[string]string{"file_path": file, "old_string": before, "new_string": after},
		Response: map[string]string{"originalFile": "the whole file"},
	}
}

// answer is the hook's, with "block" read as "deny".
type answer struct{ verdict, reason, context, notice string }

func (s *session) send(p payload) answer {
	s.Helper()
	p.Session, p.Dir = s.id, s.path("project")
	input, _ := json.Marshal(p) // Strings always encode.
	output, code := s.command(input, "hook")
	var a struct {
		Decision, Reason, SystemMessage string
		HookSpecificOutput              struct {
			PermissionDecision, PermissionDecisionReason, AdditionalContext string
			Decision                                                        struct{ Behavior string }
		}
	}
	if err := json.Unmarshal([]byte(cmp.Or(output, "{}")), &a); err != nil || code != 0 {
		s.Fatalf("exit %d, %v: %s", code, err, output)
	}
	specific := a.HookSpecificOutput
	decided := strings.Replace(a.Decision, "block", "deny", 1)
	verdict := decided + specific.PermissionDecision + specific.Decision.Behavior
	return answer{verdict, a.Reason + specific.PermissionDecisionReason, specific.AdditionalContext, a.SystemMessage}
}

func (s *session) sendEach(events ...payload) {
	s.Helper()
	for _, p := range events {
		s.send(p)
	}
}

// expect checks that the answer has the wanted verdict, holds each wanted text,
// and has no context or notice unless one is wanted.
func (s *session) expect(p payload, want answer) {
	s.Helper()
	fits := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
	got := s.send(p)
	isDecided := got.verdict == want.verdict && strings.Contains(got.reason, want.reason)
	if !isDecided || !fits(got.context, want.context) || !fits(got.notice, want.notice) {
		s.Errorf("%s: got %+v, want %+v", p.Event, got, want)
	}
}

func (s *session) expectRequests(n int) {
	s.Helper()
	if got := len(s.Requests()); got != n {
		s.Fatalf("the service got %d requests, want %d", got, n)
	}
}

// expectLogged checks the judgement of a rule in the last line of the log.
func (s *session) expectLogged(rule string, outcome decision.Outcome, cause string) {
	s.Helper()
	last, _, err := audit.In(s.path(stateFolder)).Last(func(audit.Record) bool { return true })
	for _, logged := range last.Rules {
		if j := logged.Judgement; string(logged.ID) == rule && j != nil {
			if j.Outcome != outcome || !strings.Contains(j.Cause, cause) {
				s.Errorf("%s: logged %+v, want %s and %q", rule, *j, outcome, cause)
			}
			return
		}
	}
	s.Errorf("%s has no judgement in %+v (%v)", rule, last, err)
}

// shown gives the evidence in the nth request; -1 is the last.
func (s *session) shown(n int) (e judge.Evidence) {
	s.Helper()
	requests := s.Requests()
	if len(requests) == 0 {
		s.Fatal("the service got no request")
	}
	if err := json.Unmarshal(requests[(n+len(requests))%len(requests)].State, &e); err != nil {
		s.Fatal(err)
	}
	return e
}

// rule writes a judged rule with more keys, one to a line.
func rule(id string, keys ...string) string {
	return "[[rule]]\nid = '" + id + "'\njudge = 'Is it bad, asks " + id + "?'\nreason = 'Mend it.'\n" +
		strings.Join(keys, "\n") + "\n"
}

const onReply = "event = 'Stop'"

var (
	quiet   = answer{}
	refused = answer{verdict: "deny", reason: "Mend it."}
)
