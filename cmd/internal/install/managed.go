package install

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"

	"github.com/shellgate/shellgate/hook/client/claudecode"
	"github.com/shellgate/shellgate/internal/event"
)

// ForMachine is the administrator's file, which guards every user.
func ForMachine(client event.Client, getenv func(string) string) (Target, error) {
	on := func(linux, mac, belowProgramData string) string {
		switch runtime.GOOS {
		case "darwin":
			return cmp.Or(mac, linux)
		case "windows":
			return filepath.Join(cmp.Or(getenv("ProgramData"), `C:\ProgramData`), belowProgramData)
		default:
			return linux
		}
	}
	const support = "/Library/Application Support/"
	var path string
	switch client {
	case event.Claude:
		path = claudecode.ManagedFile()
	case event.Codex:
		path = on("/etc/codex/hooks.json", "", "OpenAI/Codex/hooks.json")
	case event.Gemini:
		path = on("/etc/gemini-cli/settings.json", support+"GeminiCli/settings.json", "gemini-cli/settings.json")
		path = cmp.Or(getenv("GEMINI_CLI_SYSTEM_SETTINGS_PATH"), path)
	case event.Copilot:
		path = on("/etc/github-copilot/policy.d/shellgate.json", "", "GitHub/Copilot/policy.d/shellgate.json")
	case event.Cursor:
		path = on("/etc/cursor/hooks.json", support+"Cursor/hooks.json", "Cursor/hooks.json")
	case event.OpenCode, event.Omp:
		return Target{}, fmt.Errorf("%s has no managed hooks: install for each user, or with --project", client)
	}
	return Target{Client: client, Path: path, Scope: ManagedScope}, nil
}
