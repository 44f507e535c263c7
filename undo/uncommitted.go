package undo

import (
	"io/fs"
	"path"
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/undo/internal/git"
	"github.com/shellgate/shellgate/undo/store"
)

// uncommitted is the work in a folder that git has no copy of.
type uncommitted struct {
	store.Checkout
	files   []file // changed and untracked
	ignored []file
	staged  []*kept
	failure error // why the list is not whole

	machine      model.Machine
	ignoredBytes int64
	skipped      map[string]bool // whether each folder is disposable
}

// findUncommitted lists the work at or below top. The last checkpoint saves a question to git.
func (s *Survey) findUncommitted(m model.Machine, top string, now time.Time) *uncommitted {
	last := s.lastCheckpoint(top)
	u := &uncommitted{Checkout: store.Checkout{Top: store.Name(top)}, machine: m, skipped: map[string]bool{}}
	c, inCheckout := git.At(m, top)
	if inCheckout {
		if info := lstat(c.Data + "/index"); info != nil {
			u.IndexStamp = store.StampOf(info, now)
			if last != nil && last.Checkout.IndexStamp.Fits(info) {
				u.Hidden = append([]store.Name{}, last.Checkout.Hidden...)
			}
		}
		u.Hidden, u.failure = s.readCheckout(u, c, u.Hidden, 0)
	}
	if !inCheckout || u.failure != nil {
		// With no word from git, any file may be work.
		u.Lacking, u.IndexStamp = []store.Name{u.Top}, store.Stamp{}
		u.failure = s.walkPlain(u, top)
	}
	return u
}

// readCheckout gives what `git status` passes over. With hidden not nil, that is known already.
func (s *Survey) readCheckout(u *uncommitted, c git.Checkout, hidden []store.Name, depth int) ([]store.Name, error) {
	entries, err := c.Status()
	if err != nil {
		return nil, err
	}
	if hidden == nil {
		names, err := c.Hidden()
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			// A sparse checkout hides very many files that are not there.
			if lstat(c.Path(name)) != nil {
				hidden = append(hidden, store.Name(c.Path(name)))
			}
		}
	}
	for _, name := range hidden {
		entries = append(entries, git.Entry{Path: string(name), Kind: model.Changes, Hidden: true})
	}
	k := newKept(c)
	var ignoredFolders []string
	for _, entry := range entries {
		if entry.Staged != nil {
			k.addEntry(*entry.Staged, true)
		}
		if skipped := s.disposableAbove(u, entry); skipped != "" {
			u.lacks(skipped)
			continue
		}
		info := lstat(entry.Path)
		inner, isCheckout := git.Checkout{}, false
		isFolder := info != nil && info.IsDir()
		if isFolder && entry.Kind != model.Ignored && depth < maxNested {
			inner, isCheckout = git.At(u.machine, entry.Path)
		}
		if !isCheckout || !entry.Hidden {
			u.lacks(entry.Path)
		}
		switch {
		case isCheckout:
			if _, err := s.readCheckout(u, inner, nil, depth+1); err != nil {
				u.lacks(entry.Path)
			}
		case info == nil:
		case entry.Kind == model.Ignored && info.IsDir():
			ignoredFolders = append(ignoredFolders, entry.Path)
		case entry.Kind == model.Ignored:
			_ = s.addIgnored(u, entry.Path, fs.FileInfoToDirEntry(info))
		case !info.IsDir():
			u.files = append(u.files, file{path: entry.Path, info: info})
		}
	}
	for _, folder := range ignoredFolders {
		// One that is large is a download or a data set, and has its first files saved at most.
		_ = s.walker(maxIgnoredFiles-len(u.ignored)).each([]string{folder}, func(name string, entry fs.DirEntry) error {
			return s.addIgnored(u, name, entry)
		})
	}
	if len(k.Index) > 0 {
		u.staged = append(u.staged, k)
	}
	return hidden, nil
}

func (u *uncommitted) lacks(name string) {
	if n := len(u.Lacking); n == 0 || string(u.Lacking[n-1]) != name {
		u.Lacking = append(u.Lacking, store.Name(name))
	}
}

// disposableAbove gives the folder of an untracked file, if that is disposable.
func (s *Survey) disposableAbove(u *uncommitted, entry git.Entry) string {
	if entry.Kind != model.Untracked {
		return ""
	}
	folder := path.Dir(entry.Path)
	skipped, known := u.skipped[folder]
	if !known {
		skipped = s.isIn(folder, zone.Disposable|zone.Guard)
		u.skipped[folder] = skipped
	}
	if skipped {
		return folder
	}
	return ""
}

func (s *Survey) addIgnored(u *uncommitted, name string, entry fs.DirEntry) error {
	if s.isRegenerated(name, model.Ignored) || entry.IsDir() && lstat(name+"/.git") != nil {
		return fs.SkipDir
	}
	info, err := entry.Info()
	if err != nil || info.IsDir() || info.Size() > smallIgnored {
		return nil
	}
	if len(u.ignored) < maxIgnoredFiles && u.ignoredBytes+info.Size() <= smallBytes {
		u.ignored = append(u.ignored, file{path: name, info: info})
		u.ignoredBytes += info.Size()
	}
	return nil
}

// walkPlain lists the small files of a folder, but for what looks like build output.
func (s *Survey) walkPlain(u *uncommitted, top string) error {
	const names = 5 * smallFiles
	return s.walker(names).each([]string{top}, func(name string, entry fs.DirEntry) error {
		if entry.Name() == ".git" || name != top && s.isRegenerated(name, model.Ignored) {
			return fs.SkipDir
		}
		if info, err := entry.Info(); err == nil && !info.IsDir() && info.Size() <= smallIgnored {
			u.files = append(u.files, file{path: name, info: info})
		}
		return nil
	})
}

// addUncommitted adds the uncommitted work below a folder as extras, for a command whose reach is not known.
func (s *Survey) addUncommitted(folder string) {
	folder = s.Machine.RealPath(folder)
	top := s.topOf(folder)
	if top == "" || s.swept[folder] {
		return
	}
	s.swept[folder] = true
	u := s.findUncommitted(s.Machine, top, time.Now())
	for _, f := range slices.Concat(u.files, u.ignored) {
		if model.Holds(folder, f.path) {
			s.add(f)
		}
	}
}
