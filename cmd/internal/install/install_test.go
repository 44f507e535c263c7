package install

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/internal/event"
)

const binary = "/opt/bin/shellgate"

// saved gives a client's project file with this content, or with none if it is empty.
func saved(t *testing.T, name event.Client, content string) Target {
	t.Helper()
	target := ForProject(name, t.TempDir())
	if content != "" {
		must(t, os.MkdirAll(filepath.Dir(target.Path), 0o750))
		must(t, os.WriteFile(target.Path, []byte(content), 0o600))
	}
	return target
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contentOf(t *testing.T, target Target) string {
	t.Helper()
	content, err := target.read()
	must(t, err)
	return string(content)
}

// apply runs Install or Uninstall, and checks whether it reports a change.
func apply(t *testing.T, edit func(string) (bool, error), binary string, wantChange bool) {
	t.Helper()
	if changed, err := edit(binary); err != nil || changed != wantChange {
		t.Fatalf("changed = %v, %v; want %v", changed, err, wantChange)
	}
}

func checkRegistered(t *testing.T, target Target, binary string) {
	t.Helper()
	hooks, err := target.Hooks(binary)
	must(t, err)
	got, want := map[string]int{}, map[string]int{}
	for _, hook := range hooks {
		got[hook.Event]++
		if hook.Program != binary || hook.Client != target.Client {
			t.Errorf("%s calls %q for %q", hook.Event, hook.Program, hook.Client)
		}
	}
	for _, name := range target.Events() {
		want[name] = 1
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("registrations (-want +got):\n%s", diff)
	}
}

func TestEveryClientFromNothing(t *testing.T) {
	for _, name := range client.Names() {
		t.Run(string(name), func(t *testing.T) {
			target := saved(t, name, "")
			apply(t, target.Uninstall, binary, false)
			apply(t, target.Install, binary, true)
			apply(t, target.Install, binary, false)
			checkRegistered(t, target, binary)

			const moved = "/home/Ann O'Neil/my \"bin\"/shellgate"
			apply(t, target.Install, moved, true)
			checkRegistered(t, target, moved)

			apply(t, target.Uninstall, binary, true)
			apply(t, target.Uninstall, binary, false)
			if left := contentOf(t, target); strings.Contains(left, "shellgate") {
				t.Errorf("uninstall left %s", left)
			}
		})
	}
}

const usersSettings = `{
  "zebra": 12345678901234567890,
  "hooks": {
    "Stop": [
      {"hooks": [{"type": "command", "command": "notify && echo \u00e9 <done>"}]}
    ],
    "Custom": [{"hooks": [{"type": "command", "command": "tee log | shellgate hook"}]}]
  },

  "apple": 1.50
}
`

func TestUninstallGivesBackEveryByte(t *testing.T) {
	for _, tt := range []struct {
		name    string
		client  event.Client
		content string
	}{
		{"plain", event.Claude, usersSettings},
		{"CRLF", event.Claude, strings.ReplaceAll(usersSettings, "\n", "\r\n")},
		{"BOM", event.Claude, bom + usersSettings},
		{"tabs", event.Codex, strings.ReplaceAll(usersSettings, "  ", "\t")},
		{"one line", event.Claude, `{"b":1,"a":{"hooks":2}}`},
		{"no hooks", event.Claude, "{\n    \"model\": \"opus\"\n}"},
		{"empty object", event.Claude, "{}\n"},
		{"repeated key", event.Claude, `{"hooks":{},"hooks":{"Stop":[1]}}`},
		{"comments", event.Gemini, "// mine\n{\n  /* look */ \"ui\": {} // last\n}\n"},
		{"handlers", event.Cursor, `{"version":1,"hooks":{"stop":[{"command":"./mine"}]}}`},
	} {
		t.Run(tt.name, func(t *testing.T) {
			target := saved(t, tt.client, tt.content)
			apply(t, target.Install, binary, true)
			apply(t, target.Install, binary, false)
			checkRegistered(t, target, binary)
			got := contentOf(t, target)
			if strings.Contains(tt.content, "\r\n") && strings.Count(got, "\n") != strings.Count(got, "\r\n") {
				t.Errorf("the line endings are mixed: %q", got)
			}
			apply(t, target.Uninstall, binary, true)
			if diff := cmp.Diff(tt.content, contentOf(t, target)); diff != "" {
				t.Errorf("(-before +after):\n%s", diff)
			}
		})
	}
}

func TestBOMGoesWhereTheClientWouldSkipTheFile(t *testing.T) {
	target := saved(t, event.Codex, bom+usersSettings)
	if _, err := target.Hooks(binary); err == nil || !strings.Contains(err.Error(), "byte order mark") {
		t.Errorf("reading gave %v", err)
	}
	apply(t, target.Install, binary, true)
	apply(t, target.Uninstall, binary, true)
	if got := contentOf(t, target); got != usersSettings {
		t.Errorf("got %q", got)
	}
}

func TestOlderEntriesAreReplacedAndNeighboursKept(t *testing.T) {
	target := saved(t, event.Claude, `{"hooks":{"PreToolUse":[
		{"matcher":"Bash","hooks":[{"type":"command","command":"/old/shellgate","args":["hook"]},
			{"type":"command","command":"mine"}]},
		{"hooks":[{"type":"command","command":"shellgate hook --client=claude"},
			{"type":"command","command":"shellgate"}]}],
		"Retired":[{"hooks":[{"type":"command","command":"\"C:/Program Files/shellgate.exe\" hook"}]}]}}`)
	apply(t, target.Install, binary, true)
	checkRegistered(t, target, binary)
	apply(t, target.Uninstall, binary, true)
	want := `{"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"mine"}]}]}}`
	if got := strings.Join(strings.Fields(contentOf(t, target)), ""); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestWhatCannotBeUnderstoodIsLeftUntouched(t *testing.T) {
	for _, tt := range []struct {
		client         event.Client
		content, cause string
	}{
		{event.Claude, "{\n\"a\": ", "line 2"},
		{event.Claude, `{"a":1} {"b":2}`, "not valid JSON"},
		{event.Claude, `{"a":1,}`, "trailing comma"},
		{event.Codex, "// note\n{}", "comment"},
		{event.Claude, "\xff\xfe{\x00}\x00", "UTF-8"},
		{event.Claude, `[]`, "not a JSON object"},
		{event.Claude, `{"hooks":[]}`, `"hooks" is not an object`},
		{event.Claude, `{"hooks":{"Stop":{}}}`, `"hooks.Stop" is not a list`},
		{event.Claude, strings.Repeat("[", 5_000_000), "limit"},
		{event.OpenCode, "export const Mine = 1", "did not write it"},
	} {
		target := saved(t, tt.client, tt.content)
		_, err := target.Install(binary)
		if err == nil || !strings.Contains(err.Error(), tt.cause) || !strings.Contains(err.Error(), target.Path) {
			t.Errorf("%.40q: got %v, want the path and %q", tt.content, err, tt.cause)
		}
		if changed, _ := target.Uninstall(binary); changed || contentOf(t, target) != tt.content {
			t.Errorf("%.40q was changed", tt.content)
		}
	}
}

func TestLinkAndModeSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links and modes")
	}
	dotfiles := saved(t, event.Claude, usersSettings)
	target := Target{Client: event.Claude, Path: filepath.Join(t.TempDir(), "settings.json")}
	must(t, os.Chmod(dotfiles.Path, 0o640))
	must(t, os.Symlink(dotfiles.Path, target.Path))
	apply(t, target.Install, binary, true)
	checkRegistered(t, dotfiles, binary)
	if link, err := os.Readlink(target.Path); link != dotfiles.Path {
		t.Errorf("the link leads to %q, %v", link, err)
	}
	if info, err := os.Stat(dotfiles.Path); err != nil || info.Mode().Perm() != 0o640 {
		t.Errorf("the mode changed: %v, %v", info, err)
	}

	must(t, os.Remove(dotfiles.Path))
	if _, err := target.Install(binary); err == nil || !strings.Contains(err.Error(), "leads nowhere") {
		t.Errorf("a dangling link gave %v", err)
	}
}

