// Package restore lists snapshots, works out what restoring one would change, and does it.
//
// A restore deletes nothing, and first saves what it replaces, so that restoring that snapshot takes it back.
package restore

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/undo/internal/git"
	"github.com/shellgate/shellgate/undo/store"
)

// History is the snapshots of one workspace.
type History struct {
	Store     store.Store
	Workspace string // its main worktree, with no link on the way; "" for every workspace
	Git       git.Starter
}

func (h History) holds(snapshot *store.Snapshot) bool {
	return h.Workspace == "" || string(snapshot.Workspace) == h.Workspace
}

func (h History) snapshots() iter.Seq[*store.Snapshot] {
	return func(yield func(*store.Snapshot) bool) {
		for snapshot := range h.Store.All() {
			if h.holds(snapshot) && !yield(snapshot) {
				return
			}
		}
	}
}

// Listing is what a list shows of a snapshot.
type Listing struct {
	ID        store.ID    `json:"id"`
	Time      time.Time   `json:"time"`
	Cause     store.Cause `json:"cause"`
	Call      string      `json:"call"`
	Workspace string      `json:"workspace"`
	Bytes     int64       `json:"bytes"`
	Files     []string    `json:"files"`
	Refs      []string    `json:"refs"`
	Stashes   int         `json:"stashes"`
}

// List gives the snapshots that hold anything, newest first. With paths, they must hold one of those.
func (h History) List(paths ...string) []Listing {
	listings := []Listing{}
	for snapshot := range h.snapshots() {
		if chosen := only(snapshot, paths); !chosen.IsEmpty() {
			listings = append(listings, ListingOf(chosen))
		}
	}
	return listings
}

// ListingOf describes one snapshot.
func ListingOf(snapshot *store.Snapshot) Listing {
	l := Listing{
		ID: snapshot.ID, Time: snapshot.ID.Time(), Cause: snapshot.Cause, Call: snapshot.Call,
		Workspace: string(snapshot.Workspace), Files: []string{}, Refs: []string{},
	}
	for object := range snapshot.Objects() {
		l.Bytes += object.Size
	}
	for _, file := range snapshot.Files {
		if !file.Mode.IsDir() {
			l.Files = append(l.Files, string(file.Path))
		}
	}
	for _, repository := range snapshot.Repositories {
		l.Stashes += len(repository.Stashes)
		for _, ref := range repository.Refs {
			l.Refs = append(l.Refs, string(ref.Name))
		}
	}
	return l
}

// only is the part of a snapshot that lies at or below the paths. With none it is the whole.
func only(snapshot *store.Snapshot, paths []string) *store.Snapshot {
	if len(paths) == 0 {
		return snapshot
	}
	part := *snapshot
	part.Repositories = nil
	part.Files = slices.DeleteFunc(slices.Clone(snapshot.Files), func(file store.File) bool {
		return !slices.ContainsFunc(paths, func(chosen string) bool { return model.Holds(chosen, string(file.Path)) })
	})
	return &part
}

// ErrNothingSaved says that no snapshot holds what was asked for.
var ErrNothingSaved = errors.New("nothing is saved")

// Plan works out the restore of a snapshot, or of the paths in it. Paths are absolute, with no link on the way.
func (h History) Plan(id store.ID, paths ...string) (*Plan, error) {
	snapshot, err := h.Store.Load(id)
	if err != nil {
		return nil, err
	}
	for _, name := range paths {
		if only(snapshot, []string{name}).IsEmpty() {
			return nil, fmt.Errorf("%w of %q in %s", ErrNothingSaved, name, id)
		}
	}
	return h.plan(only(snapshot, paths)), nil
}

// PlanLast is [History.Plan] for the last snapshot that would change something. So it passes over the checkpoint
// of the prompt that asks for the undo, and over a call that was never run. It does not go back past a restore.
func (h History) PlanLast(paths ...string) (*Plan, error) {
	var newest, scratch *Plan
	for snapshot := range h.snapshots() {
		part := only(snapshot, paths)
		endsSearch := snapshot.Cause == store.BeforeRestore && len(paths) == 0
		if part.IsEmpty() && !endsSearch {
			continue
		}
		plan := h.plan(part)
		if newest == nil {
			newest = plan
		}
		switch changes := len(plan.Steps) > 0; {
		case changes && snapshot.Scratch && len(paths) == 0:
			if scratch == nil {
				scratch = plan // Output to /tmp must not hide the loss before it.
			}
		case changes:
			return plan, nil
		case endsSearch && scratch == nil:
			return plan, nil
		}
		if endsSearch {
			break
		}
	}
	switch {
	case scratch != nil:
		return scratch, nil
	case newest != nil:
		return newest, nil
	case len(paths) > 0:
		return nil, fmt.Errorf("%w of %q", ErrNothingSaved, strings.Join(paths, ", "))
	}
	return nil, fmt.Errorf("%w for this workspace", ErrNothingSaved)
}

// Missing finds the newest checkpoint before a snapshot, and counts its files that are gone.
// They may be what a program that no analysis sees into has removed.
func (h History) Missing(before *store.Snapshot) (checkpoint store.ID, files int) {
	if before.Cause == store.AtCheckpoint {
		return "", 0
	}
	for snapshot := range h.snapshots() {
		if snapshot.ID >= before.ID || snapshot.Cause != store.AtCheckpoint {
			continue
		}
		for _, file := range snapshot.Files {
			if isMissing(string(file.Path)) {
				files++
			}
		}
		return snapshot.ID, files
	}
	return "", 0
}

// Forget removes the snapshots with the ids, or with none all of the workspace's, and gives their number.
func (h History) Forget(ids ...store.ID) (int, error) {
	return h.Store.Forget(func(snapshot *store.Snapshot) bool {
		return slices.Contains(ids, snapshot.ID) || len(ids) == 0 && h.holds(snapshot)
	})
}
