package undo

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions"
	"github.com/shellgate/shellgate/undo/internal/git"
)

// Why the disk is no proof of what a command would lose.
const (
	unresolved = "the path is not resolved"
	notFound   = "the path was not found"
	elsewhere  = "it acts on another machine"
	movedThere = "an earlier command of the line moves files there"
	unsettled  = "an earlier command of the line may change what is there"
)

// regenerated are the zones whose files nobody misses.
const regenerated = zone.Temp | zone.Disposable | zone.Build

type effectKey struct {
	cmd *model.Command
	model.Effect
}

// OfEffect says what one effect puts at stake.
func (s *Survey) OfEffect(cmd *model.Command, effect *model.Effect) permissions.Stake {
	key := effectKey{cmd, *effect}
	key.Content = ""
	stake, known := s.effects[key]
	if known {
		return stake
	}
	switch op := effect.Op; {
	case effect.Path.Remote:
		stake.Unknown = elsewhere
	case op == model.Move:
		stake = s.moved(cmd, effect.Path)
	case op.Deletes():
		stake = s.deleted(cmd, effect)
	case op == model.Discard:
		s.later(func() { s.addDiscarded(cmd, effect.Path) })
	case op.Writes() && !effect.Fresh:
		stake = s.written(cmd, effect)
	}
	if s.effects == nil {
		s.effects = map[effectKey]permissions.Stake{}
	}
	s.effects[key] = stake
	return stake
}

// locate gives the file that a literal path names: a link itself, unless a slash follows it.
func (s *Survey) locate(p model.Path) string {
	name, _ := p.Split()
	if !p.Glob {
		name = cmp.Or(p.Route, name)
	}
	folder, base := path.Split(name)
	if base == "" || base == "." || base == ".." {
		return s.Machine.RealPath(name)
	}
	return strings.TrimSuffix(s.Machine.RealPath(folder), "/") + "/" + base
}

func isLiteral(p model.Path) bool {
	_, below := p.Split()
	return below == "" && !p.Unresolved()
}

// reach lists the paths that an effect's path stands for, as far as a small search finds them.
func (s *Survey) reach(cmd *model.Command, p model.Path) []string {
	if isLiteral(p) {
		return []string{s.locate(p)}
	}
	const names = 10 * smallFiles
	found, _ := s.walker(names).matches(cmd, p)
	return found
}

// named adds a file that a call spells out. Git is asked only if the file can't be saved.
func (s *Survey) named(f file, stake *permissions.Stake) {
	if f.info.IsDir() || s.Zones.Of(model.Delete, f.path).Has(regenerated) {
		s.later(func() {
			if f.info.Size() <= smallBytes || f.info.IsDir() {
				s.add(file{path: f.path, info: f.info})
			}
		})
		return
	}
	if err := s.need(f); err != nil && stake.Unsaved == "" && s.isMissed(f) {
		stake.Unsaved = s.cause(f.path, err)
	}
}

// isMissed reports whether a person should know that a file has no copy in the store.
func (s *Survey) isMissed(f file) bool {
	// Who turns saving off is not asked about each edit.
	if s.store.IsOff() && (f.fate == edited || s.isTouched(f.path, f.info)) {
		return false
	}
	c, inCheckout := git.Find(s.Machine, path.Dir(f.path))
	if f.lacked || !inCheckout {
		return true
	}
	holdings, _ := c.Holdings(git.Literal(f.path)) // With no answer, it has nothing.
	return !holdings.Has(f.path)
}

func (s *Survey) cause(name string, err error) string { return s.shown(name) + ": " + err.Error() }

// blind covers a path that the line does not show.
func (s *Survey) blind(cmd *model.Command, effect *model.Effect) {
	s.later(func() {
		folder, below := effect.Path.Split()
		if folder != "" && s.Zones.Of(model.Delete, folder+"/x").Has(regenerated) {
			return
		}
		if folder != "" && strings.Trim(below, model.Hole) != "" {
			s.addSmall(s.reach(cmd, effect.Path), "")
			return
		}
		s.addGlobbed()
		for _, dir := range cmd.Dirs {
			// Most names that are written to are new, so that is not worth a copy of files that git has.
			if dir = s.Machine.RealPath(cmp.Or(folder, dir)); effect.Op.Deletes() {
				s.addFolder(dir)
			} else {
				s.addUncommitted(dir)
			}
		}
	})
}

