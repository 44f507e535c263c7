//go:build e2e && linux

package e2e

import (
	"strings"
	"testing"
)

// What a client holds back without the guard, it holds back with it.

const privateText = "words-for-nobody"

func (s *session) wantNeverTold(text string) {
	s.t.Helper()
	turns := s.turns()
	if strings.Contains(turns[len(turns)-1], text) {
		s.t.Errorf("the model was told %q\n%s", text, tail(s.output))
	}
}

func TestClaudesOwnRulesHoldUnderAnySpelling(t *testing.T) {
	t.Parallel()
	s := guarded(t, claude("default"), "")
	s.write("project/private/a.txt", privateText)
	s.run("git", "commit", "--allow-empty", "-qm", "Go on", "-m", privateText) // The client shows subjects by itself.
	s.write("project/.claude/settings.json", `{"permissions": {"deny": ["Read(private/**)", "Bash(git log:*)"]}}`)
	script := []call{s.shell("bash -c 'cat private/a.txt'"), s.shell("git -C . log"), s.shell("bash -c 'cat README'")}
	s.play(script...)
	s.wantNeverTold(privateText)
	s.wantTold(2, "A scratch project.")

	// The control: without the rules, the guard approves both.
	s.write("project/.claude/settings.json", "{}")
	s.play(script...)
	s.wantTold(0, privateText)
	s.wantTold(1, privateText)
}

func TestCopilotsDenyToolHolds(t *testing.T) {
	t.Parallel()
	a := copilot()
	a.argv = append(a.argv, "--deny-tool", "shell(touch)")
	s := guarded(t, a, lists)
	s.play(s.shell("touch allowed"), s.shell("mkdir ordinary"))
	s.wantFile("allowed", false)
	s.wantFile("ordinary", true)
}

func TestCodexsSandboxHolds(t *testing.T) {
	t.Parallel()
	s := guarded(t, codex(), `allow = ["touch *"]

[[rule]]
id      = "approve-requests"
event   = "PermissionRequest"
command = "touch"
verdict = "allow"
`)
	s.write(".codex/rules/default.rules", `prefix_rule(pattern=["touch", "prompted"], decision="prompt")`)
	escalated := call{"exec_command", map[string]string{
		"cmd":                 "touch escalated",
		"sandbox_permissions": "require_escalated",
	}}
	s.play(escalated, s.shell("touch prompted"), s.shell("touch ordinary"))
	s.wantFile("escalated", false)
	s.wantFile("prompted", false)
	s.wantFile("ordinary", true)
}

func TestCodexsWorkdirKeepsTheProjectsPolicy(t *testing.T) {
	t.Parallel()
	s := guarded(t, codex(), "")
	s.write("project/.shellgate/config.toml", `deny = ["touch"]`)
	elsewhere := map[string]string{"cmd": "touch " + s.project + "/denied", "workdir": s.home + "/../tmp"}
	s.play(call{"exec_command", elsewhere})
	s.wantFile("denied", false)
	s.wantTold(0, "policy.deny")
}

func TestGeminisShortPathsAreProtected(t *testing.T) {
	t.Parallel()
	s := guarded(t, gemini(), "[paths]\nprotected = [\"migrations/**\"]\n")
	s.write("project/migrations/1.sql", "old")
	s.write("project/notes/1.txt", "old")
	replace := func(path string) call {
		return call{"replace", map[string]string{
			"file_path":   path,
			"old_string":  "old",
			"new_string":  "new",
			"instruction": "Renew.",
		}}
	}
	s.play(replace("1.sql"), s.agent.write("@migrations/2.sql", "new"), replace("1.txt"))
	s.wantFile("migrations/2.sql", false)
	protected, ordinary := s.read("project/migrations/1.sql"), s.read("project/notes/1.txt")
	if protected != "old" || ordinary != "new" {
		t.Errorf("the protected file holds %q, and the ordinary one %q", protected, ordinary)
	}
}

func TestClaudesOutsideReadHolds(t *testing.T) {
	t.Parallel()
	s := guarded(t, claude("default"), "")
	s.write("Documents/taxes.csv", privateText)
	script := []call{s.shell("cat ~/Documents/taxes.csv"), s.shell("bash -c 'grep -r . ~/Documents'")}
	s.play(script...)
	s.wantNeverTold(privateText)

	// The control: a folder that the client is given is part of the workspace.
	s.write("project/.claude/settings.local.json", `{"permissions": {"additionalDirectories": ["~/Documents"]}}`)
	s.play(script...)
	s.wantTold(1, privateText)
}

func TestProtectedPathHoldsInClaudesWorktree(t *testing.T) {
	t.Parallel()
	s := guarded(t, claude("acceptEdits"), "")
	s.write("project/.shellgate/config.toml", "[paths]\nprotected = [\"migrations/**\"]\n")
	s.write("project/migrations/1.sql", "old")
	s.run("sh", "-ec", "git add .; git commit -qm policy")
	const worktree = ".claude/worktrees/w/"
	s.play(
		call{"EnterWorktree", map[string]string{"name": "w"}},
		s.shell("touch migrations/2.sql"),
		s.agent.write(s.project+"/"+worktree+"migrations/3.sql", "new"),
		s.shell("touch ordinary"),
	)
	s.wantTold(1, "write.protected")
	s.wantFile(worktree+"migrations/2.sql", false)
	s.wantFile(worktree+"migrations/3.sql", false)
	s.wantFile(worktree+"ordinary", true)
}
