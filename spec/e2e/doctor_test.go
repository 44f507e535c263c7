//go:build e2e && linux

package e2e

import (
	"strings"
	"testing"
)

// Each case shows first that the real client skips the hook, and then that doctor says why.
func TestDoctorFindsWhatSwitchesTheHookOff(t *testing.T) {
	for _, tt := range []struct {
		agent          agent
		file, old, new string
		report         string
	}{
		{
			claude("acceptEdits"), "project/.claude/settings.local.json",
			"", `{"disableAllHooks": true}`, "disableAllHooks",
		},
		{
			claude("acceptEdits"), "project/.claude/settings.json",
			"", `{"env": {"CLAUDE_SKIP_HOOKS": "shellgate"}}`, "CLAUDE_SKIP_HOOKS",
		},
		{
			claude("acceptEdits"), ".claude/settings.json",
			"{", `{"permissions": {"allow": "Read"},`, "permissions.allow",
		},
		{
			claude("acceptEdits"), ".claude/settings.json",
			`"PreToolUse": [`, `"PreToolUse": [{"type": "command", "command": "true"},`, `no "hooks" list`,
		},
		{codex(), ".codex/hooks.json", "{", `{"$schema": "hooks.schema.json",`, "$schema"},
		{codex(), ".codex/config.toml", "trusted_hash", "# trusted_hash", "does not trust"},
		{codex(), ".codex/hooks.json", `"type"`, `"timeout": 9, "type"`, "does not trust"},
		{codex(), ".codex/config.toml", "", "features.hooks = false\n", "features.hooks"},
		{gemini(), ".gemini/settings.json", "{", `{"hooksConfig": {"enabled": false},`, "hooksConfig.enabled"},
		{
			gemini(), ".gemini/settings.json",
			"{", `{"hooksConfig": {"disabled": ["shellgate"]},`, "hooksConfig.disabled",
		},
		{copilot(), ".copilot/hooks/shellgate.json", "{", `{"disableAllHooks": true,`, "disableAllHooks"},
		{copilot(), ".copilot/hooks/shellgate.json", "", "\uFEFF", "byte order mark"},
		{copilot(), "project/.github/copilot/settings.json", "", `{"disableAllHooks": true}`, "disableAllHooks"},
		{copilot(), "project/.claude/settings.local.json", "", `{"disableAllHooks": true}`, "disableAllHooks"},
	} {
		t.Run(tt.agent.name+" "+tt.report, func(t *testing.T) {
			t.Parallel()
			s := guarded(t, tt.agent, lists)
			s.write(tt.file, strings.Replace(s.read(tt.file), tt.old, tt.new, 1))
			s.play(s.shell("touch denied"))
			s.wantFile("denied", true)
			s.wantDoctorToReport(tt.report)
		})
	}
}

func (s *session) wantDoctorToReport(text string) {
	s.t.Helper()
	if out, err := s.command(guard(), "doctor").CombinedOutput(); err == nil || !strings.Contains(string(out), text) {
		s.t.Errorf("doctor did not fail with %q: %v\n%s", text, err, out)
	}
}
