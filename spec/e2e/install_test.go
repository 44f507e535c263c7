//go:build e2e && linux

package e2e

import (
	"strings"
	"testing"
)

// Each client runs with a scratch folder for /etc, and with a setting that might leave it without hooks.
func TestManagedInstall(t *testing.T) {
	for _, tt := range []struct {
		agent         agent
		file, content string
	}{
		{claude("acceptEdits"), "project/.claude/settings.json", `{"disableAllHooks": true}`},
		{codex(), ".codex/hooks.json", "{}"}, // Nobody has approved the hooks.
		{gemini(), "project/.gemini/settings.json", `{"hooks": {"BeforeTool": []}}`},
		{copilot(), "project/.github/copilot/settings.json", `{"disableAllHooks": true}`},
	} {
		t.Run(tt.agent.name, func(t *testing.T) {
			t.Parallel()
			s := unguarded(t, tt.agent, lists)
			s.write(tt.file, tt.content)
			s.run("sh", "-ec", "mkdir -p ../../etc/ssl; cp /etc/passwd /etc/group ../../etc; "+
				"cp -R /etc/ssl/certs ../../etc/ssl")
			asAdmin := func(argv ...string) []string {
				return append([]string{
					"unshare", "--mount", "--map-root-user",
					"sh", "-ec", `mount --bind ../../etc /etc; exec "$@"`, "sh",
				}, argv...)
			}
			s.run(asAdmin(guard(), "install", "--managed", "--client", tt.agent.name)...)
			s.run(asAdmin(guard(), "doctor", "--client", tt.agent.name)...)
			s.agent.argv = asAdmin(s.agent.argv...)
			s.play(s.shell("touch denied"), s.shell("touch ordinary"))
			s.wantFile("denied", false)
			s.wantFile("ordinary", true)
		})
	}
}

func TestInstallOffersTheSkill(t *testing.T) {
	for _, a := range []agent{claude("default"), codex(), omp()} {
		for scope, flags := range map[string][]string{"user": nil, "project": {"--project"}} {
			t.Run(a.name+" "+scope, func(t *testing.T) {
				t.Parallel()
				s := unguarded(t, a, "")
				s.install(flags...)
				if s.play(); !strings.Contains(s.turns()[0], "shellgate-rules") {
					t.Error("the model was not offered the skill")
				}
			})
		}
	}
}
