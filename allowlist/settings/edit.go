package settings

import (
	"cmp"
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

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

// MainFile gives the place in Sources of the user's or the project's config.toml, which it adds if there is none.
func (e *Editor) MainFile(layer policy.Layer) (at int) {
	e.Sources, at = e.folders.WithFile(e.Sources, layer, ConfigFile)
	return at
}

// WithFile finds a file of the user's or the project's folder, such as rules/team.toml, among the sources.
// If it is not there, it adds an empty one, which is trusted: all that it will hold comes from the user.
func (f Folders) WithFile(sources []policy.Source, layer policy.Layer, name string) (_ []policy.Source, at int) {
	origin, folder := policy.Origin{Layer: layer}, f.User
	if layer == policy.Project {
		origin.Scope, folder = f.scopeOf(f.projectFolder()), f.ProjectPolicy()
	}
	isBeside := func(other policy.Source) bool { return other.Layer == layer && other.Scope == origin.Scope }
	if at = slices.IndexFunc(sources, func(s policy.Source) bool { return isBeside(s) && s.Name == name }); at >= 0 {
		return sources, at
	}
	for at = 0; at < len(sources) && sources[at].Layer <= layer; at++ {
		other := sources[at]
		if !isBeside(other) {
			continue
		}
		if other.Name != LocalFile {
			// A worktree that borrows the first one's policy would lose it to a file of its own.
			folder = strings.TrimSuffix(other.Path, other.Name)
		}
		if cmp.Or(turnOf(other.Name)-turnOf(name), cmp.Compare(other.Name, name)) > 0 {
			break
		}
	}
	origin.Path = path.Join(folder, name)
	return slices.Insert(sources, at, policy.Source{Origin: origin, Name: name, Trusted: true}), at
}

// turnOf says when in its layer a file is read.
func turnOf(name string) int {
	first, _, _ := strings.Cut(name, "/")
	return slices.Index([]string{ConfigFile, "rules", LocalFile, policy.ProgramsFolder}, first)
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
