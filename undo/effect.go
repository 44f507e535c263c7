package undo

import (
	"cmp"
	"path"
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
	key.Content, key.From = "", nil // Many sources may have one target, and what is written does not matter here.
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
	s.effects[key] = stake
	return stake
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
	if f.info.IsDir() || s.isIn(f.path, regenerated) {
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
		if folder != "" && s.isIn(folder+"/x", regenerated) {
			return
		}
		if folder != "" && strings.Trim(below, model.Hole) != "" {
			s.addSmall(s.reach(cmd, effect.Path)...)
			return
		}
		s.addGlobbed()
		for _, dir := range cmd.Dirs {
			// Most names that are written to are new, so that is not worth a copy of files that git has.
			if dir = s.Machine.RealPath(cmp.Or(folder, dir)); effect.Op.Deletes() {
				s.addFolder(dir)
			} else {
				s.addUncommitted(dir)
				s.addDocumentsIn(dir)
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
	for _, cmd := range atMost(maxLookBack, s.Script.Commands) {
		for _, word := range cmd.Args {
			if word.Pattern != "" && !cmd.Remote && len(cmd.Dirs) == 1 {
				found := s.reach(cmd, model.Resolve(cmd.Dirs[0], word))
				s.addSmall(found...)
				s.addDocumentsBeside(found)
			}
		}
	}
}

// moved saves what is moved. That is needed only if the line goes on to destroy it.
func (s *Survey) moved(cmd *model.Command, p model.Path) (stake permissions.Stake) {
	if p.Unresolved() || !s.lineOf().destroysWhatIsMoved(cmd) {
		s.addReachLater(cmd, p)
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
