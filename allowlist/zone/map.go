package zone

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/internal/decoded"
	"github.com/shellgate/shellgate/allowlist/internal/zonelist"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// Map knows where the zones are on one machine.
type Map struct {
	Machine   model.Machine
	Workspace *repository.Workspace
	Catalogue *grammar.Catalogue // to read the commands of the clients' hooks
	Project   string             // where relative globs start
	Programs  func() []string    // shellgate's binaries, which a read need not look up; it may be nil
	State     []string           // its state folder
	Saved     string             // the store of snapshots, in the state folder
	Config    []string           // its folders of policy

	// The user's [paths].
	Secret, Protected, Disposable, Readable []string

	lists        zonelist.Lists
	home         []string // as given, and with symlinks resolved
	inUse        []string // the worktrees that are not to be wiped
	claudeFolder string   // Claude Code's, if a variable moves it

	// These are filled when a path first needs them.
	readable      []string
	registrations []*registration
	indexes       []indexed
	spent         spending
	known         map[model.Effect][]Place
	looks         map[model.Look]bool
}

// Place is one thing that an effect may reach.
type Place struct {
	Path  model.Path
	Zones Set
}

// Places lists what an effect may reach: its path, where that leads through symlinks, and what a glob matches now.
func (z *Map) Places(effect model.Effect) []Place {
	effect.Content, effect.From, effect.Redirect = "", nil, false
	places, ok := z.known[effect]
	if !ok {
		z.prepare()
		places = z.look(effect, z.find(effect.Op, effect.Path))
		if effect.Fresh {
			for i := range places {
				places[i].Zones &^= Existing
			}
		}
		z.known[effect] = places
	}
	return places
}

func (z *Map) prepare() {
	if z.known != nil {
		return
	}
	z.known, z.looks = map[model.Effect][]Place{}, map[model.Look]bool{}
	z.lists, z.inUse, z.claudeFolder = decoded.Zones(), z.Workspace.InUse(), z.folderAt("CLAUDE_CONFIG_DIR")
	if home := model.Home(z.Machine); home != model.Hole && home != "/" {
		z.home = slices.Compact([]string{home, z.Machine.RealPath(home)})
	}
}

func (z *Map) find(op model.Op, p model.Path) []Place {
	folder, below := p.Split()
	if below == "" {
		return z.literal(op, model.Path{Name: folder, Route: p.Route, Remote: p.Remote, Partial: p.Partial})
	}
	places := []Place{{p, z.below(op, p, folder, below)}}
	if p.Remote {
		return places
	}
	if resolved := z.Machine.RealPath(folder); resolved != folder {
		p.Name = strings.TrimSuffix(model.EscapeGlob(resolved), "/") + "/" + below
		places = append(places, Place{p, z.below(op, p, resolved, below)})
	}
	if p.Listed || p.Unresolved() {
		return places
	}
	matches, complete := z.Machine.Glob(p.Name)
	if !complete {
		places[0].Zones |= Unresolved
	}
	for _, match := range matches {
		if strings.HasSuffix(p.Route, "/") {
			match += "/"
		}
		for _, place := range z.literal(op, model.Resolve("/", model.Literal(match))) {
			if p.Partial {
				place.Zones &^= roots
			}
			if tellsMore(place.Zones, places[0].Zones) {
				places = append(places, place)
			}
		}
	}
	return places
}

// tellsMore reports whether a match is in a zone that matters and that its glob as a whole does not show.
func tellsMore(match, glob Set) bool {
	const guarded = Git | Guard | Policy | Secret | HoldsSecrets | Private | Startup | Protected | Device | Outside |
		Autorun
	return match.Has((roots|guarded)&^glob) || glob.Has(Readable) && !match.Has(Readable)
}

func (z *Map) literal(op model.Op, p model.Path) []Place {
	places := []Place{{p, z.of(op, p)}}
	if p.Remote {
		return places
	}
	resolved := z.Machine.RealPath(cmp.Or(p.Route, p.Name))
	if removesLinkItself := op.Deletes() && op != model.Mirror && p.Route == ""; removesLinkItself {
		resolved = model.CleanPath(z.Machine.RealPath(path.Dir(p.Name)) + "/" + path.Base(p.Name))
	}
	if resolved != p.Name && model.IsAbs(resolved) {
		p.Name = resolved
		places = append(places, Place{p, z.of(op, p)})
	}
	return places
}

// below gives the zones of names that a glob or a hole stands for.
func (z *Map) below(op model.Op, p model.Path, folder, below string) Set {
	if folder == "" {
		return Unresolved | z.byName(op, sample(below))&^Disposable
	}
	inside := z.of(op, model.Path{Name: model.CleanPath(folder + "/" + sample(below)), Remote: p.Remote}) &^ roots
	around := z.of(op, model.Path{Name: folder, Remote: p.Remote})
	deep := op.Recursive() || strings.Contains(below, "**")
	everything := strings.Trim(below, "*/") == ""
	switch {
	case p.Unresolved():
		if inside |= Unresolved; strings.HasPrefix(below, model.Hole) && !around.Has(Temp) {
			inside &^= Temp // The hole may be empty.
		}
	case everything && deep && !p.Partial:
		inside |= around
	case below == ".*" && deep:
		inside |= around & HomeRoot
	case path.Base(below) == ".git" && deep && around.Has(ProjectRoot):
		inside |= GitRoot
	}
	if deep && op.Writes() && around.Has(Root) {
		inside |= System
	}
	searches := (deep || p.Listed) && op.Reads()
	if searches && around.Has(HoldsSecrets|Secret) {
		inside |= HoldsSecrets
	}
	// One sample says nothing of names that are not looked at one by one.
	if (p.Listed || p.Unresolved()) && !around.Has(Readable) {
		inside &^= Readable
	}
	return inside
}

// sample is a name that a glob or an unresolved path could stand for.
func sample(below string) string {
	segments := strings.Split(strings.ReplaceAll(below, "**/", ""), "/")
	for i, segment := range segments {
		if strings.HasPrefix(segment, "*") || strings.HasPrefix(segment, model.Hole) {
			segment = "x" + segment
		}
		segments[i] = strings.Map(func(c rune) rune {
			if strings.ContainsRune(`*?[]\`+model.Hole, c) {
				return -1
			}
			return c
		}, segment)
		if strings.Trim(segments[i], ".") == "" {
			segments[i] += "x"
		}
	}
	return strings.Join(segments, "/")
}

func withinAny(folders []string, name string) (rest string, ok bool) {
	for _, folder := range folders {
		if rest, ok := model.Within(folder, name); ok && folder != "" {
			return rest, true
		}
	}
	return "", false
}

// holdsAny reports whether a folder is one of the paths, or lies above one.
func holdsAny(folder string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return model.Holds(folder, name) })
}

// Of gives the zones of one literal path, as it is written.
func (z *Map) Of(op model.Op, name string) Set {
	z.prepare()
	return z.of(op, model.Path{Name: name})
}
