package undo

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions"
	"github.com/shellgate/shellgate/undo/internal/git"
)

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
		s.editedAll(cmd, effect, s.allMatches(cmd, p, &stake), &stake)
	}
	if effect.IsTarget() {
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

// copiedInto covers a copy whose target is a glob. That is the sources' own glob below a folder, or else a loop's
// variable, which stands for each file or folder that it fits.
func (s *Survey) copiedInto(cmd *model.Command, effect *model.Effect, stake *permissions.Stake) {
	target := effect.Path
	sources := s.lineOf().sources(cmd)[path.Base(target.Name)]
	if len(sources) == 0 {
		for _, name := range s.allMatches(cmd, target, stake) {
			if s.Machine.Kind(name) == model.Folder {
				s.copiedBelow(cmd, effectsOf(cmd, model.Copy, model.Move), name, stake)
			} else {
				s.overwritten(cmd, effect, name, stake)
			}
		}
		return
	}
	// The glob fits files that no source would replace, so it only stands in for sources that can't be listed now.
	if slices.ContainsFunc(sources, isOutOfSight) || s.lineOf().followsChange(cmd) {
		s.addReachLater(cmd, target)
	}
	folders := model.Path{Name: path.Dir(target.Name), Glob: target.Glob, Listed: target.Listed}
	for _, folder := range s.allMatches(cmd, folders, stake) {
		if s.Machine.Kind(folder) == model.Folder {
			s.copiedBelow(cmd, sources, folder, stake)
		}
	}
}

func isOutOfSight(p model.Path) bool { return p.Remote || p.Unresolved() }

func (s *Survey) copiedBelow(cmd *model.Command, sources []model.Path, folder string, stake *permissions.Stake) {
	folder = strings.TrimSuffix(s.Machine.RealPath(folder), "/")
	for _, source := range sources {
		if isOutOfSight(source) {
			continue
		}
		for _, from := range s.reach(cmd, source) {
			s.overlay(cmd, from, folder+"/"+path.Base(from), stake)
		}
	}
}

// allMatches is [Survey.reach] for files that must be saved, so a search that gives up is a failure to save.
func (s *Survey) allMatches(cmd *model.Command, p model.Path, stake *permissions.Stake) []string {
	if isLiteral(p) {
		return []string{s.locate(p)}
	}
	found, err := s.walker(maxListed).matches(cmd, p)
	if err != nil {
		stake.Unsaved = err.Error()
	}
	return found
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
	if effect.IsTarget() && s.copiedOver(cmd, effect, name, stake) {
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
	if i := slices.IndexFunc(cmd.Effects, model.Effect.IsTarget); i >= 0 {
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

// copiedOver reports whether a folder is copied to the path, and if so adds the files that it would replace.
func (s *Survey) copiedOver(cmd *model.Command, effect *model.Effect, to string, stake *permissions.Stake) bool {
	found := false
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
	if stake != nil && s.lineOf().followsChange(cmd) && s.Machine.Kind(to) == model.Folder {
		s.later(func() { s.addFolder(to) }) // By then the source may hold more.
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
		isInnerFolder := entry.IsDir() && target != to
		switch {
		case info == nil || isInnerFolder && s.isIn(target, regenerated):
			return fs.SkipDir
		case info.IsDir():
		case stake != nil:
			s.named(file{path: target, info: info, fate: replaced, cmd: cmd}, stake)
		case info.Size() <= smallBytes:
			s.add(file{path: target, info: info})
		}
		return nil
	})
	if err != nil && stake != nil && !s.isIn(to, regenerated) {
		stake.Unsaved = cmp.Or(stake.Unsaved, s.cause(to, err))
	}
}
