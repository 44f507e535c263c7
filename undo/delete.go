package undo

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions"
	"github.com/shellgate/shellgate/undo/internal/git"
	"github.com/shellgate/shellgate/undo/store"
)

func (s *Survey) deleted(cmd *model.Command, effect *model.Effect) (stake permissions.Stake) {
	p, zones := effect.Path, s.Zones.Places(*effect)[0].Zones
	r := removal{cmd: cmd, fate: removed, isOutput: zones.Has(zone.Build)}
	switch r.folder, _ = p.Split(); {
	case p.Unresolved():
		s.blind(cmd, effect)
		if !r.isOutput {
			stake.Unknown = unresolved
		}
		return stake
	case effect.Op == model.Mirror:
		r.folder = s.Machine.RealPath(r.folder)
		r.keepsGit = true
	case isLiteral(p):
		r.folder = s.locate(p)
	default:
		r.folder, r.keepsGit = s.Machine.RealPath(r.folder), true
	}
	info := lstat(r.folder)
	isFile := isLiteral(p) && info != nil && !info.IsDir()
	switch {
	case isFile || isLiteral(p) && info != nil && effect.Op == model.Delete:
		s.named(file{path: r.folder, info: info, fate: removed, cmd: cmd}, &stake)
		if !isFile && !zones.Has(zone.Project) && !isEmpty(r.folder) {
			stake.Unknown = "it is a folder"
		}
	case s.lineOf().landsAt(cmd, r.folder) && (effect.Op != model.Delete || !zones.Has(zone.Project)):
		stake = s.deletedInBulk(r, effect, zones)
		stake.Unknown = movedThere
	case info == nil:
		isNamed := isLiteral(p) && effect.Op == model.Delete && zones.Has(zone.Project)
		startsAfresh := effect.Op == model.Mirror && len(s.lineOf().sources(cmd)) == 0
		harmless := r.isOutput || isNamed || startsAfresh
		if !harmless && !s.lineOf().makes(cmd, r.folder, p) && !s.isClaimed(r.folder) {
			stake.Unknown = notFound
		}
	default:
		stake = s.deletedInBulk(r, effect, zones)
	}
	return stake
}

func isEmpty(folder string) bool {
	dir, err := os.Open(folder)
	if err != nil {
		return false
	}
	defer dir.Close()
	_, err = dir.ReadDir(1)
	return errors.Is(err, io.EOF)
}

func (s *Survey) deletedInBulk(r removal, effect *model.Effect, zones zone.Set) (stake permissions.Stake) {
	p := effect.Path
	_, below := p.Split()
	isDisposable := zones.Has(zone.Temp|zone.Disposable) && s.isSkipped(r.folder, below)
	if isDisposable {
		// Of a disposable folder, only a part that is named by itself is saved.
		if below == "" || !s.Zones.Of(model.Delete, r.folder).Has(zone.Disposable) {
			s.later(func() { s.addSmall(s.reach(r.cmd, p), "") })
		}
		return stake
	}
	if zones.Has(zone.System) || strings.Count(r.folder, "/") < 2 && !zones.Has(zone.Project) {
		// This is asked about in any case, and could push all else out of the store.
		s.later(func() { s.addSmall(s.reach(r.cmd, p), "") })
		return permissions.Stake{Unknown: "it is the system's"}
	}
	r.roots = []string{r.folder}
	if below != "" {
		var err error
		if r.roots, err = s.walker(maxListed).matches(r.cmd, p); err != nil {
			return permissions.Stake{Unsaved: s.cause(r.folder, err)}
		}
	}
	r.filesOnly = effect.Op == model.Delete
	r.isNarrow = r.filesOnly && !p.Listed && strings.Trim(below, "*/.") != "" && zones.Has(zone.Project)
	stake = s.bulk(r)
	switch {
	case r.isNarrow || r.isOutput || s.isClaimed(r.folder):
	case len(r.roots) == 0 && !zones.Has(zone.Project):
		stake.Unknown = notFound
	case s.lineOf().isUnsettled(r.cmd):
		stake.Unknown = unsettled
	}
	return stake
}

// isSkipped rules out a link in a temporary folder that leads to work.
func (s *Survey) isSkipped(folder, below string) bool {
	name := folder
	if below != "" {
		name += "/" + strings.ReplaceAll(path.Base(below), "*", "x")
	}
	return s.Zones.Of(model.Delete, name).Has(zone.Temp | zone.Disposable)
}

// removal is files and folders that go, with all below them.
type removal struct {
	cmd    *model.Command
	folder string // holds all the roots, or is the only one
	roots  []string
	fate   fate

	filesOnly bool // folders among the roots stay
	keepsGit  bool // the folder's .git is not among what goes
	isOutput  bool // it is named like build output
	isNarrow  bool // a glob that picks a few files, which is much like naming them
}

// holdings asks git which of the files it has. It has none of a repository that goes whole.
func (s *Survey) holdings(r removal) (c git.Checkout, h git.Holdings, err error) {
	c, found := git.Find(s.Machine, r.folder)
	goesWhole := c.Top == r.folder && !r.keepsGit && s.Machine.Kind(c.Top+"/.git") == model.Folder
	if !found || goesWhole || len(r.roots) == 0 || strings.Contains(r.folder+"/", "/.git/") {
		return c, h, nil
	}
	if r.isOutput {
		// Git would look through all of it, and nearly always for nothing.
		if index, err := c.Index(git.Literal(r.folder)); err != nil || len(index.Stages) == 0 {
			return c, h, err
		}
	}
	h, err = c.Holdings(git.Literal(r.folder))
	return c, h, err
}

