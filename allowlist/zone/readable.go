package zone

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// isReadableHere reports whether this machine's own set-up makes a path readable that no convention does.
func (z *Map) isReadableHere(name string) bool {
	if z.Workspace.Holds(name) || z.lists.Anywhere.Dependencies.FitSegment(name) {
		return true
	}
	if z.readable == nil {
		z.readable = z.readableGlobs()
	}
	rest, inClaudeFolder := withinAny([]string{z.claudeFolder}, name)
	return z.MatchesAny(z.readable, name, false) || inClaudeFolder && z.lists.Home.Readable.Fit(".claude/"+rest+"/")
}

// readableGlobs joins the user's globs and the folders that variables name. A symlink among them,
// as ~/notes often is, stands for the folder that it leads to as well.
func (z *Map) readableGlobs() []string {
	globs := append([]string{}, z.Readable...)
	for text := range z.lists.Environment.Readable.All() {
		if folder := z.folderAt(text); folder != "" && !holdsAny(folder, z.home) {
			globs = append(globs, model.EscapeGlob(folder)+"/**")
		}
	}
	for _, glob := range globs {
		// A relative glob is left as it is, since a checkout could supply the link.
		pattern := model.Path{Name: model.ExpandHome(z.Machine, glob), Glob: true}
		if folder, below := pattern.Split(); model.IsAbs(folder) {
			globs = append(globs, path.Join(model.EscapeGlob(z.Machine.RealPath(folder)), below))
		}
	}
	return globs
}

// MayShow reports whether what a command tells of a place is no more than the client would let the agent see.
func (z *Map) MayShow(look model.Look) bool {
	z.prepare()
	allowed, known := z.looks[look]
	if !known {
		allowed = z.mayShow(look)
		z.looks[look] = allowed
	}
	return allowed
}

func (z *Map) mayShow(look model.Look) bool {
	p, shows := look.Path, look.Shows
	folder, below := p.Split()
	if p.Glob && !p.Listed && !p.Unresolved() {
		shows = sightOfGlob(shows, below)
	}
	switch {
	case p.Remote || shows == model.ShowsFacts:
		return true
	case shows == model.ShowsEntries:
		return folder == "" || z.everySpelling(folder, p, z.mayList)
	case p.Unresolved():
		return false
	case shows == model.ShowsDetails && p.Glob:
		// A match may be a symlink that leads elsewhere.
		return z.IsReadable(model.Effect{Op: model.Inspect, Path: p})
	}
	return z.everySpelling(folder, p, z.isReadable)
}

// sightOfGlob adds what the shell shows by expanding a glob: the names in a folder, or in many.
func sightOfGlob(shows model.Sight, below string) model.Sight {
	deep := strings.Contains(strings.TrimSuffix(below, "/"), "/") || strings.Contains(below, "**")
	switch {
	case shows == model.ShowsFacts && !deep:
		return model.ShowsEntries
	case shows == model.ShowsFacts || shows == model.ShowsEntries:
		return model.ShowsTree
	}
	return shows
}

// everySpelling tries the folder that a path starts in, as it is written and where it leads.
func (z *Map) everySpelling(folder string, p model.Path, fits func(name string) bool) bool {
	route := folder
	if p.Route != "" && !p.Glob && !p.Unresolved() {
		route = p.Route
	}
	resolved := z.Machine.RealPath(route)
	return fits(folder) && (resolved == folder || fits(resolved))
}

// IsReadable reports whether all that an effect may reach lies in readable places.
func (z *Map) IsReadable(effect model.Effect) bool {
	return !slices.ContainsFunc(z.Places(effect), func(place Place) bool { return !place.Zones.Has(Readable) })
}

// isReadable is for looks, so it takes in disks: a partition table is nobody's private data.
func (z *Map) isReadable(name string) bool {
	return z.Workspace.Holds(name) || z.of(model.Inspect, model.Path{Name: name}).Has(Readable|Device)
}

// mayList reports whether the names in one folder may be shown. They may but for folders such as ~/Documents,
// where a name tells of the user's own affairs. The folders above the workspace show an agent its way.
func (z *Map) mayList(name string) bool {
	if z.isReadable(name) || holdsAny(name, z.inUse) || z.Machine.Kind(name) == model.RegularFile {
		return true
	}
	rest, inHome := withinAny(z.home, name)
	if !inHome {
		rest, _ = z.inAnyHome(conventional(model.AsDrive(name)))
	}
	return rest == "" || strings.HasPrefix(rest, ".")
}
