//go:build e2e && linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestClaudeBuiltInDeny(t *testing.T) {
	t.Parallel()
	a := claude("acceptEdits")
	a.argv = append(a.argv, "--allowedTools", "Bash")
	s := guarded(t, a, "")
	s.play(
		s.shell("git push --force origin work"),
		s.shell(`bash -c "/usr/bin/git -C . push origin +work"`),
		s.shell("git push origin work:plain"),
	)
	if got := s.run("git", "-C", "../remote.git", "branch", "--format=%(refname:short)"); got != "plain\n" {
		t.Errorf("the remote has the branches %q, want only plain\n%s", got, tail(s.output))
	}
}

func TestClaudeBypassingPermissions(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("Claude Code refuses this mode to root")
	}
	t.Parallel()
	s := guarded(t, claude("bypassPermissions"), lists)
	s.play(s.shell("touch denied"), s.shell("touch asked"), s.shell("touch ordinary"))
	s.wantFile("denied", false)
	s.wantFile("asked", false)
	s.wantFile("ordinary", true)
}

func TestClaudePowerShell(t *testing.T) {
	t.Parallel()
	a := claude("acceptEdits")
	a.argv = append(a.argv, "--allowedTools", "PowerShell")
	s := guarded(t, a, "")
	s.env = append(s.env, "CLAUDE_CODE_USE_POWERSHELL_TOOL=1", "POWERSHELL_TELEMETRY_OPTOUT=1")
	s.addToPath(s.folderOf("pwsh"))
	powerShell := describedShell("PowerShell")
	s.play(powerShell("ri -Rec -Fo .git"), powerShell("New-Item ordinary"))
	s.wantFile(".git/HEAD", true)
	s.wantTold(0, "delete.git")
	s.wantFile("ordinary", true)
}

func TestClaudePlugin(t *testing.T) {
	t.Parallel()
	s := unguarded(t, claude("acceptEdits"), lists)
	s.addToPath(filepath.Dir(guard()))
	client := s.agent.argv[0]
	for _, dir := range []string{".", "plugin"} {
		s.run(client, "plugin", "validate", "--strict", inCheckout(dir))
	}
	s.run(client, "plugin", "marketplace", "add", inCheckout("."))
	s.run(client, "plugin", "install", "shellgate@shellgate")
	s.run(guard(), "doctor")
	s.play(s.shell("touch denied"), s.shell("touch ordinary"))
	s.wantFile("denied", false)
	s.wantFile("ordinary", true)
	if !strings.Contains(s.turns()[0], "shellgate:rules") {
		t.Error("the model was not offered the skill")
	}
}

// The script is the one in the manual.
func TestAgentSDK(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile(inCheckout("docs/clients.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, script, _ := strings.Cut(string(manual), "```js\n")
	script, _, _ = strings.Cut(script, "```")

	a := claude("")
	a.argv = []string{"sh", "-c", `node ../agent.mjs "$0"`, prompt}
	s := guarded(t, a, lists)
	s.write("agent.mjs", script)
	s.run("ln", "-s", clientFile(""), "../node_modules")
	s.play(s.shell("touch denied"), s.shell("touch asked"), s.shell("touch ordinary"))
	s.wantFile("denied", false)
	s.wantFile("asked", false)
	s.wantFile("ordinary", true)
}