// bulk goes through all that a removal takes.
func (s *Survey) bulk(r removal) (stake permissions.Stake) {
	c, holdings, err := s.holdings(r)
	if r.isOutput && holdings.IsEmpty() {
		s.later(func() { s.addSmall(r.roots, "") })
		return stake
	}
	if err != nil {
		// All is saved as if git had none of it, but a reason must not call it untracked.
		defer func(cause string) { stake.Files, stake.Unknown = nil, cause }(err.Error())
	}
	kinds := map[string]model.Loss{}
	for _, entry := range holdings.Lacking {
		kinds[entry.Path] = entry.Kind
	}
	var clean, folders batch
	var lost []lostFile
	if info := lstat(r.folder); info != nil && info.IsDir() {
		_ = folders.add(r.folder, fs.FileInfoToDirEntry(info)) // A listing may take it too.
	}
	w := s.walker(maxListed)
	if r.keepsGit {
		w.skip = r.folder + "/.git"
	}
	err = w.each(r.roots, func(name string, entry fs.DirEntry) error {
		kind := kindOf(kinds, name)
		switch {
		case entry.IsDir() && kind == model.Ignored && s.isRegenerated(name, kind):
			s.later(func() { s.addSmall([]string{name}, "") })
			return fs.SkipDir
		case entry.IsDir():
			if _ = folders.add(name, entry); r.filesOnly {
				return fs.SkipDir
			}
		case holdings.Has(name) || s.isRegenerated(name, kind) || name == c.Top+"/.git":
			_ = clean.add(name, entry) // Past the limit, git's copies will do.
		case len(lost) > store.MaxFiles:
			return fs.SkipAll // That is enough to show that it can't be saved.
		default:
			if info, err := entry.Info(); err == nil {
				lost = append(lost, lostFile{file{path: name, info: info, fate: r.fate, cmd: r.cmd}, kind, false})
			}
		}
		return nil
	})
	if err != nil && !errors.Is(err, fs.SkipAll) {
		stake.Unsaved = s.cause(r.folder, err)
	}
	s.later(func() {
		s.addIfSmall(&folders)
		s.addIfSmall(&clean)
	})
	s.lose(c, lost, &stake, func(kind model.Loss) bool { return !r.isNarrow || kind == model.Changes })
	return stake
}

// kindOf finds how git lacks a file, which it may have said of a folder above. Outside a checkout all is untracked.
func kindOf(kinds map[string]model.Loss, name string) model.Loss {
	for above := range upward(name) {
		if kind := kinds[above]; kind != "" {
			return kind
		}
	}
	return model.Untracked
}

func (s *Survey) isRegenerated(name string, kind model.Loss) bool {
	zones := zone.Disposable
	if kind == model.Ignored {
		zones |= zone.Build
	}
	return kind != model.Changes && s.Zones.Of(model.Delete, name).Has(zones)
}

// lostFile is one that git lacks. It has no info if only the index holds it.
type lostFile struct {
	file
	kind    model.Loss
	shelved bool // an earlier command of the line puts it in git
}

// lose makes files needed, and lists those of the user's whose kind counts.
func (s *Survey) lose(c git.Checkout, lost []lostFile, stake *permissions.Stake, counts func(model.Loss) bool) {
	var ownEdits []lostFile
	list := func(f lostFile) {
		stake.Files = append(stake.Files, permissions.LostFile{Name: s.shown(f.path), Kind: f.kind})
	}
	// A call that passes the limits is asked about, and mostly never runs. It must not fill the store first.
	if s.overflows(lost) {
		whole := s.budget
		s.budget = store.Limits{Total: min(s.store.Total, 2*smallBytes)}.Budget()
		stake.Unsaved = fmt.Sprintf("the limit for a snapshot is %s in %d files", store.Bytes(s.store.Snapshot()), store.MaxFiles)
		defer func() { s.budget = whole }()
	}
	for _, f := range lost {
		if f.lacked = true; f.shelved {
			if f.info != nil {
				s.later(func() { s.add(file{path: f.path, info: f.info}) })
			}
			continue
		}
		if f.info != nil {
			if err := s.need(f.file); err != nil && stake.Unsaved == "" && s.isMissed(f.file) {
				stake.Unsaved = s.cause(f.path, err)
			}
		}
		switch {
		case !counts(f.kind) || s.isOwn(f.path, f.info):
		case f.kind == model.Changes && s.isTouched(f.path, f.info):
			ownEdits = append(ownEdits, f)
		default:
			list(f)
		}
	}
	// Each of these costs a question to git, which is worth it only if the verdict may hang on it.
	for i, f := range ownEdits {
		if i >= maxCompared || len(stake.Files) > 0 && len(ownEdits) > fewCompared || !s.startedFrom(c, git.Head, f.path) {
			list(f)
		} else if known := s.byPath[f.path]; known != nil {
			known.isOwn = true
		}
	}
}

// overflows reports whether files that could each be saved are together too many or too large.
func (s *Survey) overflows(lost []lostFile) bool {
	trial := s.budget
	return s.store.Usable() == nil && slices.ContainsFunc(lost, func(f lostFile) bool {
		isNew := f.info != nil && !f.shelved && s.byPath[f.path] == nil
		return isNew && f.info.Size() <= s.store.File() && trial.Take(f.info) != nil
	})
}

// How many files are compared with a commit, to see whether the conversation made all their changes.
const fewCompared, maxCompared = 10, 100
