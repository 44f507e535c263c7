package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/spec/fixture"
)

// TestPolicy runs testdata/policy. Each script starts in $WORK/project, a checkout of its files on the
// branch feature/x. $USERS, $MANAGED and $STATE are the folders $WORK/config/shellgate, $WORK/managed and the state's.
func TestPolicy(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:   "testdata/policy",
		Setup: setUpProject,
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"hook": sendEvent},
	})
}

func setUpProject(env *testscript.Env) error {
	world := fixture.World{Home: filepath.Join(env.WorkDir, "home"), Project: filepath.Join(env.WorkDir, "project")}
	env.Cd = world.Project
	env.Vars = append(env.Vars,
		"HOME="+world.Home, "CLAUDE_PROJECT_DIR="+world.Project, "GIT_CONFIG_NOSYSTEM=1",
		"XDG_CONFIG_HOME="+filepath.Join(env.WorkDir, "config"),
		"USERS="+filepath.Join(env.WorkDir, "config", "shellgate"),
		"MANAGED="+filepath.Join(env.WorkDir, "managed"),
		"STATE="+filepath.Join(world.Home, ".local", "state", "shellgate"),
	)
	return cmp.Or(
		os.MkdirAll(world.Home, 0o755), os.MkdirAll(world.Project, 0o755),
		world.Git("init", "-q", "-b", "main"), world.Git("add", "."),
		world.Git("commit", "-qm", "Start", "--allow-empty"),
		world.Git("checkout", "-qb", "feature/x"),
	)
}

// sendEvent is the scripts' command
//
//	hook VERDICT[:RULE] [-FIELD=VALUE]... TOOL|EVENT [ARGUMENT]...
//
// It runs `shellgate hook` on one of Claude Code's events, and asserts the verdict, which is pass for none.
// -on names a tool's event, and any other flag is a field of the event. In an argument ⏎ is a line feed.
// The answer's texts become stdout, each line after "reason: ", "context: " or "notice: ".
func sendEvent(ts *testscript.TestScript, _ bool, args []string) {
	want, rule, _ := strings.Cut(args[0], ":")
	input, err := json.Marshal(eventOf(ts.MkAbs("."), args[1:]))
	ts.Check(err)
	cmd := exec.Command("shellgate", "hook")
	cmd.Dir, cmd.Stdin = ts.MkAbs("."), bytes.NewReader(input)
	for _, name := range []string{
		"PATH", "HOME", "TMPDIR", "GOCOVERDIR", "XDG_CONFIG_HOME", "MANAGED",
		"CLAUDE_PROJECT_DIR", "CLAUDE_SKIP_HOOKS", "CI", "STAGE",
	} {
		cmd.Env = append(cmd.Env, name+"="+ts.Getenv(name))
	}
	output, err := cmd.CombinedOutput()
	ts.Check(err)
	var a answer
	ts.Check(json.Unmarshal([]byte(cmp.Or(string(output), "{}")), &a))
	reason := a.Reason + a.Specific.Reason + a.Specific.Request.Message
	stdout := ts.Stdout() // Asking for it clears the last command's, also for an empty answer.
	for _, part := range [][2]string{{"reason", reason}, {"context", a.Specific.Context}, {"notice", a.Notice}} {
		for line := range strings.Lines(part[1]) {
			fmt.Fprintf(stdout, "%s: %s\n", part[0], strings.TrimSuffix(line, "\n"))
		}
	}
	blocked := strings.Replace(a.Decision, "block", "deny", 1)
	got := cmp.Or(a.Specific.Permission, a.Specific.Request.Behavior, blocked, "pass")
	if got != want || rule != "" && !strings.Contains(reason, "["+rule+"]") {
		ts.Fatalf("want %s, got %s", args[0], got)
	}
}

type answer struct {
	Decision string `json:"decision"`
	Reason   string `json:"reason"`
	Notice   string `json:"systemMessage"`
	Specific struct {
		Permission string                             `json:"permissionDecision"`
		Reason     string                             `json:"permissionDecisionReason"`
		Context    string                             `json:"additionalContext"`
		Request    struct{ Behavior, Message string } `json:"decision"`
	} `json:"hookSpecificOutput"`
}

// eventOf gives an event's fields. A tool that is not listed takes its arguments as JSON.
func eventOf(dir string, args []string) map[string]json.RawMessage {
	fields := map[string]json.RawMessage{}
	set := func(name, value string) { fields[name], _ = json.Marshal(value) }
	set("session_id", "one")
	set("cwd", dir)
	set("transcript_path", "")
	set("hook_event_name", string(event.PreTool))
	for ; strings.HasPrefix(args[0], "-"); args = args[1:] {
		name, value, _ := strings.Cut(args[0][1:], "=")
		if name == "on" {
			name = "hook_event_name"
		}
		set(name, value)
	}
	name, values := args[0], map[string]string{}
	for i, key := range argumentNames(name) {
		if i+1 < len(args) {
			values[key] = strings.ReplaceAll(args[i+1], "⏎", "\n")
		}
	}
	if slices.Contains(event.Kinds(), event.Kind(name)) {
		set("hook_event_name", name)
		for key, value := range values {
			set(key, value)
		}
		return fields
	}
	set("tool_name", name)
	if fields["tool_input"], _ = json.Marshal(values); len(values) == 0 && len(args) > 1 {
		fields["tool_input"] = json.RawMessage(args[1])
	}
	return fields
}

func argumentNames(toolOrEvent string) []string {
	return map[string][]string{
		"Bash": {"command"}, "PowerShell": {"command"}, "Read": {"file_path"}, "Grep": {"pattern", "path"},
		"WebFetch": {"url"},
		"Write":    {"file_path", "content"}, "Edit": {"file_path", "new_string", "old_string"},
		"NotebookEdit":     {"notebook_path", "new_source"},
		"UserPromptSubmit": {"prompt"}, "Stop": {"last_assistant_message"}, "SubagentStop": {"last_assistant_message"},
		"SessionStart": {"source"},
	}[toolOrEvent]
}
