package zone

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// walk lists the files below one folder, as a command with that reach would.
type walk struct {
	*search
	*model.Reach
	top, label string
	pattern    string   // that a listed file's path below top must fit
	ignored    []string // folders that the top's .gitignore names outright

	// The project's own folders must all be listed. Those that tools fill are listed as far as a small budget goes.
	own, generated, installed []subfolder
}

// subfolder is a folder that is still to be listed.
type subfolder struct {
	rest    string
	isSpare bool
}

func (s *search) walk(top, pattern, typed string) {
	key := s.Machine.RealPath(top) + "/" + pattern
	if slices.Contains(s.walked, key) || s.gaveUp != "" {
		return
	}
	s.walked = append(s.walked, key)
	w := walk{search: s, Reach: s.reach(), top: strings.TrimSuffix(top, "/")}
	if !w.AnyName {
		w.pattern = strings.ToLower(pattern) // Some listers ignore case, and so do some disks.
	}
	if w.globCost() > limit.GlobBytes {
		s.gaveUp = w.top
	}
	if typed != "" {
		w.label = strings.TrimSuffix(typed, "/") + "/"
	}
	if w.SkipsIgnored || w.OnlyTracked {
		w.ignored = w.ignoredOutright()
	}
	start := subfolder{isSpare: s.isDependency(top + "/x")}
	for w.own = []subfolder{start}; ; {
		next, ok := w.next()
		if !ok {
			return
		}
		w.list(next)
	}
}

func (w *walk) globCost() int {
	cost := model.GlobCost(w.pattern)
	for _, glob := range w.Globs {
		cost += model.GlobCost(glob.Pattern)
	}
	return cost
}

func (w *walk) next() (folder subfolder, ok bool) {
	for _, queue := range [...]*[]subfolder{&w.own, &w.generated, &w.installed} {
		if len(*queue) > 0 && w.gaveUp == "" {
			folder, *queue = (*queue)[0], (*queue)[1:]
			return folder, !folder.isSpare || w.spent.spareNames < limit.SpareNames
		}
	}
	return folder, false
}

func (w *walk) list(folder subfolder) {
	spent, budget := &w.spent.names, limit.SearchedNames
	if folder.isSpare {
		spent, budget = &w.spent.spareNames, limit.SpareNames
	}
	// Opening a folder costs as much as several names in it.
	const folderCost = 8
	*spent += folderCost
	entries := w.Machine.List(w.top+"/"+folder.rest, max(budget-*spent, 0)+1)
	if *spent += len(entries); *spent > budget && !folder.isSpare {
		w.gaveUp = w.top
	}
	for _, entry := range entries {
		rest := folder.rest + entry.Name
		kind := entry.Kind
		if entry.IsLink && w.OpensLinks {
			kind = w.Machine.Kind(w.top + "/" + rest)
		}
		switch {
		case kind == model.RegularFile:
			w.addFile(rest, entry, folder.isSpare)
		case kind == model.Folder && entry.IsLink:
			if w.FollowsLinks && !folder.isSpare && w.enters(rest) {
				w.noteLink(w.Machine.RealPath(w.top + "/" + rest))
				w.walk(w.Machine.RealPath(w.top+"/"+rest), "", w.label+rest)
			}
		case kind == model.Folder && w.enters(rest):
			w.addFolder(rest, folder.isSpare)
		}
	}
}

// noteLink keeps a link's target that lies outside the readable places.
func (w *walk) noteLink(target string) {
	p := model.Path{Name: target}
	if zones := w.of(w.op, p); !zones.Has(Readable) {
		// Whether a secret gets out is for the look at its files to say.
		w.strayed = append(w.strayed, Place{p, zones &^ (Secret | roots)})
	}
}

func (w *walk) enters(rest string) bool {
	hasFixedDepth := w.pattern != "" && !strings.Contains(w.pattern, "**")
	isTooDeep := hasFixedDepth && strings.Count(rest, "/") >= strings.Count(w.pattern, "/")
	if w.Shallow || isTooDeep {
		return false
	}
	glob, fits := w.lastGlob(rest, true)
	if fits {
		return !glob.Excludes
	}
	return !w.isHidden(rest)
}

