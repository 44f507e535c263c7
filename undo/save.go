package undo

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/undo/internal/git"
	"github.com/shellgate/shellgate/undo/store"
)

// saveTime stays below the shortest time that a client gives a hook by default.
const saveTime = 20 * time.Second

// Machine is this computer with a budget of its own, [CheckpointTime] for git, so that a checkpoint
// in a large repository neither fails nor takes the time that a verdict needs.
type Machine interface {
	model.Machine
	git.Starter
}

// Step is what saving needs of the event's way.
type Step struct {
	Machine  Machine
	Decision *decision.Decision // takes the notices, and the finding if something could not be saved
	// Call gives the call's text for the list of snapshots, with secrets hidden.
	Call func() string
}

func (step *Step) tell(format string, args ...any) {
	step.Decision.Notices = append(step.Decision.Notices, "shellgate: "+fmt.Sprintf(format, args...))
}

// close ends a draft, and says if it has cost something its only copy.
func (step *Step) close(draft *store.Draft) {
	draft.Close()
	if len(draft.Evicted) == 0 {
		return
	}
	example := cmp.Or(draft.Evicted[0].Call, "a checkpoint")
	step.tell("the undo store is full, and has dropped the only copy of what was deleted within the last day: "+
		"%s, from `%s` on. `[undo] max_size` gives it more room.",
		model.Count(len(draft.Evicted), "snapshot"), decision.Excerpt(example))
}

// Save takes an event that is not refused through its step: a checkpoint at a prompt, a snapshot before a call,
// and after it a note of what it made. It gives the id of what it saved, if anything.
func (s *Survey) Save(step *Step) store.ID {
	if s.Policy.IsSkipped(policy.Everything) {
		return ""
	}
	switch kind := s.Event.Kind; {
	case kind == event.Prompt && s.store.Usable() == nil:
		return s.checkpoint(s.tops(append([]string{s.Event.Dir, s.Zones.Workspace.Root}, s.Event.Folders...)), step)
	case kind == event.PreTool && s.mayChangeFiles():
		return s.saveCall(step)
	case kind.IsAfterTool() && s.mayChangeFiles():
		s.endCall(time.Now())
	}
	return ""
}

// mayChangeFiles keeps a plain read from touching the memory, the store or git.
func (s *Survey) mayChangeFiles() bool {
	return slices.ContainsFunc(s.Script.Commands, func(cmd *model.Command) bool {
		isInShell := s.Event.Command != nil || cmd.Parent != nil
		return isInShell && cmd.MayChangeFiles() || cmd.ChangesNamedFiles()
	})
}

func (s *Survey) tops(folders []string) (tops []string) {
	for _, folder := range folders {
		if top := s.topOf(model.CleanPath(folder)); top != "" && !slices.Contains(tops, top) {
			tops = append(tops, top)
		}
	}
	return tops
}

// checkpointIfDue covers the checkouts that a call acts on, where no prompt has lately.
func (s *Survey) checkpointIfDue(step *Step) {
	dirs := []string{s.Event.Dir}
	for _, cmd := range atMost(maxLookBack, s.Script.Commands) {
		dirs = append(dirs, cmd.Dirs...)
	}
	due := slices.DeleteFunc(s.tops(slices.Compact(dirs)), func(top string) bool {
		return time.Since(s.memory.Memory.Marked(checkpointOf+top)) < checkpointAge
	})
	if len(due) > 0 && s.store.Usable() == nil {
		s.checkpoint(due, step)
	}
}

func (s *Survey) saveCall(step *Step) (id store.ID) {
	s.addNamedDocuments()
	s.complete()
	s.checkpointIfDue(step)
	var saved *store.Snapshot
	var told []*file
	if s.hasAnything() {
		saved = s.write(step)
	}
	if saved != nil {
		id, told = saved.ID, s.tellUser(step, saved)
	}
	s.claimAll(saved, told, time.Now())
	return id
}

// complete surveys what no verdict has asked about.
func (s *Survey) complete() {
	for _, cmd := range s.Script.Commands {
		for i, effect := range cmd.Effects {
			if effect.Op.Writes() || effect.Op.Deletes() {
				s.OfEffect(cmd, &cmd.Effects[i])
			}
		}
		for _, concern := range cmd.Concerns {
			if len(concern.Loses) > 0 {
				s.OfDiscard(cmd, concern.Loses)
			}
		}
		s.OfCommand(cmd)
	}
	for len(s.extras) > 0 && s.store.Usable() == nil {
		find := s.extras[0]
		s.extras = s.extras[1:]
		find()
	}
	s.repositories = slices.DeleteFunc(s.repositories, (*kept).isEmpty)
	// What is needed has the first call on the limits.
	slices.SortStableFunc(s.files, func(a, b *file) int { return cmp.Compare(a.rank(), b.rank()) })
}

