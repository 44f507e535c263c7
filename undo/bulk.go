package undo

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions"
	"github.com/shellgate/shellgate/undo/internal/git"
	"github.com/shellgate/shellgate/undo/store"
)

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
	isGitsOwn := strings.Contains(r.folder+"/", "/.git/")
	mayHoldSome := found && !goesWhole && !isGitsOwn
	if !mayHoldSome || len(r.roots) == 0 {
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
		s.later(func() { s.addSmall(r.roots...) })
		return stake
	}
	if err != nil {
		// All is saved as if git had none of it, but a reason must not call it untracked.
		defer func(cause string) { stake.Files, stake.Unknown = nil, cause }(err.Error())
	}
	shelved := s.lineOf().shelved(r.cmd, c.Top)
	kinds, isShelved := map[string]model.Loss{}, map[string]bool{}
	for _, entry := range holdings.Lacking {
		kinds[entry.Path] = entry.Kind
		isShelved[entry.Path] = !entry.Hidden && r.folder != c.Top && shelved.hold(entry.Path, entry.Kind)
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
			s.later(func() { s.addSmall(name) })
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
				f := file{path: name, info: info, fate: r.fate, cmd: r.cmd}
				lost = append(lost, lostFile{f, kind, isShelved[name]})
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
	return kind != model.Changes && s.isIn(name, zones)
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
		most := store.Bytes(s.store.Snapshot())
		stake.Unsaved = fmt.Sprintf("the limit for a snapshot is %s in %d files", most, store.MaxFiles)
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
		asksAnyway := len(stake.Files) > 0 && len(ownEdits) > fewCompared
		if i >= maxCompared || asksAnyway || !s.startedFrom(c, git.Head, f.path) {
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
