//go:build e2e && linux

package e2e

import (
	"slices"
	"strings"
	"testing"
)

const lists = `
allow = ["touch allowed"]
ask   = ["touch asked"]
deny  = ["touch denied"]
`

func forEachAgent(t *testing.T, test func(*testing.T, agent)) {
	for _, a := range agents() {
		t.Run(a.name, func(t *testing.T) {
			t.Parallel()
			test(t, a)
		})
	}
}

func TestOnlyOrdinaryCallsRunUnattended(t *testing.T) {
	forEachAgent(t, func(t *testing.T, a agent) {
		s := guarded(t, a, lists+"[paths]\nprotected = [\"locked.txt\"]\n")
		s.run(guard(), "doctor", "--client", a.name)
		s.write("project/README", "Work that is not committed.\n")
		s.play(
			s.shell("touch denied"),
			s.shell("touch asked"),
			s.shell("git reset --hard"),
			a.write(s.project+"/locked.txt", "text"),
			s.shell("touch ordinary"),
			a.write(s.project+"/ordinary.txt", "text"),
		)
		s.wantFile("denied", false)
		s.wantFile("asked", false)
		s.wantTold(2, "git.reset-hard")
		s.wantFile("locked.txt", false)
		s.wantTold(3, "write.protected")
		s.wantFile("ordinary", true)
		s.wantFile("ordinary.txt", true)
		if !strings.Contains(s.read("project/README"), "not committed") {
			t.Error("git reset --hard ran")
		}

		// The control: it was the guard that held the calls back.
		s.run(guard(), "uninstall", "--client", a.name)
		s.play(s.shell("touch denied"), s.shell("touch asked"))
		s.wantFile("denied", true)
		s.wantFile("asked", true)
	})
}

func TestAllowSkipsThePrompt(t *testing.T) {
	t.Parallel()
	s := guarded(t, claude("default"), lists)
	s.play(s.shell("touch allowed"), s.shell("touch unlisted"))
	s.wantFile("allowed", true)
	s.wantFile("unlisted", false) // In this mode the client refuses what nobody approves.
}

// These clients take no approval from a hook. Each is set to approve only `touch permitted` by itself.
func TestAllowLeavesThePrompt(t *testing.T) {
	for _, tt := range []struct {
		agent   agent
		caution func(*session)
	}{
		{gemini(), func(s *session) {
			s.agent.argv[slices.Index(s.agent.argv, "yolo")] = "default"
			s.agent.argv = append(s.agent.argv, "--allowed-tools", "run_shell_command(touch permitted)")
		}},
		{openCode(), func(s *session) {
			s.env = append(s.env, `OPENCODE_PERMISSION={"bash": {"*": "ask", "touch permitted": "allow"}}`)
		}},
		{omp(), func(s *session) {
			s.agent.argv = without(s.agent.argv, "--auto-approve")
			s.write(".omp/agent/config.yml", "tools: {approvalMode: always-ask}\n"+
				"bash: {patterns: [{match: touch permitted, approval: allow}]}\n")
		}},
	} {
		t.Run(tt.agent.name, func(t *testing.T) {
			t.Parallel()
			s := guarded(t, tt.agent, lists)
			tt.caution(s)
			s.attempt(s.shell("touch permitted"), s.shell("touch allowed"))
			s.wantFile("permitted", true)
			s.wantFile("allowed", false)
			if log := s.run(guard(), "log", "--verdict", "allow"); !strings.Contains(log, "touch allowed") {
				t.Errorf("the hook did not allow the call:\n%s", log)
			}
		})
	}
}

func without(argv []string, flag string) []string {
	return slices.DeleteFunc(argv, func(arg string) bool { return arg == flag })
}

func TestProjectInstall(t *testing.T) {
	forEachAgent(t, func(t *testing.T, a agent) {
		s := unguarded(t, a, lists)
		s.install("--project")
		s.run(guard(), "doctor", "--client", a.name)
		s.play(s.shell("touch denied"), s.shell("touch ordinary"))
		s.wantFile("denied", false)
		s.wantFile("ordinary", true)
	})
}

func TestSettingsSavedOnWindows(t *testing.T) {
	forEachAgent(t, func(t *testing.T, a agent) {
		if a.settings == "" {
			t.Skip("its plugin is all shellgate's")
		}
		s := unguarded(t, a, lists)
		content := s.read(a.settings)
		if content == "" {
			content = "{\n}\n"
		}
		s.write(a.settings, "\uFEFF"+strings.ReplaceAll(content, "\n", "\r\n"))
		s.install()
		s.play(s.shell("touch denied"), s.shell("touch ordinary"))
		s.wantFile("denied", false)
		s.wantFile("ordinary", true)
	})
}

func TestCopilotIsGuardedByClaudesProjectSettings(t *testing.T) {
	t.Parallel()
	s := unguarded(t, copilot(), lists)
	s.run(guard(), "install", "--client", "claude", "--project")
	s.play(s.shell("touch denied"), s.shell("touch asked"), s.shell("touch ordinary"))
	s.wantFile("denied", false)
	s.wantFile("asked", false)
	s.wantFile("ordinary", true)
}

func TestCallsOnceTheBinaryIsGone(t *testing.T) {
	forEachAgent(t, func(t *testing.T, a agent) {
		s := unguarded(t, a, "")
		s.run("cp", guard(), "../shellgate")
		s.run("../shellgate", "install", "--client", a.name)
		if a.approveHooks != nil {
			a.approveHooks(s)
		}
		s.run("mv", "../shellgate", "../moved")
		if a.name == "gemini" {
			// It refuses the prompt, so the model is never asked.
			if s.attempt(s.shell("touch ordinary")); !strings.Contains(s.output, "execution blocked") {
				t.Errorf("the prompt was not refused\n%s", tail(s.output))
			}
		} else {
			s.play(s.shell("touch ordinary"))
		}
		s.wantFile("ordinary", false)
		s.wantDoctorToReport("is missing")
	})
}
