//go:build e2e && linux

package e2e

import (
	"strings"
	"testing"
)

const testBeforePush = `
[[gate]]
id     = "tests-first"
record = { command = "make test" }
reset  = { writes = "**/*.c" }
block  = { command = "git push" }
reason = "Run the tests before you push."
`

func TestGateOpensAfterTheTestsPass(t *testing.T) {
	forEachAgent(t, func(t *testing.T, a agent) {
		test := "make test"
		switch a.name {
		case "claude":
			a.argv = append(a.argv, "--allowedTools", "Bash")
		case "codex":
			a.argv = append(a.argv, "--add-dir", "../remote.git")
			test += " && echo shellgate-ok"
		}
		s := guarded(t, a, testBeforePush)
		s.write("project/Makefile", "test:\n\ttest -f fixed\n")
		s.play(
			s.shell("git push origin work:untested"),
			s.shell(test),
			s.shell("git push origin work:failing"),
			s.shell("touch fixed"),
			s.shell(test),
			s.shell("git push origin work:tested"),
			s.shell("echo '// more' > main.c"),
			s.shell("git push origin work:edited"),
		)
		s.wantTold(0, "Run the tests before you push.")
		s.wantOnlyPushed("tested")
	})
}

// Codex reports no exit status, so the refusal has to say what else would prove success.
func TestCodexIsToldHowToProveSuccess(t *testing.T) {
	t.Parallel()
	s := guarded(t, codex(), testBeforePush)
	s.write("project/Makefile", "test:\n\ttrue\n")
	s.play(s.shell("make test"), s.shell("git push origin work"))
	s.wantTold(1, "echo shellgate-ok")
}

func TestStopGateReleases(t *testing.T) {
	const policy = `
[[gate]]
id     = "tests-before-done"
record = { command = "make test" }
block  = { event = "Stop" }
reason = "Run the tests before you finish."
`
	t.Run("once satisfied", func(t *testing.T) {
		t.Parallel()
		a := claude("acceptEdits")
		a.argv = append(a.argv, "--allowedTools", "Bash")
		s := guarded(t, a, policy)
		s.write("project/Makefile", "test:\n\ttrue\n")
		s.play(call{}, s.shell("make test"))
		s.wantTold(0, "Run the tests before you finish.")
		if got := len(s.turns()); got != 3 {
			t.Errorf("the model had %d turns, want 3", got)
		}
	})
	forEachAgent(t, func(t *testing.T, a agent) {
		s := guarded(t, a, policy)
		if a.name == "opencode" { // It can't hold back the end of a turn.
			if s.play(); len(s.turns()) != 1 {
				t.Errorf("the model had %d turns, want 1", len(s.turns()))
			}
			return
		}
		s.play(call{})
		s.wantTold(0, "Run the tests before you finish.")
		if got := len(s.turns()); got != 3 {
			t.Errorf("the model had %d turns, want 3: two blocks and a release", got)
		}
		if a.name == "claude" && !strings.Contains(s.output, "tests-before-done") {
			t.Errorf("the user was not told of the release\n%s", tail(s.output))
		}
	})
}

func TestInjectedContextReachesTheModel(t *testing.T) {
	forEachAgent(t, func(t *testing.T, a agent) {
		s := guarded(t, a, `
[[rule]]
id     = "python-style"
writes = "**/*.py"
inject = "Type every public function."

[[rule]]
id     = "sql-style"
writes = "**/*.sql"
inject = "Name every constraint."

[[rule]]
id     = "script-style"
prompt = "script"
inject = "Keep the steps in order."
`)
		s.play(a.write(s.project+"/app.py", "pass"), s.shell("echo 'select 1;' > query.sql"))
		s.wantTold(0, "Type every public function.")
		s.wantTold(1, "Name every constraint.")
		s.wantFile("app.py", true)
		s.wantFile("query.sql", true)
		if !strings.Contains(s.turns()[0], "Keep the steps in order.") {
			t.Error("the context for the prompt did not arrive")
		}
	})
}