func TestShellsReadThePathAsOneWord(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stub is a Unix script")
	}
	for _, shell := range []string{"sh", "pwsh"} {
		t.Run(shell, func(t *testing.T) {
			if _, err := exec.LookPath(shell); err != nil {
				t.Skip(err)
			}
			stub := filepath.Join(t.TempDir(), "Ann O'Neil’s $HOME `x` (1) & é")
			must(t, os.WriteFile(stub, []byte("#!/bin/sh\necho \"$@\"\n"), 0o700))
			cmd := exec.Command(shell, "-c", commandLine(event.Codex, stub, shell == "pwsh"))
			cmd.Env = []string{"HOME=" + t.TempDir(), "POWERSHELL_TELEMETRY_OPTOUT=1"}
			if out, err := cmd.CombinedOutput(); string(out) != "hook --client codex\n" {
				t.Errorf("%s: %s, %v", cmd, out, err)
			}
		})
	}
}

func TestCodexIsToldToRefuseWhenTheBinaryIsMissing(t *testing.T) {
	for shell, powerShell := range map[string]bool{"sh": false, "pwsh": true} {
		if _, err := exec.LookPath(shell); err != nil {
			continue
		}
		gone := filepath.Join(t.TempDir(), "gone away", "shellgate")
		line := commandLine(event.Codex, gone, powerShell) + orRefuse(powerShell)
		cmd := exec.Command(shell, "-c", line)
		cmd.Env = []string{"HOME=" + t.TempDir(), "POWERSHELL_TELEMETRY_OPTOUT=1"}
		_, err := cmd.Output()
		failure, ok := errors.AsType[*exec.ExitError](err)
		if !ok || failure.ExitCode() != 2 || len(failure.Stderr) == 0 {
			t.Errorf("%s: got %v, want exit 2 with a message", line, err)
		}
		if hook := (Hook{Event: "PreToolUse", Command: line}); !hook.recognise(binary) || hook.FailsOpen() {
			t.Errorf("%s is read as %+v", line, hook)
		}
	}
}

