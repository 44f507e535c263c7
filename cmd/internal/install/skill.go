package install

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"

	pluginfiles "github.com/shellgate/shellgate/plugin"
)

const (
	skillName = "shellgate-rules"
	skillMark = "<!-- Written by `shellgate install`, which replaces any edits. -->"
)

// ErrForeignSkill says that the skill's place holds one that the user keeps.
var ErrForeignSkill = errors.New("shellgate did not write it")

func skillIn(folder string) string { return filepath.Join(folder, "skills", skillName, "SKILL.md") }

// InstallSkill writes the skill, for a target that has a place for one. It reports whether the file had to change.
func (t Target) InstallSkill() (changed bool, err error) {
	// Outside the plugin, the name must say whose rules these are.
	text := strings.Replace(pluginfiles.Skill, "name: rules", "name: "+skillName, 1)
	return t.rewriteSkill(text + "\n" + skillMark + "\n")
}

// UninstallSkill reports whether there was a skill to remove.
func (t Target) UninstallSkill() (changed bool, err error) {
	if changed, err = t.rewriteSkill(""); changed {
		_ = os.Remove(filepath.Dir(t.Skill)) // It stays if the user has put more in it.
	}
	return changed, err
}

func (t Target) rewriteSkill(text string) (bool, error) {
	if t.Skill == "" {
		return false, nil
	}
	file := Target{Path: t.Skill, Scope: t.Scope}
	return file.rewrite("", func(content []byte, _ string) ([]byte, error) {
		if len(content) > 0 && !bytes.Contains(content, []byte(skillMark)) {
			return nil, ErrForeignSkill
		}
		return []byte(text), nil
	})
}
