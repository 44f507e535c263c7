package zone

import (
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// of gives the zones of one path, as it is written.
func (z *Map) of(op model.Op, p model.Path) Set {
	if p.Remote {
		// No client guards another machine's files, so an approval lifts nothing there.
		named := z.byName(op, p.Name)&(Secret|Private|Disposable) | z.outputName(p.Name)
		return Remote | Readable | z.onAnyMachine(op, p.Name) | named
	}
	zones, rest := z.byRegion(op, p.Name)
	if zones |= z.byName(op, rest); zones.Has(Temp) {
		zones &^= Git | Policy
	}
	zones |= z.byPlace(op, p.Name) | z.byUser(op, p.Name)
	if zones.Has(Project|Temp) || !zones.Has(Readable) && z.isReadableHere(p.Name) {
		zones |= Readable
	}
	if !op.Reads() && !zones.Has(Disposable|Policy) && z.touchesHookScript(op, p.Name) {
		zones |= Policy
	}
	if zones.Has(Secret) && z.Machine.Kind(p.Name) != model.Missing {
		zones |= Existing
	}
	return zones
}

// byRegion tells the workspace, the home folder, temporary folders and the system apart. It also gives the part of
// the path whose names count, which leaves out the folders that the workspace or the home folder happens to lie in.
func (z *Map) byRegion(op model.Op, name string) (zones Set, rest string) {
	at, inWorkspace := z.position(name)
	if inWorkspace && !at.Given {
		return Project | z.outputName(at.Rest), at.Rest
	}
	rest, inHome := withinAny(z.home, name)
	switch {
	case inHome:
		zones = Outside | z.belowHome(op, rest)
	case z.isTemp(name):
		zones, rest = Temp, name
	default:
		zones, rest = z.onAnyMachine(op, name), name
	}
	// To give the client a folder makes the system's files and the user's credentials in it no less so.
	if inWorkspace && !zones.Has(Temp|System|Device|Secret|HoldsSecrets|Startup) {
		zones = zones&^(Outside|Home) | Project | z.outputName(at.Rest)
	}
	return zones, rest
}

// byPlace gives the zones that depend on where this machine keeps things.
func (z *Map) byPlace(op model.Op, name string) (zones Set) {
	if holdsAny(name, z.home) {
		zones |= HomeRoot | HoldsSecrets
	}
	if holdsAny(name, z.inUse) {
		zones |= ProjectRoot
	}
	at, inWorkspace := z.position(name)
	if inWorkspace && z.lists.Anywhere.GitCore.Fit(strings.ToLower(at.Rest)) {
		zones |= GitRoot
	}
	isInstalledGuard := !inWorkspace && z.lists.Anywhere.Guard.Fit(name)
	isOwnProgram := !op.Reads() && z.Programs != nil && touchesAny(op, name, z.Programs())
	if isInstalledGuard || isOwnProgram || touchesAny(op, name, z.State) {
		zones |= Guard
	}
	if op.Reads() && !zones.Has(HomeRoot|ProjectRoot) && z.isSaved(op, name) {
		zones |= Saved
	}
	if touchesAny(op, name, z.Config) || z.isMovedClientSettings(name) {
		zones |= Policy
	}
	return zones
}

// isSaved reports whether a read reaches the store. Further up than the folder of all programs' state,
// the rules on secrets take over.
func (z *Map) isSaved(op model.Op, name string) bool {
	if z.Saved == "" {
		return false
	}
	stores := []string{z.Saved}
	if strings.Contains(name, "/"+path.Base(z.Saved)) {
		stores = append(stores, z.Machine.RealPath(z.Saved))
	}
	_, inside := withinAny(stores, name)
	above := path.Dir(z.Saved)
	isJustAbove := name == above || name == path.Dir(above)
	return inside || op != model.Inspect && isJustAbove
}

// touchesAny reports whether an operation is on one of the paths, below one, or removes a folder above one.
func touchesAny(op model.Op, name string, paths []string) bool {
	_, inside := withinAny(paths, name)
	return inside || removesTree(op) && holdsAny(name, paths)
}

func removesTree(op model.Op) bool { return op.Deletes() && op.Recursive() }

func (z *Map) isMovedClientSettings(name string) bool {
	rest, inside := withinAny([]string{z.claudeFolder}, name)
	return inside && z.lists.Hooks.Files.Fit("/.claude/"+strings.ToLower(rest))
}

func (z *Map) byUser(op model.Op, name string) (zones Set) {
	if z.MatchesAny(z.Secret, name, false) {
		zones |= Secret
	}
	if z.MatchesAny(z.Protected, name, op.Recursive()) {
		zones |= Protected
	}
	if z.MatchesAny(z.Disposable, name, false) {
		zones |= Disposable
	}
	return zones
}

func (z *Map) isTemp(name string) bool {
	for variable := range z.lists.Environment.Temp.All() {
		if rest, inside := withinAny([]string{z.folderAt(variable)}, name); inside && rest != "" {
			return true
		}
	}
	return z.lists.System.Temp.Fit(conventional(model.AsDrive(name)))
}

// folderAt expands a path that starts with the name of a variable. It is "" if that is not set to a folder of its own.
func (z *Map) folderAt(text string) string {
	variable, rest, _ := strings.Cut(text, "/")
	folder := model.CleanPath(z.Machine.Getenv(variable))
	if !model.IsAbs(folder) || isRoot(folder) {
		return ""
	}
	return path.Join(folder, rest)
}

func isRoot(name string) bool { return name == "/" || model.HasDrive(name) && len(name) <= len("C:/") }
