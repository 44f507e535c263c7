package client

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"github.com/shellgate/shellgate/hook/client/claudecode"
	"github.com/shellgate/shellgate/hook/client/internal/config"
	"github.com/shellgate/shellgate/internal/event"
)

// readSettings adds what the client's settings say of a tool call: the further folders, and the user's own rules.
func readSettings(ev *event.Event, getenv func(string) string) {
	home, project := config.Home(getenv), cmp.Or(ev.Project, ev.Dir)
	var given []string
	switch ev.Client {
	case event.Claude:
		permissions := claudecode.Read(project, getenv)
		given, ev.Refused = permissions.Folders, permissions.Refused
		// No event names the folders of --add-dir, but only those can be entered from the project.
		if !isWithin(project, ev.Dir) {
			given = append(given, ev.Dir)
		}
	case event.Gemini:
		given = slices.Concat(geminiFolders(cmp.Or(getenv("GEMINI_CLI_HOME"), home)), geminiFolders(project))
	case event.Codex:
		given = codexFolders(cmp.Or(getenv("CODEX_HOME"), filepath.Join(home, ".codex")))
	default:
	}
	for _, folder := range given {
		// With the whole home folder for a workspace, nothing would be outside it.
		if folder = inHome(resolve(project, folder), home); folder != "" && !isWithin(folder, home) {
			ev.Folders = append(ev.Folders, folder)
		}
	}
}

// mentioning gives a settings file only if it has the key. One that can't be read gives no folders.
func mentioning(key, name string) []byte {
	if content, _ := config.Read(name); filepath.IsAbs(name) && bytes.Contains(content, []byte(key)) {
		return content
	}
	return nil
}

func geminiFolders(top string) []string {
	var settings struct {
		Context struct {
			Folders []string `json:"includeDirectories"`
		} `json:"context"`
	}
	content := mentioning("includeDirectories", filepath.Join(top, ".gemini", "settings.json"))
	if content == nil || config.DecodeJSON(content, &settings) != nil {
		return nil
	}
	return settings.Context.Folders
}

func codexFolders(codexHome string) []string {
	var settings struct {
		Sandbox struct {
			Folders []string `toml:"writable_roots"`
		} `toml:"sandbox_workspace_write"`
	}
	content := mentioning("writable_roots", filepath.Join(codexHome, "config.toml"))
	if content == nil || toml.Unmarshal(content, &settings) != nil {
		return nil
	}
	return settings.Sandbox.Folders
}