// addGlobbed adds what the line's globs fit, as a list of names has most likely come from one of them.
func (s *Survey) addGlobbed() {
	if s.globbed {
		return
	}
	s.globbed = true
	for _, cmd := range s.Script.Commands[:min(len(s.Script.Commands), maxLookBack)] {
		for _, word := range cmd.Args {
			if word.Pattern != "" && !cmd.Remote && len(cmd.Dirs) == 1 {
				s.addSmall(s.reach(cmd, model.Resolve(cmd.Dirs[0], word)), "")
			}
		}
	}
}

// moved saves what is moved. That is needed only if the line goes on to destroy it.
func (s *Survey) moved(cmd *model.Command, p model.Path) (stake permissions.Stake) {
	if p.Unresolved() || !s.lineOf().destroysWhatIsMoved(cmd) {
		s.later(func() { s.addSmall(s.reach(cmd, p), "") })
		return stake
	}
	folder, _ := p.Split()
	if isLiteral(p) {
		folder = s.locate(p)
	}
	stake.Unsaved = s.bulk(removal{cmd: cmd, folder: folder, roots: s.reach(cmd, p), fate: mayChange}).Unsaved
	return stake
}

// addDiscarded covers the files of a git command that no rule speaks of.
func (s *Survey) addDiscarded(cmd *model.Command, p model.Path) {
	for _, name := range s.reach(cmd, p) {
		if info := lstat(name); info != nil && !info.IsDir() && info.Size() <= smallBytes {
			s.add(file{path: name, info: info})
		}
	}
}

func (s *Survey) written(cmd *model.Command, effect *model.Effect) (stake permissions.Stake) {
	p := effect.Path
	switch {
	case p.Unresolved():
		// Nearly every script writes to some name that is only known when it runs.
		if !cmd.Origin.OnlyTightens() {
			s.blind(cmd, effect)
		}
	case isLiteral(p):
		s.overwritten(cmd, effect, s.locate(p), &stake)
	case effect.Op == model.Write && len(s.lineOf().sources(cmd)) > 0:
		s.copiedInto(cmd, effect, &stake)
	default:
		found, err := s.walker(maxListed).matches(cmd, p)
		if err != nil {
			stake.Unsaved = err.Error()
		}
		s.editedAll(cmd, effect, found, &stake)
	}
	if effect.Op == model.Write && !effect.Redirect {
		stake.Collapses = s.lineOf().collapses(cmd, effect)
	}
	return stake
}

// editedAll lets git take the files that it has off a long list, which could pass the limits.
func (s *Survey) editedAll(cmd *model.Command, effect *model.Effect, names []string, stake *permissions.Stake) {
	var holdings git.Holdings
	folder, _ := effect.Path.Split()
	if c, ok := git.Find(s.Machine, folder); ok && len(names) > smallFiles {
		holdings, _ = c.Holdings(git.Literal(s.Machine.RealPath(folder))) // With no answer, it has nothing.
	}
	for _, name := range names {
		isFolder := effect.Path.Listed && s.Machine.Kind(name) == model.Folder // A listing has its content too.
		if !holdings.Has(name) && !isFolder {
			s.overwritten(cmd, effect, name, stake)
		}
	}
}

// copiedInto follows the sources of a copy, as its target's glob fits files that no source would replace.
func (s *Survey) copiedInto(cmd *model.Command, effect *model.Effect, stake *permissions.Stake) {
	folder, _ := effect.Path.Split()
	folder = s.Machine.RealPath(folder)
	for _, source := range s.lineOf().sources(cmd)[path.Base(effect.Path.Name)] {
		if source.Remote {
			s.later(func() { s.addSmall(s.reach(cmd, effect.Path), "") })
			continue
		}
		for _, from := range s.reach(cmd, source) {
			s.overlay(cmd, from, strings.TrimSuffix(folder, "/")+"/"+path.Base(from), stake)
		}
	}
}

