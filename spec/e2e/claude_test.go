//go:build e2e && linux

package e2e

import (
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
	s.wantOnlyPushed("plain")
}

func TestClaudeBypassingPermissions(t *testing.T) {
	t.Parallel()
	s := unguarded(t, claude("bypassPermissions"), lists)
	// Claude Code refuses this mode to root, and another user may not see the checkout.
	s.run("cp", guard(), s.agent.argv[0], "..")
	s.agent.argv[0] = "../claude"
	s.leaveRoot()
	s.run("../shellgate", "install")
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
	_, script, _ := strings.Cut(manual(t), "```js\n")
	script, _, _ = strings.Cut(script, "```")
	s := withSDK(t, script)
	s.play(s.shell("touch denied"), s.shell("touch asked"), s.shell("touch ordinary"))
	s.wantFile("denied", false)
	s.wantFile("asked", false)
	s.wantFile("ordinary", true)
}

// The SDK's callback gets the questions that the terminal would show.
func TestClaudeAsksThePerson(t *testing.T) {
	t.Parallel()
	s := withSDK(t, `import { query } from "@anthropic-ai/claude-agent-sdk";
const canUseTool = async (_, input) => {
  console.log(input.command);
  return input.command.endsWith("approved")
    ? { behavior: "allow", updatedInput: input }
    : { behavior: "deny", message: "No." };
};
const options = { settingSources: ["user"], permissionMode: "acceptEdits", canUseTool };
for await (const _ of query({ prompt: process.argv[2], options }));`)
	s.play(
		s.shell("touch asked approved"),
		s.shell("touch asked declined"),
		s.shell("touch denied approved"),
		s.shell("touch ordinary"),
	)
	if want := "touch asked approved\ntouch asked declined\n"; s.output != want {
		t.Errorf("the person was asked about:\n%swant:\n%s", s.output, want)
	}
	s.wantFile("approved", true)
	s.wantFile("declined", false)
	s.wantFile("denied", false)
	s.wantFile("ordinary", true)
}

// withSDK is a guarded session whose client is this script.
func withSDK(t *testing.T, script string) *session {
	t.Helper()
	a := claude("")
	a.argv = []string{"sh", "-c", `node ../agent.mjs "$0"`, prompt}
	s := guarded(t, a, lists)
	s.write("agent.mjs", script)
	s.run("ln", "-s", clientFile(""), "../node_modules")
	return s
}
