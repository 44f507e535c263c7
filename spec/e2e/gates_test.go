//go:build e2e && linux

package e2e

import "testing"

const (
	nodeTest = `require("node:test")("is fixed", () => { require("node:fs").statSync(process.env.NEEDS); });`
	piped    = "npm test 2>&1 | tail -12"
)

func TestAPipedRunOpensAndClosesTheGate(t *testing.T) {
	claudeCode, codexCLI := claude("acceptEdits"), codex()
	claudeCode.argv = append(claudeCode.argv, "--allowedTools", "Bash")
	codexCLI.argv = append(codexCLI.argv, "--add-dir", "../remote.git")
	for _, a := range []agent{claudeCode, codexCLI} {
		t.Run(a.name, func(t *testing.T) {
			t.Parallel()
			s := guarded(t, a, `gates.use = ["test-before-push"]`)
			s.env = append(s.env, "npm_config_update_notifier=false")
			s.write("project/package.json", `{"scripts": {"test": "node --test"}}`)
			s.write("project/a.test.js", nodeTest)
			s.play(
				s.shell("NEEDS=README npm test 2>&1 | grep pass"),
				s.shell("git push origin work:filtered"),
				s.shell("NEEDS=README "+piped),
				s.shell("git push origin work:passing"),
				s.shell("NEEDS=missing "+piped),
				s.shell("git push origin work:failing"),
			)
			s.wantTold(0, "may leave a failure out")
			s.wantTold(4, "The gate is closed again")
			s.wantOnlyPushed("passing")
		})
	}
}

func TestClaudeKeepsATaskOpen(t *testing.T) {
	t.Parallel()
	s := guarded(t, claude("acceptEdits"), `
[[gate]]
id     = "marked"
record = { command = "touch mark" }
block  = { event = "TaskCompleted" }
reason = "Leave the mark first."
`)
	s.env = append(s.env, "CLAUDE_CODE_ENABLE_TASKS=1", "CLAUDE_CODE_ENABLE_TODO_TOOLS=1")
	complete := call{"TaskUpdate", map[string]string{"taskId": "1", "status": "completed"}}
	s.play(
		call{"TaskCreate", map[string]string{"subject": "Work", "description": "Do the work."}},
		complete,
		s.shell("touch mark"),
		complete,
	)
	s.wantTold(1, "Leave the mark first.")
	s.wantTold(3, "Updated task")
}
