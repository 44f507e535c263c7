package doctor

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/install"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/switches"
	"github.com/shellgate/shellgate/internal/event"
)

// clientSwitches finds the client's own settings that keep a registered hook
// from running. The first target is the user's.
func (d Doctor) clientSwitches(targets []install.Target, found []registration) []Finding {
	switch user := targets[0]; user.Client {
	case event.Claude:
		return claudeSwitches(targets, found)
	case event.Codex:
		return codexSwitches(user, found)
	case event.Gemini:
		return geminiSwitches(targets)
	case event.Copilot:
		return copilotSwitches(user, d.project(), found)
	default:
		return nil
	}
}

func geminiSwitches(targets []install.Target) []Finding {
	var findings, disabled []Finding
	for _, target := range targets {
		var settings struct {
			HooksConfig struct {
				Enabled  *bool
				Disabled []string
			}
		}
		_ = install.ReadJSON(target.Path, &settings) // A broken file is reported already.
		if enabled := settings.HooksConfig.Enabled; enabled != nil {
			if disabled = nil; !*enabled {
				disabled = []Finding{problem("Remove that key.", "hooksConfig.enabled is false in %s", target.Path)}
			}
		}
		if slices.Contains(settings.HooksConfig.Disabled, "shellgate") {
			findings = append(findings, problem("Remove it from that list.",
				"hooksConfig.disabled in %s lists shellgate", target.Path))
		}
	}
	return append(findings, disabled...)
}

func copilotSwitches(user install.Target, project string, found []registration) []Finding {
	if slices.ContainsFunc(found, isManaged) {
		return nil // Nothing that a user sets switches those hooks off.
	}
	paths := []string{filepath.Join(user.Path, "..", "..", "settings.json")}
	for _, dir := range []string{".github/copilot", ".claude"} { // It obeys Claude Code's project settings too.
		for _, name := range []string{"settings.json", "settings.local.json"} {
			paths = append(paths, filepath.Join(project, dir, name))
		}
	}
	for _, r := range found {
		paths = append(paths, r.Path)
	}
	var findings []Finding
	for _, path := range paths {
		var settings struct{ DisableAllHooks bool }
		if install.ReadJSON(path, &settings) == nil && settings.DisableAllHooks {
			findings = append(findings, allHooksDisabled(path))
		}
	}
	return findings
}

func allHooksDisabled(path string) Finding {
	return problem("Remove that key.", "disableAllHooks in %s switches the hook off", path)
}

// ownSwitches reports what `shellgate off` has turned off here. The probe can't tell, as it has a state of its own.
func (d Doctor) ownSwitches() (findings []Finding) {
	all, _ := switches.In(d.Guard.Folders.State).Load(time.Now()) // A damaged record turns nothing off.
	d.Guard.Join(d.Guard.Conversation())
	for _, s := range all {
		found := warning
		if s.Name == policy.Everything && s.Conversation == "" {
			found = problem
		}
		if d.Guard.IsUnder(s) {
			findings = append(findings, found("Run `shellgate on`.", "%s, %s", s, s.Reach()))
		}
	}
	return findings
}

// skips reports on a value of the skip variable.
func skips(value, where string) []Finding {
	ids := hook.Skipped(value)
	fix := "Remove " + hook.SkipVariable + " there, and restart the client."
	switch {
	case len(ids) == 0:
		return nil
	case slices.Contains(ids, policy.Everything):
		return []Finding{problem(fix, "%s in %s switches shellgate off", hook.SkipVariable, where)}
	default:
		return []Finding{warning(fix, "%s in %s skips %s", hook.SkipVariable, where, strings.Join(ids, ", "))}
	}
}

func registeredIn(found []registration, path string) bool {
	return slices.ContainsFunc(found, func(r registration) bool { return r.Path == path })
}

func isManaged(r registration) bool { return r.Scope == install.ManagedScope }

func isFalse(setting *bool) bool { return setting != nil && !*setting }
