package install

import (
	"cmp"
	"errors"
	"path/filepath"
	"runtime"

	"github.com/shellgate/shellgate/internal/event"
)

// ForUser is the file that guards all of a user's projects.
func ForUser(client event.Client, getenv func(string) string) (Target, error) {
	home := getenv("HOME")
	if runtime.GOOS == "windows" {
		home = getenv("USERPROFILE")
	}
	dir := func(variable string, inHome ...string) string {
		return cmp.Or(getenv(variable), filepath.Join(home, filepath.Join(inHome...)))
	}
	var path, skill string
	switch client {
	case event.Claude:
		path = filepath.Join(dir("CLAUDE_CONFIG_DIR", ".claude"), "settings.json")
		skill = skillIn(filepath.Dir(path))
	case event.Codex:
		path = filepath.Join(dir("CODEX_HOME", ".codex"), "hooks.json")
		skill = skillIn(filepath.Dir(path))
	case event.Gemini:
		path = filepath.Join(dir("GEMINI_CLI_HOME"), ".gemini", "settings.json")
	case event.Copilot:
		path = filepath.Join(dir("COPILOT_HOME", ".copilot"), "hooks", "shellgate.json")
	case event.Cursor:
		path = filepath.Join(home, ".cursor", "hooks.json")
	case event.OpenCode:
		path = filepath.Join(dir("XDG_CONFIG_HOME", ".config"), "opencode", "plugins", "shellgate.js")
	case event.Omp:
		path = filepath.Join(dir("PI_CODING_AGENT_DIR", ".omp", "agent"), "extensions", "shellgate.js")
		skill = skillIn(filepath.Join(path, "..", ".."))
	}
	if home == "" && !filepath.IsAbs(path) {
		return Target{}, errors.New("there is no home folder: set HOME, or use --project")
	}
	path, err := filepath.Abs(path)
	return Target{Client: client, Path: path, Skill: skill}, err
}

// ForProject is the file that guards the project at root.
func ForProject(client event.Client, root string) Target {
	var path, skill string
	switch client {
	case event.Claude:
		path, skill = ".claude/settings.json", skillIn(filepath.Join(root, ".claude"))
	case event.Codex:
		path, skill = ".codex/hooks.json", skillIn(filepath.Join(root, ".codex"))
	case event.Gemini:
		path = ".gemini/settings.json"
	case event.Copilot:
		path = ".github/hooks/shellgate.json"
	case event.Cursor:
		path = ".cursor/hooks.json"
	case event.OpenCode:
		path = ".opencode/plugins/shellgate.js"
	case event.Omp:
		path, skill = ".omp/extensions/shellgate.js", skillIn(filepath.Join(root, ".omp"))
	}
	return Target{Client: client, Path: filepath.Join(root, path), Scope: ProjectScope, Skill: skill}
}

func (t Target) format() format {
	if t.Client == event.OpenCode || t.Client == event.Omp {
		return plugin{t.Client}
	}
	return t.settings()
}

func (t Target) settings() settings {
	return settings{client: t.Client, events: t.Events(), windows: runtime.GOOS == "windows"}
}
