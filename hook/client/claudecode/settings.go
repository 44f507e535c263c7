package claudecode

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"

	"github.com/shellgate/shellgate/hook/client/internal/config"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// Permissions is what some settings files say of the guard's approvals.
type Permissions struct {
	Refused []event.ClientRules
	Folders []string // as they are written
}

// UserFolder holds the user's own settings. It is "" if there is no home folder.
func UserFolder(getenv func(string) string) string {
	if home := config.Home(getenv); home != "" {
		return cmp.Or(getenv("CLAUDE_CONFIG_DIR"), filepath.Join(home, ".claude"))
	}
	return getenv("CLAUDE_CONFIG_DIR")
}

// Read reads the user's settings, and those of a conversation that was started in the project.
func Read(project string, getenv func(string) string) (p Permissions) {
	if folder := UserFolder(getenv); folder != "" {
		p.addFile(filepath.Join(folder, "settings.json"), folder)
	}
	p.addProject(project)
	return p
}

func (p *Permissions) addProject(project string) {
	for _, name := range [...]string{"settings.json", "settings.local.json"} {
		p.addFile(filepath.Join(project, ".claude", name), project)
	}
}

func (p *Permissions) addFile(name, top string) {
	content, err := config.Read(name)
	p.add(content, err, top)
}

// add takes settings that can't be read to refuse every tool, as nobody knows what they would.
func (p *Permissions) add(content []byte, err error, top string) {
	var settings struct {
		Permissions struct {
			Deny    []string `json:"deny"`
			Ask     []string `json:"ask"`
			Folders []string `json:"additionalDirectories"`
		} `json:"permissions"`
	}
	// Most files have none of these, and decoding costs more than all the rest.
	mentions := func(key string) bool { return bytes.Contains(content, []byte(key)) }
	if err == nil && slices.ContainsFunc([]string{`"deny"`, `"ask"`, `"additionalDirectories"`}, mentions) {
		err = config.DecodeJSON(content, &settings)
	}
	if err != nil {
		settings.Permissions.Deny = []string{"*"}
	}
	for _, entries := range [...][]string{settings.Permissions.Deny, settings.Permissions.Ask} {
		if len(entries) > 0 {
			p.Refused = append(p.Refused, event.ClientRules{Entries: entries, Top: model.CleanPath(top)})
		}
	}
	p.Folders = append(p.Folders, settings.Permissions.Folders...)
}
