package replay

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
)

// Role says which file a draft stands in for.
type Role string

// The roles.
const (
	AsUser    Role = "user"    // the user's config.toml
	AsProject Role = "project" // the config.toml of each command's project, once trusted
	AsExtra   Role = "extra"   // one more file of the user's
)

// Draft is the change of putting a file in force.
func Draft(draft policy.Source, role Role) Change {
	layer, name := policy.User, settings.ConfigFile
	switch role {
	case AsProject:
		layer = policy.Project
	case AsExtra:
		name = "rules/~draft.toml" // It sorts after the others.
	case AsUser:
	}
	return func(folders settings.Folders, sources []policy.Source) []policy.Source {
		sources, at := folders.WithFile(sources, layer, name)
		sources[at].Text, sources[at].Err, sources[at].Trusted = draft.Text, draft.Err, true
		return sources
	}
}

// Edited is the change of saving one of the policy's files, as seen from a project. The file may be new.
func Edited(file policy.Source, from settings.Folders) Change {
	return func(folders settings.Folders, sources []policy.Source) []policy.Source {
		at := slices.IndexFunc(sources, func(s policy.Source) bool { return s.Path == file.Path })
		holdsHere := file.Layer == policy.User || folders.Project == from.Project
		if at < 0 && holdsHere {
			sources, at = folders.WithFile(sources, file.Layer, file.Name)
		}
		if at >= 0 {
			sources[at].Text = file.Text
		}
		return sources
	}
}
