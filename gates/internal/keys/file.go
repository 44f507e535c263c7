package keys

import (
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/model"
)

// files gives the paths that an effect reaches, or else those that a command names.
func files(s *selector.Subject, hit selector.Hit) (names []string) {
	var paths []model.Path
	if hit.Effect != nil {
		paths = append(paths, hit.Effect.Path)
	} else {
		paths = pathsOf(s, hit.Command)
	}
	for _, p := range paths {
		if p.Unresolved() || p.Remote {
			continue
		}
		matches := []string{p.Name}
		if p.Glob {
			matches, _ = s.Machine.Glob(p.Name)
		}
		for _, name := range matches {
			name = s.Machine.RealPath(name)
			if relative, inside := s.Zones.Relative(name); inside && relative != "" {
				name = relative
			}
			names = append(names, name)
		}
	}
	return names
}

func pathsOf(s *selector.Subject, cmd *model.Command) (paths []model.Path) {
	for _, effect := range cmd.Effects {
		if !effect.Redirect {
			paths = append(paths, effect.Path)
		}
	}
	for _, word := range cmd.Operands {
		if p := model.Resolve(cmd.Dirs[0], word); p.Glob || s.Machine.Kind(p.Name) == model.RegularFile {
			paths = append(paths, p)
		}
	}
	return paths
}
