package zone

import (
	"path"
	"strings"

	"github.com/shellgate/shellgate/allowlist/internal/zonelist"
	"github.com/shellgate/shellgate/internal/model"
)

// onAnyMachine gives the zones that a path has by convention.
func (z *Map) onAnyMachine(op model.Op, name string) Set {
	if name = model.AsDrive(name); isRoot(name) {
		return Root | Outside | HoldsSecrets
	}
	name = conventional(name)
	system := &z.lists.System
	if rest, inHome := z.inAnyHome(name); inHome {
		return Outside | z.belowHome(op, rest)
	}
	zones := Outside
	switch {
	case system.Temp.Fit(name) || system.HarmlessDevices.Fit(name):
		return Temp
	case strings.HasPrefix(name, "/dev/") && !system.SerialDevices.Fit(name):
		zones |= Device
	case system.Roots.Fit(name):
		zones |= SystemRoot | System
	case system.Caches.Fit(name):
		zones |= Disposable
	case system.Trees.Fit(name):
		zones |= System
	}
	if system.Startup.Fit(name) {
		zones |= Startup
	}
	if system.Secrets.Fit(name) {
		zones |= Secret
	}
	if system.SecretHolders.Fit(name) {
		zones |= HoldsSecrets
	}
	if system.Readable.Fit(name+"/") && !system.NotReadable.Fit(name+"/") {
		zones |= Readable
	}
	return zones
}

// inAnyHome gives a conventional path below the home folder of whichever user.
func (z *Map) inAnyHome(name string) (rest string, inHome bool) {
	for homes := range z.lists.System.Homes.All() {
		if rest, inside := model.Within(homes, name); inside {
			_, rest, _ = strings.Cut(rest, "/")
			return rest, true
		}
	}
	return model.Within("/root", name)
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
func (z *Map) belowHome(op model.Op, rest string) Set {
	rest = conventional(rest)
	home := &z.lists.Home
	zones := Home
	switch {
	case rest == "":
		zones |= HomeRoot | HoldsSecrets
	case home.Caches.Fit(rest + "/"):
		zones |= Disposable
	case home.SecretHolders.Fit(rest):
		zones |= HoldsSecrets
	}
	if home.Secrets.Fit(rest) && !home.NotSecrets.Fit(rest) && !z.isPublic(rest) {
		zones |= Secret
	}
	switch {
	case home.Startup.Fit(rest):
		zones |= Startup
	case home.Readable.Fit(rest + "/"):
		zones |= Readable
	case z.mayHoldToken(rest) && !zones.Has(Disposable):
		zones |= Private
	}
	if reachesBelow(op) && z.lists.Hooks.Folders.Fit("/"+rest) {
		zones |= Policy
	}
	return zones
}

// mayHoldToken reports whether a path below a home folder is some program's settings.
func (z *Map) mayHoldToken(rest string) bool {
	home := &z.lists.Home
	return home.Settings.Fit(rest) && home.SettingsNames.Fit(path.Base(rest)) && !home.PlainSettings.Fit(rest)
}

// byName gives the zones that a path has wherever it lies.
func (z *Map) byName(op model.Op, name string) (zones Set) {
	name = "/" + strings.TrimPrefix(strings.ToLower(name), "/")
	base := name[strings.LastIndexAny(name, "/:")+1:]
	anywhere, hooks := &z.lists.Anywhere, &z.lists.Hooks
	if zones = z.byBaseName(base); anywhere.SecretPaths.Fit(name) && !z.isPublic(name) {
		zones |= Secret
	}
	if hooks.Files.Fit(name) || reachesBelow(op) && hooks.Folders.Fit(name) {
		zones |= Policy
	}
	if !op.Reads() && anywhere.Autorun.Fit(name+"/") {
		zones |= Autorun
	}
	switch {
	case anywhere.GitScratch.Fit(name):
		zones |= Disposable
	case strings.Contains(name+"/", "/.git/"):
		zones |= Git
	case anywhere.DisposableFiles.Fit(base) || anywhere.DisposableFolders.FitSegment(name):
		zones |= Disposable
	}
	return zones
}

// byBaseName says whether a lower-case name is a secret's or a private file's, or that of a backup of one.
func (z *Map) byBaseName(base string) Set {
	anywhere, original := &z.lists.Anywhere, z.original(base)
	fits := func(list zonelist.Patterns) bool {
		return z.fits(list, base) || original != base && z.fits(list, original)
	}
	switch {
	case fits(anywhere.SecretNames) && !fits(anywhere.PublicNames):
		return Secret
	case fits(anywhere.PrivateNames):
		return Private
	default:
		return 0
	}
}

// reachesBelow reports whether an operation on a folder touches its files. To write a folder is to copy over it.
func reachesBelow(op model.Op) bool { return op.Recursive() || op == model.Write }

func (z *Map) isPublic(name string) bool { return z.lists.Anywhere.PublicNames.Fit(path.Base(name)) }

func (z *Map) outputName(name string) Set {
	if z.lists.Anywhere.BuildOutput.FitSegment(strings.ToLower(name)) {
		return Build
	}
	return 0
}
