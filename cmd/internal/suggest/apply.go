package suggest

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/internal/state"
)

// Apply adds entries to the main file of the user's or the project's policy, and reports whether they are in force.
// A project's file is pinned again only if it was trusted or is new: anything else in it has not been agreed to.
func Apply(folders settings.Folders, layer policy.Layer, entries []string) (file string, inForce bool, err error) {
	folder := folders.User
	if layer == policy.Project {
		folder = folders.ProjectPolicy()
	}
	if folder == "" {
		return "", false, errors.New("there is no folder for the policy: set HOME or XDG_CONFIG_HOME")
	}
	source := policy.Source{Origin: policy.Origin{Path: path.Join(folder, settings.ConfigFile), Layer: layer}, Trusted: true}
	var pinned []policy.Source
	for _, found := range folders.Sources() {
		if found.Path == source.Path {
			source = found
		} else if found.Layer == policy.Project && found.Trusted {
			pinned = append(pinned, found)
		}
	}
	if source.Text, err = withAllowed(source, entries); err != nil {
		return "", false, err
	}
	// A policy is often a link into a checkout of dotfiles.
	target, err := filepath.EvalSymlinks(source.Path)
	if errors.Is(err, fs.ErrNotExist) {
		target, err = source.Path, nil
	}
	if err == nil {
		err = state.Replace(target, []byte(source.Text))
	}
	if err == nil && layer == policy.Project && source.Trusted {
		err = folders.Trust(append(pinned, source))
	}
	return source.Path, source.Trusted, err
}
