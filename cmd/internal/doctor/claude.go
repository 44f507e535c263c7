package doctor

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/shellgate/shellgate/cmd/internal/install"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
)

// claudeSettings is the part of Claude Code's settings that can switch hooks
// off, by its value or by having the wrong type.
type claudeSettings struct {
	DisableAllHooks       *bool                      `json:"disableAllHooks"`
	AllowManagedHooksOnly bool                       `json:"allowManagedHooksOnly"`
	Env                   map[string]json.RawMessage `json:"env"`
	EnabledPlugins        map[string]json.RawMessage `json:"enabledPlugins"`
	Model                 string                     `json:"model"`
	Permissions           struct {
		Allow                 []json.RawMessage `json:"allow"`
		Ask                   []json.RawMessage `json:"ask"`
		Deny                  []json.RawMessage `json:"deny"`
		AdditionalDirectories []string          `json:"additionalDirectories"`
		DefaultMode           string            `json:"defaultMode"`
	} `json:"permissions"`
}

func claudeManagedPath() string {
	switch runtime.GOOS {
	case "darwin":
		return "/Library/Application Support/ClaudeCode/managed-settings.json"
	case "windows":
		return `C:\Program Files\ClaudeCode\managed-settings.json`
	default:
		return "/etc/claude-code/managed-settings.json"
	}
}

// claudeOverrides are the files that Claude Code reads and install does not write.
func claudeOverrides(project string) []install.Target {
	return []install.Target{
		{Client: event.Claude, Path: filepath.Join(project, ".claude", "settings.local.json"), Project: true},
		{Client: event.Claude, Path: claudeManagedPath()},
	}
}

// claudePlugin gives the hooks of shellgate's plugin, if it is enabled.
func claudePlugin(targets []install.Target) []registration {
	var found []registration
	for _, target := range targets {
		var settings claudeSettings
		_ = install.ReadJSON(target.Path, &settings) // claudeSwitches reports it.
		for name, enabled := range settings.EnabledPlugins {
			if !strings.HasPrefix(name, "shellgate@") {
				continue
			}
			if found = nil; string(enabled) != "true" {
				continue
			}
			plugin := registration{Target: install.Target{Client: event.Claude, Path: "the plugin " + name}}
			for _, name := range install.Events(event.Claude) {
				plugin.hooks = append(plugin.hooks, install.Hook{Event: name, Command: "shellgate hook", Program: "shellgate", Client: event.Claude})
			}
			found = []registration{plugin}
		}
	}
	return found
}

func claudeSwitches(targets []install.Target, found []registration) []Finding {
	var findings, disabled []Finding
	managed := registeredIn(found, claudeManagedPath())
	for _, target := range targets {
		var settings claudeSettings
		if wrong, is := errors.AsType[*json.UnmarshalTypeError](install.ReadJSON(target.Path, &settings)); is && registeredIn(found, target.Path) {
			findings = append(findings, problem("Give it the right type; `claude doctor` checks all the settings.",
				"%s in %s can't be a JSON %s, and Claude Code drops the hooks of an invalid file", wrong.Field, target.Path, wrong.Value))
		}
		isManaged := target.Path == claudeManagedPath()
		if settings.DisableAllHooks != nil && (isManaged || !managed) {
			if disabled = nil; *settings.DisableAllHooks {
				disabled = []Finding{allHooksDisabled(target.Path)}
			}
		}
		if isManaged && settings.AllowManagedHooksOnly && !managed {
			findings = append(findings, problem("Ask your administrator to register shellgate in that file.",
				"allowManagedHooksOnly in %s switches off all other hooks", target.Path))
		}
		var skipped string
		_ = json.Unmarshal(settings.Env[hook.SkipVariable], &skipped) // Absent is empty.
		findings = append(findings, skips(skipped, `the "env" of `+target.Path)...)
	}
	return append(findings, disabled...)
}
