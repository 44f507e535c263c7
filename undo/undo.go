// Package undo saves what a call would destroy, and says whose work that is.
//
// A [Survey] goes through a call's effects and finds the files, commits and stashes in their reach. It changes
// nothing, and its answers decide the verdict. If the call may run, [Survey.Save] puts what was found in the store.
//
// What is in reach is of two sorts. What is *needed* would be lost for good, so a call asks if it can't be saved.
// An *extra* is saved when it is small and there is room: a file that git has too, build output, what is only moved.
//
// A checkpoint saves all uncommitted work, for the sake of programs that no analysis sees into. The conversation's
// memory tells what the agent made from what is the user's.
package undo

import (
	"io/fs"
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions"
	"github.com/shellgate/shellgate/undo/store"
)

// StoreOf gives the store of a state folder, with the policy's limits.
func StoreOf(stateFolder string, p *policy.Policy) store.Store {
	mayHideBounds := func(problem policy.Problem) bool { return problem.Layer != policy.Project }
	return store.In(stateFolder, store.Limits{
		Keep: p.Undo.KeepFor(), Total: p.Undo.MaxBytes(), Unsure: slices.ContainsFunc(p.Problems, mayHideBounds),
	})
}

// WorkspaceName is what a workspace's snapshots are filed under.
func WorkspaceName(m model.Machine, w *repository.Workspace) string { return m.RealPath(w.Main) }

// Survey is what one event puts at stake. It looks at the disk only when it is asked.
type Survey struct {
	*selector.Subject
	store  store.Store
	memory state.Part[made]

	made *made // as loaded
	line *line

	effects      map[effectKey]permissions.Stake
	discards     map[discardKey]permissions.Stake
	files        []*file
	byPath       map[string]*file
	repositories []*kept
	extras       []func()      // find the extras, which no verdict depends on
	budget       store.Budget  // what the needed files leave
	listed       int           // names that walks have looked at
	walkTime     time.Duration // that they have taken
	checkpoints  map[string]*store.Snapshot
	opened       map[string]bool // folders and globs whose documents are among the extras
	swept        map[string]bool // folders whose uncommitted work is among the extras
	covered      map[string]bool // folders that are among them whole, if they are small
	globbed      bool            // what the line's globs fit is among them
	hasLost      bool            // saving has failed, and the call has its finding
}

// NewSurvey prepares the survey of an event.
func NewSurvey(s *selector.Subject, memory state.Memory) *Survey {
	to := StoreOf(memory.State, s.Policy)
	return &Survey{
		Subject: s, store: to, memory: state.Part[made]{Memory: memory, Name: ".made"}, budget: to.Budget(),
		effects: map[effectKey]permissions.Stake{}, discards: map[discardKey]permissions.Stake{},
		byPath: map[string]*file{}, checkpoints: map[string]*store.Snapshot{},
		opened: map[string]bool{}, swept: map[string]bool{}, covered: map[string]bool{},
	}
}

// fate is what a call does to a file, from the mildest.
type fate uint8

const (
	mayChange fate = iota
	edited
	replaced
	removed
)

// file is one that is to be saved.
type file struct {
	path   string
	info   fs.FileInfo
	fate   fate
	needed bool
	lacked bool // git was asked, and has no copy
	isOwn  bool // git has it but for this conversation's changes
	cmd    *model.Command
}

// need adds a file that must be saved, or says why it can't be.
func (s *Survey) need(f file) error {
	if !store.CanHold(f.info.Mode()) {
		return nil
	}
	if known := s.byPath[f.path]; known == nil || !known.needed {
		if err := s.store.Usable(); err != nil {
			return err
		}
		if err := s.budget.Take(f.info); err != nil {
			return err
		}
	}
	f.needed = true
	s.add(f)
	return nil
}

func (s *Survey) add(f file) {
	if known := s.byPath[f.path]; known != nil {
		known.fate = max(known.fate, f.fate)
		known.needed, known.lacked = known.needed || f.needed, known.lacked || f.lacked
		return
	}
	if !store.CanHold(f.info.Mode()) {
		return
	}
	s.byPath[f.path] = &f
	s.files = append(s.files, &f)
}

func atMost[T any](count int, items []T) []T { return items[:min(len(items), count)] }
