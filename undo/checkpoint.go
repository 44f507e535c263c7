package undo

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/undo/internal/git"
	"github.com/shellgate/shellgate/undo/store"
)

// The limits of a checkpoint, beside those of any snapshot.
const (
	// CheckpointTime is for asking git, and again for copying.
	CheckpointTime = 5 * time.Second
	// checkpointAge is when a call takes a new one, for a long turn or a client that sends no prompts.
	checkpointAge = 15 * time.Minute

	smallIgnored    = 4 << 20
	maxIgnoredFiles = 1000
	maxNested       = 4 // checkouts within each other
)

// checkpointOf starts the name under which the memory marks a checkout's last checkpoint.
const checkpointOf = "checkpoint of "

func (s *Survey) lastCheckpoint(top string) *store.Snapshot {
	last, known := s.checkpoints[top]
	if !known {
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

// checkpoint saves the uncommitted work of each folder, and gives the first snapshot's id.
func (s *Survey) checkpoint(tops []string, step *Step) (first store.ID) {
	var seen []file
	for _, top := range tops {
		now := time.Now()
		u := s.findUncommitted(step.Machine, top, now)
		seen = append(seen, u.files...)
		snapshot, err := s.saveUncommitted(u, now, step)
		if err != nil {
			step.tell("no checkpoint of %s was saved: %v.", top, err)
			continue
		}
		if s.checkpoints[top] = snapshot; !snapshot.IsEmpty() {
			first = cmp.Or(first, snapshot.ID)
		}
	}
	now := time.Now()
	for _, top := range tops {
		s.memory.Memory.Mark(checkpointOf+top, now)
	}
	// What a running call changes is not yet known for the conversation's.
	isIdle := !s.calls().AnyPending(now) || s.Event.Kind == event.Prompt
	if isIdle && s.memory.Exists() {
		_ = s.memory.Change(func(m *made) { // A file that changed outside the calls' spans is the user's anyway.
			m.disown(seen)
			s.made = m
		})
	}
	return first
}

func (s *Survey) saveUncommitted(u *uncommitted, now time.Time, step *Step) (*store.Snapshot, error) {
	last := s.lastCheckpoint(string(u.Top))
	header := s.header(store.AtCheckpoint)
	header.Checkout = &u.Checkout
	draft, err := s.store.Begin(header, now)
	if err != nil {
		return nil, err
	}
	defer step.close(draft)
	// The small files go first, so that one large file does not crowd out many.
	slices.SortStableFunc(u.files, func(a, b file) int { return cmp.Compare(a.info.Size(), b.info.Size()) })
	budget, deadline, cause := s.store.Budget(), time.Now().Add(CheckpointTime), u.failure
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
	return git.Keeper{Starter: step.Machine, Saved: k.Repository, Timeout: CheckpointTime}.AddTo(draft, k.wanted)
}