func (s *Survey) overwritten(cmd *model.Command, effect *model.Effect, name string, stake *permissions.Stake) {
	info := lstat(name)
	if info != nil && info.Mode().Type() == fs.ModeSymlink {
		// Some programs replace a link, and others write through it.
		link := file{path: name, info: info}
		s.later(func() { s.add(link) })
		name = s.Machine.RealPath(name)
		info = lstat(name)
	}
	if effect.Op == model.Write && !effect.Redirect && s.copiedOver(cmd, effect, name, stake) {
		return
	}
	f := file{path: name, info: info, fate: edited, cmd: cmd}
	switch {
	case info == nil || !info.IsDir() && !info.Mode().IsRegular():
	case info.IsDir() && !effect.Redirect:
		s.later(func() { s.addFolder(name) })
	case effect.Op == model.Write:
		f.fate = replaced
		s.named(f, stake)
	case cmd.Handling.Appends || effect.Redirect:
		if info.Size() <= smallBytes {
			s.later(func() { s.add(f) })
		}
	default:
		s.named(f, stake)
	}
}

// addHere covers a command that may replace any file below the folder that it unpacks into, or else runs in.
func (s *Survey) addHere(cmd *model.Command) {
	folders := cmd.Dirs
	isTarget := func(effect model.Effect) bool { return effect.Op == model.Write && !effect.Redirect }
	if i := slices.IndexFunc(cmd.Effects, isTarget); i >= 0 {
		folders = []string{cmd.Effects[i].Path.Name}
		if len(s.lineOf().sources(cmd)) > 0 {
			folders[0] = path.Dir(folders[0]) // The effect is that of a copy of the archive.
		}
	}
	for _, folder := range folders {
		if !cmd.Remote {
			s.addFolder(s.Machine.RealPath(folder))
		}
	}
}

// addFolder covers a folder in which any file may change, as when an archive is unpacked there.
func (s *Survey) addFolder(folder string) {
	if s.covered[folder] || s.Zones.Of(model.Delete, folder+"/x").Has(regenerated) {
		return
	}
	if s.covered == nil {
		s.covered = map[string]bool{}
	}
	s.covered[folder] = true
	if !s.addSmall([]string{folder}, folder+"/.git") {
		s.addUncommitted(folder)
	}
}

// copiedOver reports whether a folder is copied to the path, and if so adds the files that it would replace.
func (s *Survey) copiedOver(cmd *model.Command, effect *model.Effect, to string, stake *permissions.Stake) (found bool) {
	sources := s.lineOf().sources(cmd)
	candidates := sources[path.Base(effect.Path.Name)]
	named := len(candidates) > 0
	if !named && len(sources) <= smallFiles {
		for _, group := range sources {
			candidates = append(candidates, group...) // As with "a/.", the content goes to the target itself.
		}
	}
	for _, source := range candidates {
		from := s.Machine.RealPath(source.Name)
		if source.Remote && named && strings.HasSuffix(source.Route, "/") {
			s.later(func() { s.addFolder(path.Dir(to)) })
		}
		if source.Remote || !isLiteral(source) || s.Machine.Kind(from) != model.Folder {
			continue
		}
		found = true
		s.overlay(cmd, from, to, stake)
		// Rsync and BSD's cp take a last slash to mean the content, and other programs have a flag for that.
		switch {
		case !named:
		case strings.HasSuffix(source.Route, "/"):
			s.overlay(cmd, from, path.Dir(to), stake)
		default:
			s.later(func() { s.overlay(cmd, from, path.Dir(to), nil) })
		}
	}
	return found
}

// overlay adds each file that a copy of from would replace at to. With no stake, they are extras.
func (s *Survey) overlay(cmd *model.Command, from, to string, stake *permissions.Stake) {
	if from == to {
		return
	}
	w := s.walker(maxListed)
	w.skip = from + "/.git"
	err := w.each([]string{from}, func(name string, entry fs.DirEntry) error {
		target := s.locate(model.Path{Name: to + name[len(from):]})
		info := lstat(target)
		if info != nil && info.Mode().Type() == fs.ModeSymlink {
			s.add(file{path: target, info: info})
			target = s.Machine.RealPath(target)
			info = lstat(target)
		}
		switch {
		case info == nil || entry.IsDir() && s.Zones.Of(model.Delete, target).Has(regenerated) && target != to:
			return fs.SkipDir
		case info.IsDir():
		case stake != nil:
			s.named(file{path: target, info: info, fate: replaced, cmd: cmd}, stake)
		case info.Size() <= smallBytes:
			s.add(file{path: target, info: info})
		}
		return nil
	})
	if err != nil && stake != nil && !s.Zones.Of(model.Delete, to).Has(regenerated) {
		stake.Unsaved = cmp.Or(stake.Unsaved, s.cause(to, err))
	}
}
