package replay

import (
	"path"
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
	return func(folders settings.Folders, sources []policy.Source) []policy.Source {
		source := draft
		source.Layer, source.Trusted = policy.User, true
		replaced := path.Join(folders.User, settings.ConfigFile)
		if role == AsProject {
			source.Layer, replaced = policy.Project, path.Join(folders.ProjectPolicy(), settings.ConfigFile)
		}
		// A layer's main file comes before its others.
		at := slices.IndexFunc(sources, func(s policy.Source) bool {
			return s.Layer > source.Layer || s.Layer == source.Layer && role != AsExtra
		})
		if at < 0 {
			at = len(sources)
		}
		if role != AsExtra && at < len(sources) && sources[at].Path == replaced {
			return slices.Replace(sources, at, at+1, source)
		}
		return slices.Insert(sources, at, source)
	}
}
