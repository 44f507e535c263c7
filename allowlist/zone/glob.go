package zone

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/shellgate/shellgate/internal/model"
)

// MatchesAny reports whether a path fits one of a user's globs, which are
// relative to the project in each checkout unless absolute or ~/. With above, a folder also
// fits when the glob's own folder lies in it.
func (z *Map) MatchesAny(globs []string, name string, above bool) bool {
	z.prepare()
	return slices.ContainsFunc(globs, func(glob string) bool {
		var bases []string
		// A plain name may be a folder's, and then stands for all that is in it.
		if strings.HasSuffix(glob, "/") || !strings.ContainsAny(glob, "*?[{") {
			glob = strings.TrimSuffix(glob, "/") + "/**"
		}
		switch rest, inHome := strings.CutPrefix(glob, "~/"); {
		case inHome:
			bases, glob = z.home, rest
		case model.IsAbs(glob):
			return matches(glob, name, above)
		default:
			bases = z.basesFor(name)
		}
		return slices.ContainsFunc(bases, func(base string) bool {
			return matches(path.Join(model.EscapeGlob(base), glob), name, above)
		})
	})
}

func matches(glob, name string, above bool) bool {
	if model.HasDrive(name) {
		glob, name = strings.ToLower(glob), strings.ToLower(name)
	}
	if doublestar.MatchUnvalidated(glob, name) {
		return true
	}
	folder, _ := model.Path{Name: glob, Glob: true}.Split()
	return above && holdsAny(name, []string{folder})
}

// Reaches reports whether an effect touches a file that fits one of a user's globs, and names it.
func (z *Map) Reaches(globs []string, effect model.Effect) (name string, ok bool) {
	for _, place := range z.Places(effect) {
		p := place.Path
		folder, below := p.Split()
		if p.Remote {
			continue
		}
		if z.MatchesAny(globs, model.CleanPath(folder+"/"+sampleOrNothing(below)), below == "" && effect.Op.Deletes() && effect.Op.Recursive()) {
			return p.Name, true
		}
		if !p.Glob || p.Unresolved() || p.Listed && effect.Op.Reads() && strings.HasSuffix(below, "/*") {
			continue
		}
		files, _ := z.Machine.Glob(p.Name)
		for _, file := range files {
			if z.MatchesAny(globs, file, effect.Op.Deletes() && effect.Op.Recursive()) {
				return file, true
			}
		}
	}
	return "", false
}

func sampleOrNothing(below string) string {
	if below == "" {
		return ""
	}
	return sample(below)
}
