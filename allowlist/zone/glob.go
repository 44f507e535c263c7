package zone

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/glob"
	"github.com/shellgate/shellgate/internal/model"
)

// MatchesAny reports whether a path fits one of a user's globs, which are
// relative to the project in each checkout unless absolute or ~/. With above, a folder also
// fits when the glob's own folder lies in it.
func (z *Map) MatchesAny(globs []string, name string, above bool) bool {
	z.prepare()
	return slices.ContainsFunc(globs, func(pattern string) bool {
		// A plain name may be a folder's, and then stands for all that is in it.
		if strings.HasSuffix(pattern, "/") || !strings.ContainsAny(pattern, "*?{") {
			pattern = strings.TrimSuffix(pattern, "/") + "/**"
		}
		var bases []string
		switch rest, inHome := strings.CutPrefix(pattern, "~/"); {
		case inHome:
			bases, pattern = z.home, rest
		case model.HasDrive(pattern):
			return matches(pattern, model.AsDrive(name), above)
		case model.IsAbs(pattern):
			return matches(pattern, name, above)
		default:
			bases = z.basesFor(name)
		}
		return slices.ContainsFunc(bases, func(base string) bool {
			return matches(path.Join(model.EscapeGlob(base), pattern), name, above)
		})
	})
}

func matches(pattern, name string, above bool) bool {
	if model.IgnoresCase(name) {
		pattern, name = strings.ToLower(pattern), strings.ToLower(name)
	}
	if glob.Match(pattern, name) {
		return true
	}
	if !above {
		return false
	}
	folder, _ := model.Path{Name: glob.WithLiteralBrackets(pattern, name), Glob: true}.Split()
	return holdsAny(name, []string{folder})
}

// Reaches reports whether an effect touches a file that fits one of a user's globs, and names it.
func (z *Map) Reaches(globs []string, effect model.Effect) (name string, ok bool) {
	for _, place := range z.Places(effect) {
		p := place.Path
		folder, below := p.Split()
		if p.Remote {
			continue
		}
		example := model.CleanPath(folder + "/" + sampleOrNothing(below))
		if z.MatchesAny(globs, example, below == "" && removesTree(effect.Op)) {
			return p.Name, true
		}
		// A shell hands on a word that matches nothing as it is, and app/[id] seldom matches.
		isBracketed := p.Glob && strings.Contains(below, "[")
		if isBracketed && z.MatchesAny(globs, model.CleanPath(folder+"/"+below), removesTree(effect.Op)) {
			return p.Name, true
		}
		searchesAll := p.Listed && effect.Op.Reads() && strings.HasSuffix(below, "/*")
		if !p.Glob || p.Unresolved() || searchesAll {
			continue
		}
		files, _ := z.Machine.Glob(p.Name)
		for _, file := range files {
			if z.MatchesAny(globs, file, removesTree(effect.Op)) {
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