func (f *file) rank() int {
	if f.needed {
		return 0
	}
	return 1
}

func (s *Survey) hasAnything() bool {
	return len(s.files)+len(s.repositories) > 0 && s.store.Usable() == nil
}

// WouldSave lists the files and refs that would be saved before the call, and saves nothing.
func (s *Survey) WouldSave() (names []string) {
	if s.Event.Kind != event.PreTool || s.Policy.IsSkipped(policy.Everything) || s.store.Usable() != nil {
		return nil
	}
	s.complete()
	budget := s.store.Budget()
	for _, f := range s.files {
		if budget.Take(f.info) == nil && !f.info.IsDir() {
			names = append(names, s.shown(f.path))
		}
	}
	for _, k := range s.repositories {
		for _, ref := range k.Refs {
			names = append(names, string(ref.Name))
		}
		if len(k.Stashes) > 0 {
			names = append(names, "refs/stash")
		}
	}
	return names
}

func (s *Survey) header(cause store.Cause) store.Snapshot {
	return store.Snapshot{Cause: cause, Workspace: store.Name(WorkspaceName(s.Machine, s.Zones.Workspace))}
}

var errSlow = errors.New("saving took too long")

func saveFile(draft *store.Draft, budget *store.Budget, deadline time.Time, f file, earlier *store.Snapshot) error {
	if time.Now().After(deadline) {
		return errSlow
	}
	if err := budget.Take(f.info); err != nil {
		return err
	}
	if err := draft.Add(f.path, f.info, earlier); !errors.Is(err, fs.ErrNotExist) || lstat(f.path) != nil {
		return err
	}
	return nil // It has gone by itself.
}

// write gives nil if nothing was saved.
func (s *Survey) write(step *Step) *store.Snapshot {
	header, now := s.header(store.BeforeCall), time.Now()
	header.Call = step.Call()
	isWork := func(f *file) bool { return f.needed || !s.isIn(f.path, zone.Temp) }
	header.Scratch = len(s.repositories) == 0 && !slices.ContainsFunc(s.files, isWork)
	draft, err := s.store.Begin(header, now)
	if err != nil {
		s.lostAll(step, err)
		return nil
	}
	defer step.close(draft)
	budget, deadline := s.store.Budget(), now.Add(saveTime)
	s.saveFiles(step, draft, &budget, deadline, true)
	for _, k := range s.repositories {
		if err := s.saveRepository(step, draft, k, deadline); err != nil && (k.cmd != nil || len(k.wanted.Tips) > 0) {
			s.lost(step, k.cmd, err.Error())
		}
	}
	s.saveFiles(step, draft, &budget, deadline, false)
	if draft.IsEmpty() {
		return nil
	}
	if err := draft.Commit(); err != nil {
		s.lostAll(step, err)
		return nil
	}
	return &draft.Snapshot
}

func (s *Survey) saveFiles(step *Step, draft *store.Draft, budget *store.Budget, deadline time.Time, needed bool) {
	var earlier *store.Snapshot
	if len(s.files) > fewCompared {
		earlier = s.lastCheckpoint(s.topOf(model.CleanPath(s.Event.Dir)))
	}
	for _, f := range s.files {
		if f.needed != needed {
			continue
		}
		if err := saveFile(draft, budget, deadline, *f, earlier); err != nil {
			s.lostFile(step, f, err)
		}
	}
}

func (s *Survey) saveRepository(step *Step, draft *store.Draft, k *kept, deadline time.Time) error {
	wanted := k.wanted
	if len(k.Refs)+len(k.Stashes) > 0 {
		refs, err := k.staying()
		if err != nil {
			return err
		}
		wanted.AddRefs(k.Repository, refs)
	}
	return git.Keeper{Starter: step.Machine, Saved: k.Repository, Timeout: time.Until(deadline)}.AddTo(draft, wanted)
}

func (s *Survey) lostAll(step *Step, err error) {
	for _, f := range s.files {
		s.lostFile(step, f, err)
	}
	for _, k := range s.repositories {
		if k.cmd != nil {
			s.lost(step, k.cmd, err.Error())
		}
	}
}

func (s *Survey) lostFile(step *Step, f *file, err error) {
	if f.needed && !s.hasLost && s.isMissed(*f) {
		s.lost(step, f.cmd, s.cause(f.path, err))
	}
}

// lost makes the call ask.
func (s *Survey) lost(step *Step, cmd *model.Command, cause string) {
	if !s.hasLost {
		s.hasLost = true
		step.Decision.Add(s.Policy, permissions.Unsaved(s.Policy, cmd, cause))
	}
}