func (w *walk) isHidden(rest string) bool { return w.SkipsHidden && path.Base(rest)[0] == '.' }

func (w *walk) addFolder(rest string, inSpare bool) {
	lists, base := &w.lists.Anywhere, strings.ToLower(path.Base(rest))
	isOutput := w.fits(lists.DisposableFolders, base) || w.fits(lists.BuildOutput, base)
	spare := subfolder{rest + "/", true}
	switch {
	case base == ".git":
		// Of all that git keeps, only its settings are text with a credential in it.
		if !w.SkipsIgnored && !w.OnlyTracked {
			w.addFile(rest+"/config", model.Entry{}, inSpare)
		}
	case w.fits(lists.Dependencies, base):
		w.installed = append(w.installed, spare)
	case inSpare || isOutput || slices.Contains(w.ignored, rest):
		w.generated = append(w.generated, spare)
	default:
		w.own = append(w.own, subfolder{rest: rest + "/"})
	}
}

func (w *walk) addFile(rest string, entry model.Entry, isSpare bool) {
	glob, fits := w.lastGlob(rest, false)
	picked := fits && w.PickedAnyway
	isExcluded, isNotPicked := fits && glob.Excludes, !fits && w.OnlyPicked
	switch {
	case isExcluded, isNotPicked, w.isHidden(rest) && !picked:
		return
	case w.pattern != "" && !model.MayMatch(w.pattern, strings.ToLower(rest)):
		return
	}
	name := w.top + "/" + rest
	if entry.IsLink {
		if name = w.Machine.RealPath(name); !isSpare {
			w.noteLink(name)
		}
	}
	named := w.MayBeNamedSecret(name)
	if named || !w.fits(w.lists.Anywhere.UnreadNames, strings.ToLower(path.Base(rest))) {
		w.files = append(w.files, candidate{name, w.label + rest, rest, named, isSpare, picked})
	}
}

// MayBeNamedSecret is a quick test of what [Map.of] would say of a file.
func (z *Map) MayBeNamedSecret(name string) bool {
	lists, base := &z.lists.Anywhere, strings.ToLower(path.Base(name))
	if len(z.Secret) > 0 && z.isSealed(name) || z.Machine.Recall(name).Has(model.Credential) {
		return true
	}
	if z.fits(lists.SourceNames, base) && base[0] != '.' {
		return false
	}
	isInToolFolder := strings.Contains(path.Dir(name), "/.") && z.fits(lists.SecretPaths, strings.ToLower(name))
	return isInToolFolder || z.byBaseName(base) != 0 || z.fits(lists.SuspectNames, z.original(base))
}

// lastGlob finds the glob that decides on a file or a folder.
func (w *walk) lastGlob(rest string, isFolder bool) (model.Glob, bool) {
	for _, glob := range slices.Backward(w.Globs) {
		applies := glob.Files
		if isFolder {
			applies = glob.Folders
		}
		if applies && fitsGlob(glob.Pattern, rest) {
			return glob, true
		}
	}
	return model.Glob{}, false
}

func fitsGlob(pattern, rest string) bool {
	if anchored, ok := strings.CutPrefix(pattern, "/"); ok {
		return model.MayMatch(anchored, rest)
	}
	if !strings.Contains(pattern, "/") {
		return model.MayMatch(pattern, path.Base(rest))
	}
	return model.MayMatch("**/"+pattern, rest)
}

// ignoredOutright lists the folders that a search will most likely skip. They only come last, so it may be wrong.
func (w *walk) ignoredOutright() (folders []string) {
	text, _ := w.Machine.Head(w.top+"/.gitignore", limit.LookBytes)
	for line := range strings.Lines(text) {
		folders = append(folders, strings.Trim(line, "/* \n"))
	}
	return folders
}
