package replay

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
)

// Edited is the change of saving one of the policy's files, as seen from a project. The file may be new.
func Edited(file policy.Source, from settings.Folders) Change {
	return func(folders settings.Folders, sources []policy.Source) []policy.Source {
		if at := slices.IndexFunc(sources, func(s policy.Source) bool { return s.Path == file.Path }); at >= 0 {
			sources[at].Text = file.Text
			return sources
		}
		switch {
		case file.Layer == policy.User:
			return Draft(file, AsUser)(folders, sources)
		case file.Layer == policy.Project && folders.Project == from.Project:
			return Draft(file, AsProject)(folders, sources)
		}
		return sources
	}
}