func TestClaudeOnWindowsNeedsNoParticularShell(t *testing.T) {
	for path, want := range map[string]string{
		"C:/bin/shellgate.exe": `"command":"C:/bin/shellgate.exe hook"}`,
		"C:/a b/shellgate.exe": `"command":"C:/a b/shellgate.exe","args":["hook"]}`,
	} {
		got := string(settings{client: event.Claude, windows: true}.entryFor("Stop", path))
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEveryUserCanReadAManagedFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix modes")
	}
	path := filepath.Join(t.TempDir(), "a", "b", "shellgate.json")
	target := Target{Client: event.Copilot, Path: path, Scope: ManagedScope}
	apply(t, target.Install, binary, true)
	for path, want := range map[string]os.FileMode{target.Path: 0o644, filepath.Join(target.Path, "../.."): 0o755} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want {
			t.Errorf("%s: got %v, %v; want mode %v", path, info, err, want)
		}
	}
}

func TestUserFilesFollowTheClientsVariables(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the paths are Unix ones")
	}
	for _, tt := range []struct {
		client              event.Client
		variable, home, set string
	}{
		{event.Claude, "CLAUDE_CONFIG_DIR", "/h/.claude/settings.json", "/x/settings.json"},
		{event.Codex, "CODEX_HOME", "/h/.codex/hooks.json", "/x/hooks.json"},
		{event.Gemini, "GEMINI_CLI_HOME", "/h/.gemini/settings.json", "/x/.gemini/settings.json"},
		{event.Copilot, "COPILOT_HOME", "/h/.copilot/hooks/shellgate.json", "/x/hooks/shellgate.json"},
		{event.Cursor, "HOME", "/h/.cursor/hooks.json", "/x/.cursor/hooks.json"},
		{
			event.OpenCode, "XDG_CONFIG_HOME",
			"/h/.config/opencode/plugins/shellgate.js", "/x/opencode/plugins/shellgate.js",
		},
		{event.Omp, "PI_CODING_AGENT_DIR", "/h/.omp/agent/extensions/shellgate.js", "/x/extensions/shellgate.js"},
	} {
		envs := map[string]map[string]string{tt.home: {"HOME": "/h"}, tt.set: {tt.variable: "/x"}, "": nil}
		for want, env := range envs {
			target, err := ForUser(tt.client, func(name string) string { return env[name] })
			if target.Path != want || (err != nil) != (want == "") {
				t.Errorf("%s with %v: got %q, %v; want %q", tt.client, env, target.Path, err, want)
			}
		}
	}
}

func TestClaudePluginHasWhatInstallWrites(t *testing.T) {
	hooks, err := os.ReadFile("../../../plugin/hooks/hooks.json")
	must(t, err)
	apply(t, saved(t, event.Claude, string(hooks)).Install, "shellgate", false)
}
