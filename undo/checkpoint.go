package undo

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/undo/internal/git"
	"github.com/shellgate/shellgate/undo/store"
)

// The limits of a checkpoint, beside those of any snapshot.
const (
	checkpointTime = 5 * time.Second
	// checkpointAge is when a call takes a new one, for a long turn or a client that sends no prompts.
	checkpointAge = 15 * time.Minute

	smallIgnored    = 4 << 20
	maxIgnoredFiles = 1000
	maxNested       = 4 // checkouts within each other
)

// uncommitted is the work in a folder that git has no copy of.
type uncommitted struct {
	store.Checkout
	files   []file // changed and untracked
	ignored []file
	staged  []*kept
	failure error // why the list is not whole

	ignoredBytes int64
	skipped      map[string]bool // whether each folder is disposable
}

// findUncommitted lists the work at or below top. The last checkpoint, which may be nil, saves a question to git.
func (s *Survey) findUncommitted(top string, last *store.Snapshot, now time.Time) *uncommitted {
	u := &uncommitted{Checkout: store.Checkout{Top: store.Name(top)}, skipped: map[string]bool{}}
	c, inCheckout := git.At(s.Machine, top)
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
	k := &kept{Repository: store.Repository{Top: store.Name(c.Top), Common: store.Name(c.Common)}, checkout: c, entries: map[store.Name]bool{}}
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
		if info != nil && info.IsDir() && entry.Kind != model.Ignored && depth < maxNested {
			inner, isCheckout = git.At(s.Machine, entry.Path)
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
		skipped = s.Zones.Of(model.Delete, folder).Has(zone.Disposable | zone.Guard)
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

func (s *Survey) lastCheckpoint(top string) *store.Snapshot {
	last, known := s.checkpoints[top]
	if !known {
		if s.checkpoints == nil {
			s.checkpoints = map[string]*store.Snapshot{}
		}
		last = s.store.LastCheckpoint(top)
		s.checkpoints[top] = last
	}
	return last
}

// topOf gives the worktree or the given folder that holds a path, or "".
func (s *Survey) topOf(name string) string {
	w := s.Zones.Workspace
	at, found := w.Find(name)
	if !found || w.IsTooWide(at.Top) {
		return ""
	}
	return s.Machine.RealPath(at.Top)
}

// addUncommitted adds the uncommitted work below a folder as extras, for a command whose reach is not known.
func (s *Survey) addUncommitted(folder string) {
	folder = s.Machine.RealPath(folder)
	top := s.topOf(folder)
	if top == "" || s.swept[folder] {
		return
	}
	if s.swept == nil {
		s.swept = map[string]bool{}
	}
	s.swept[folder] = true
	u := s.findUncommitted(top, s.lastCheckpoint(top), time.Now())
	for _, f := range slices.Concat(u.files, u.ignored) {
		if _, inside := model.Within(folder, f.path); inside {
			s.add(f)
		}
	}
}

// checkpoint saves the uncommitted work of each folder, and gives the first snapshot's id.
func (s *Survey) checkpoint(tops []string, step *Step) (first store.ID) {
	var seen []file
	for _, top := range tops {
		now, last := time.Now(), s.lastCheckpoint(top)
		u := s.findUncommitted(top, last, now)
		seen = append(seen, u.files...)
		snapshot, err := s.saveUncommitted(u, last, now, step)
		if err != nil {
			step.tell("no checkpoint of %s was saved: %v.", top, err)
			continue
		}
		if s.checkpoints[top] = snapshot; !snapshot.IsEmpty() {
			first = cmp.Or(first, snapshot.ID)
		}
	}
	// Without the memory, the next call takes one again.
	_ = s.memory.Change(func(m *made) {
		if m.Checkpoints == nil {
			m.Checkpoints = map[string]int64{}
		}
		for _, top := range tops {
			m.Checkpoints[top] = time.Now().Unix()
		}
		if len(m.Running) == 0 || s.Event.Prompt != "" {
			m.disown(seen)
		}
		s.made = m
	})
	return first
}

func (s *Survey) saveUncommitted(u *uncommitted, last *store.Snapshot, now time.Time, step *Step) (*store.Snapshot, error) {
	header := s.header(store.AtCheckpoint)
	header.Checkout = &u.Checkout
	draft, err := s.store.Begin(header, now)
	if err != nil {
		return nil, err
	}
	defer step.close(draft)
	// The small files go first, so that one large file does not crowd out many.
	slices.SortStableFunc(u.files, func(a, b file) int { return cmp.Compare(a.info.Size(), b.info.Size()) })
	budget, deadline, cause := s.store.Budget(), time.Now().Add(checkpointTime), u.failure
	for i, f := range slices.Concat(u.files, u.ignored) {
		if !store.CanHold(f.info.Mode()) {
			continue
		}
		if err := saveFile(draft, &budget, deadline, f, last); err != nil && i < len(u.files) {
			u.Omitted++
			cause = cmp.Or(cause, fmt.Errorf("%s: %w", s.shown(f.path), err))
		}
	}
	for _, k := range u.staged {
		if err := s.saveStaged(draft, k, last, step); err != nil {
			u.Omitted++
			cause = cmp.Or(cause, err)
		}
	}
	if u.failure != nil {
		u.Omitted++
	}
	if draft.Repeats(last) {
		return last, nil
	}
	if cause != nil && (last == nil || last.Checkout.Omitted < u.Omitted) {
		step.tell("the checkpoint lacks some uncommitted work, such as %s.", strings.TrimSuffix(cause.Error(), "."))
	}
	return &draft.Snapshot, draft.Commit()
}

func (s *Survey) saveStaged(draft *store.Draft, k *kept, last *store.Snapshot, step *Step) error {
	if last != nil {
		for _, earlier := range last.Repositories {
			same := earlier.Top == k.Top && slices.EqualFunc(earlier.Index, k.Index, store.IndexEntry.Equal)
			if same && draft.Has(earlier.Pack) {
				draft.Repositories = append(draft.Repositories, earlier)
				return nil
			}
		}
	}
	return git.Keeper{Starter: step.Git, Saved: k.Repository, Timeout: checkpointTime}.AddTo(draft, k.wanted)
}

// wasInGit reports whether the last checkpoint shows that git has a copy of a file as it was at some time.
func (s *Survey) wasInGit(name string, changed time.Time) bool {
	top := s.topOf(name)
	if top == "" {
		return false
	}
	last := s.lastCheckpoint(top)
	if last == nil || !changed.Before(last.ID.Time()) {
		return false
	}
	return !slices.ContainsFunc(last.Checkout.Lacking, func(lacked store.Name) bool {
		_, inside := model.Within(string(lacked), name)
		return inside
	})
}
