package settings

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/state"
)

// ErrNoFolder says that a layer has no place for its files.
var ErrNoFolder = errors.New("there is no folder for the policy: set HOME or XDG_CONFIG_HOME")

// Editor changes policy files while no other shellgate does.
type Editor struct {
	folders Folders
	// Sources is the policy as it was when the lock was taken.
	Sources []policy.Source
}

// Edit holds the lock on all policy files while edit runs.
func (f Folders) Edit(edit func(*Editor) error) error {
	unlock, err := state.Lock(path.Join(f.State, "policy"))
	if err != nil {
		return err
	}
	defer unlock()
	return edit(&Editor{f, f.Sources()})
}

// MainFile gives the place in Sources of the user's or the project's config.toml. If there is none,
// it adds an empty one, which is trusted: all that it will hold comes from the user.
func (e *Editor) MainFile(layer policy.Layer) int {
	origin := policy.Origin{Path: path.Join(e.folders.User, ConfigFile), Layer: layer}
	if layer == policy.Project {
		origin.Path = path.Join(e.folders.ProjectPolicy(), ConfigFile)
		origin.Scope = e.folders.scopeOf(e.folders.projectFolder())
	}
	isSameFolder := func(s policy.Source) bool { return s.Layer == layer && s.Scope == origin.Scope }
	at := slices.IndexFunc(e.Sources, func(s policy.Source) bool { return isSameFolder(s) || s.Layer > layer })
	if at < 0 {
		at = len(e.Sources)
	} else if isSameFolder(e.Sources[at]) && e.Sources[at].Name == ConfigFile {
		return at
	}
	e.Sources = slices.Insert(e.Sources, at, policy.Source{Origin: origin, Name: ConfigFile, Trusted: true})
	return at
}

// Save writes a changed source. A project's file that was trusted stays so; any other has not been agreed to.
func (e *Editor) Save(source policy.Source) error {
	if !filepath.IsAbs(source.Path) {
		return ErrNoFolder
	}
	if err := write(source.Path, source.Text); err != nil {
		return err
	}
	if source.Layer != policy.Project || !source.Trusted {
		return nil
	}
	return e.folders.changePin(source.Scope, func(_ *trustRecord, own *pin) {
		if own.Files == nil {
			own.Files = map[string]string{}
		}
		own.Files[source.Name] = source.Text
	})
}

// write goes through a link, as policies are often kept among dotfiles, and keeps the file's mode.
func write(name, text string) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	// A new file is an ordinary one, which a team may share. While it is empty, it says nothing.
	file, err := os.OpenFile(name, os.O_RDONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	if err := state.Replace(target, []byte(text)); err != nil {
		return err
	}
	return os.Chmod(target, info.Mode())
}
