package smoke

import (
	"bytes"
	"os"
	"path"
	"runtime"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/hook/client/hookfile"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// clientOf names the client whose settings a guarded file is, or gives "".
func clientOf(name string) event.Client {
	folder, base := path.Base(path.Dir(name)), path.Base(name)
	switch {
	case folder == ".codex" && (base == "hooks.json" || base == "config.toml"):
		return event.Codex
	case path.Ext(base) != ".json":
		return ""
	case folder == ".gemini":
		return event.Gemini
	case folder == ".cursor":
		return event.Cursor
	case strings.Contains(name, "/.github/") || strings.Contains(name, "/.copilot/"):
		return event.Copilot
	case strings.Contains(base, "settings") || base == "hooks.json" || folder == "managed-settings.d":
		return event.Claude
	}
	return ""
}

func settingsProblems(s *selector.Subject, client event.Client, name string) (problems []string) {
	content, err := os.ReadFile(name)
	if err == nil && path.Ext(name) == ".toml" {
		err = toml.Unmarshal(bytes.TrimPrefix(content, []byte("\uFEFF")), new(map[string]any))
	} else if err == nil {
		err = hookfile.Check(client, content)
	}
	if err != nil {
		return []string{"the client skips its hooks, as " + err.Error()}
	}
	for _, line := range s.Zones.HookLines(string(content)) {
		if fault := shellFault(s, line.Shell, line.Text); fault != "" {
			problems = append(problems, "in one of its commands, "+fault)
		}
		for _, script := range s.Zones.ScriptsOf(line.Command, line.Dir) {
			if fault := startFault(s, script, client); fault != "" {
				problems = append(problems, script.Name+": "+fault)
			}
		}
	}
	return problems
}

// startFault says why a hook could not start a script.
func startFault(s *selector.Subject, script zone.Script, client event.Client) string {
	// Cursor may start a hook elsewhere than in the project.
	if script.Guessed || client == event.Cursor || strings.Contains(script.Name, model.Hole) {
		return ""
	}
	switch info, err := os.Stat(s.Machine.RealPath(script.Name)); {
	case err != nil:
		return "a hook runs it, and there is no such file"
	case script.Direct && runtime.GOOS != "windows" && info.Mode()&0o111 == 0:
		return notExecutable
	}
	return ""
}
