package zone

import (
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// of gives the zones of one path, as it is written.
func (z *Map) of(op model.Op, p model.Path) Set {
	if p.Remote {
		return Remote | onAnyMachine(op, p.Name) | byName(op, p.Name)&(Secret|Private|Disposable) | outputName(p.Name)
	}
	var zones Set
	at, isInProject := z.position(p.Name)
	inHome, isInHome := withinAny(z.home, p.Name)
	named := p.Name
	switch {
	case isInProject && !at.Given:
		named, zones = at.Rest, Project|outputName(at.Rest)
	case isInHome:
		named, zones = inHome, Outside|belowHome(op, inHome)
	case z.isTemp(p.Name):
		zones = Temp
	default:
		zones = onAnyMachine(op, p.Name)
	}
	// Giving the client a folder does not make the system's or the user's own files there any less so.
	if at.Given && !zones.Has(Temp|System|Device|Secret|HoldsSecrets|Startup) {
		zones = zones&^(Outside|Home) | Project | outputName(at.Rest)
	}
	if zones |= byName(op, named); zones.Has(Temp) {
		zones &^= Git | Policy
	}
	zones |= z.byPlace(op, p.Name) | z.byUser(op, p.Name)
	if zones.Has(Secret) && z.Machine.Kind(p.Name) != model.Missing {
		zones |= Existing
	}
	return zones
}

// byPlace gives the zones that depend on where this machine keeps things.
func (z *Map) byPlace(op model.Op, name string) (zones Set) {
	if holdsAny(name, z.home) {
		zones |= HomeRoot | HoldsSecrets
	}
	if holdsAny(name, z.inUse) {
		zones |= ProjectRoot
	}
	at, inProject := z.position(name)
	if inProject && grammar.FitsList(gitCore, strings.ToLower(at.Rest)) {
		zones |= GitRoot
	}
	installed := !inProject && grammar.FitsList("*/bin/shellgate */bin/shellgate.exe */bin/shellgate-judge */bin/shellgate-judge.exe", name)
	if _, own := withinAny(z.Own, name); own || installed || op.Deletes() && op.Recursive() && holdsAny(name, z.Own) {
		zones |= Guard
	}
	if _, config := withinAny(z.Config, name); config || op.Deletes() && op.Recursive() && holdsAny(name, z.Config) {
		zones |= Policy
	}
	if folder := model.CleanPath(z.Machine.Getenv("CLAUDE_CONFIG_DIR")); folder == path.Dir(name) && strings.HasPrefix(path.Base(name), "settings") {
		zones |= Policy
	}
	return zones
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
	for _, variable := range [...]string{"TMPDIR", "TEMP"} {
		folder := model.CleanPath(z.Machine.Getenv(variable))
		if rest, ok := model.Within(folder, name); ok && rest != "" && model.IsAbs(folder) && !isRoot(folder) {
			return true
		}
	}
	return grammar.FitsList(tempFolders, strings.ToLower(name))
}

func isRoot(name string) bool { return name == "/" || model.HasDrive(name) && len(name) <= len("C:/") }

// onAnyMachine gives the zones that a path has by convention.
func onAnyMachine(op model.Op, name string) Set {
	if isRoot(name) {
		return Root | Outside | HoldsSecrets
	}
	name = conventional(name)
	for _, homes := range [...]string{"/home", "/users", "c:/users"} {
		if rest, ok := model.Within(homes, name); ok {
			_, rest, _ = strings.Cut(rest, "/")
			return Outside | belowHome(op, rest)
		}
	}
	if rest, ok := model.Within("/root", name); ok {
		return Outside | belowHome(op, rest)
	}
	zones := Outside
	switch {
	case grammar.FitsList(tempFolders, name) || grammar.FitsList(harmlessDevices, name):
		return Temp
	case strings.HasPrefix(name, "/dev/") && !grammar.FitsList(serialDevices, name):
		zones |= Device
	case grammar.FitsList(systemRoots, name):
		zones |= SystemRoot | System
	case grammar.FitsList(systemCaches, name):
		zones |= Disposable
	case grammar.FitsList(systemTrees, name):
		zones |= System
	}
	if grammar.FitsList(startupKeys, name) {
		zones |= Startup
	}
	if grammar.FitsList(systemSecrets, name) {
		zones |= Secret
	}
	if grammar.FitsList(systemSecretHolders, name) {
		zones |= HoldsSecrets
	}
	return zones
}

// conventional is a path as the lists spell it. Case is ignored, as macOS and Windows ignore it.
func conventional(name string) string {
	name = strings.ReplaceAll(strings.ToLower(name), " ", "_")
	if rest, ok := strings.CutPrefix(name, "/private/"); ok {
		return "/" + rest
	}
	return name
}

// belowHome gives the zones of a path below someone's home folder.
func belowHome(op model.Op, rest string) Set {
	rest = conventional(rest)
	zones := Home
	switch {
	case rest == "":
		zones |= HomeRoot | HoldsSecrets
	case grammar.FitsList(homeCaches, rest+"/"):
		zones |= Disposable
	case grammar.FitsList(homeSecretHolders, rest):
		zones |= HoldsSecrets
	}
	if grammar.FitsList(homeSecrets, rest) && !isPublic(rest) && rest != ".ssh/config" {
		zones |= Secret
	}
	if grammar.FitsList(startupFiles, rest) {
		zones |= Startup
	} else if grammar.FitsList(homeSettings, rest) && grammar.FitsList(settingsNames, path.Base(rest)) && !grammar.FitsList(plainSettings, rest) && !zones.Has(Disposable) {
		zones |= Private
	}
	if reachesBelow(op) && grammar.FitsList(hookFolders, "/"+rest) {
		zones |= Policy
	}
	return zones
}

// byName gives the zones that a path has wherever it lies.
func byName(op model.Op, name string) (zones Set) {
	name = "/" + strings.TrimPrefix(strings.ToLower(name), "/")
	base := name[strings.LastIndexAny(name, "/:")+1:]
	if (grammar.FitsList(secretNames, base) || grammar.FitsList(secretPaths, name)) && !isPublic(name) {
		zones |= Secret
	}
	if grammar.FitsList(privateNames, base) {
		zones |= Private
	}
	if grammar.FitsList(hookSettings, name) || reachesBelow(op) && grammar.FitsList(hookFolders, name) {
		zones |= Policy
	}
	switch {
	case grammar.FitsList(gitScratch, name):
		zones |= Disposable
	case strings.Contains(name+"/", "/.git/"):
		zones |= Git
	case grammar.FitsList(disposableFiles, base) || hasSegment(name, disposableFolders):
		zones |= Disposable
	}
	return zones
}

// reachesBelow reports whether an operation on a folder touches its files. To write a folder is to copy over it.
func reachesBelow(op model.Op) bool { return op.Recursive() || op == model.Write }

func isPublic(name string) bool { return grammar.FitsList(publicNames, path.Base(name)) }

func outputName(name string) Set {
	if hasSegment(strings.ToLower(name), buildFolders) {
		return Build
	}
	return 0
}

func hasSegment(name, patterns string) bool {
	for segment := range strings.SplitSeq(name, "/") {
		if segment != "" && grammar.FitsList(patterns, segment) {
			return true
		}
	}
	return false
}
