package doctor

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/cmd/internal/install"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/client/claudecode"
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

// claudeOverrides are the files that Claude Code reads after the user's and the project's.
func claudeOverrides(project string) []install.Target {
	local := filepath.Join(project, ".claude", "settings.local.json")
	targets := []install.Target{{Client: event.Claude, Path: local, Scope: install.ProjectScope}}
	for _, path := range claudecode.WithDropIns(claudecode.ManagedFile()) {
		targets = append(targets, install.Target{Client: event.Claude, Path: path, Scope: install.ManagedScope})
	}
	return targets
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
			for _, name := range plugin.Events() {
				entry := install.Hook{
					Event: name, Command: "shellgate hook", Program: "shellgate", Client: event.Claude,
				}
				plugin.hooks = append(plugin.hooks, entry)
			}
			found = []registration{plugin}
		}
	}
	return found
}

func claudeSwitches(targets []install.Target, found []registration) []Finding {
	var findings, disabled []Finding
	managed := slices.ContainsFunc(found, isManaged)
	for _, target := range targets {
		var settings claudeSettings
		wrong, isMistyped := errors.AsType[*json.UnmarshalTypeError](install.ReadJSON(target.Path, &settings))
		if isMistyped && registeredIn(found, target.Path) {
			findings = append(findings, problem("Give it the right type; `claude doctor` checks all the settings.",
				"%s in %s can't be a JSON %s, and Claude Code drops the hooks of an invalid file",
				wrong.Field, target.Path, wrong.Value))
		}
		byAdmin := target.Scope == install.ManagedScope
		if settings.DisableAllHooks != nil && (byAdmin || !managed) {
			if disabled = nil; *settings.DisableAllHooks {
				disabled = []Finding{allHooksDisabled(target.Path)}
			}
		}
		if byAdmin && settings.AllowManagedHooksOnly && !managed {
			findings = append(findings, problem("Ask your administrator to run `shellgate install --managed`.",
				"allowManagedHooksOnly in %s switches off all other hooks", target.Path))
		}
		var skipped string
		_ = json.Unmarshal(settings.Env[hook.SkipVariable], &skipped) // Absent is empty.
		findings = append(findings, skips(skipped, `the "env" of `+target.Path)...)
	}
	return append(findings, disabled...)
}
