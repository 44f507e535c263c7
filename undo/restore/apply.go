package restore

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"time"

	"github.com/natefinch/atomic"

	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/undo/store"
)

// Result is what a restore has done.
type Result struct {
	Steps []Step `json:"steps"` // those with a Problem were left out
	// Undo is the snapshot of what was replaced, or "" if nothing was.
	Undo store.ID `json:"undo,omitempty"`
	// Evicted lists the young snapshots that had to make room for it.
	Evicted []store.ID `json:"evicted,omitempty"`
}

// Failed counts the steps that were left out.
func (r Result) Failed() (count int) {
	for _, step := range r.Steps {
		if step.Problem != "" {
			count++
		}
	}
	return count
}

// Apply carries the plan out. A step whose file can't be saved first is left out, and the others go ahead.
func (p *Plan) Apply() (Result, error) {
	result := Result{Steps: append([]Step{}, p.Steps...)} // JSON has [] for none.
	if len(p.Steps) == 0 {
		return result, nil
	}
	// What was saved before saving was turned off can still be restored, and taken back.
	to := p.history.Store
	if to.IsOff() {
		to.Total = 2 * max(to.Usage().Bytes, 1<<30)
	}
	header := store.Snapshot{Cause: store.BeforeRestore, Workspace: p.Snapshot.Workspace}
	header.Call = "undo " + string(p.Snapshot.ID)
	draft, err := to.Begin(header, time.Now())
	if err != nil {
		return result, err
	}
	defer draft.Close()
	if err := draft.Spare(p.Snapshot.ID); err != nil {
		return result, err
	}
	p.saveReplaced(draft, result.Steps, to.Budget())
	// A full disk is no reason to keep back files that replace nothing.
	if err := draft.Commit(); err != nil && !draft.IsEmpty() {
		return result, fmt.Errorf("saving what would be replaced: %w", err)
	}
	if !draft.IsEmpty() {
		result.Undo = draft.ID
	}
	for _, evicted := range draft.Evicted {
		result.Evicted = append(result.Evicted, evicted.ID)
	}
	p.writeFiles(result.Steps)
	for _, repository := range p.repositories {
		steps := repository.within(result.Steps)
		if len(steps) == 0 || steps[0].Problem == "" {
			fail(steps, p.putBack(repository))
		}
	}
	return result, nil
}

func (r repositoryPlan) within(steps []Step) []Step { return steps[r.firstStep:][:r.steps] }

func fail(steps []Step, err error) {
	for i := range steps {
		if err != nil {
			steps[i].Problem = err.Error()
		}
	}
}

// saveReplaced looks at each file again, as a person may have taken a while to confirm the plan.
func (p *Plan) saveReplaced(draft *store.Draft, steps []Step, budget store.Budget) {
	for i, step := range steps {
		if !step.isOfFile() || step.Problem != "" || checkRoute(step.Name) != nil {
			continue
		}
		info, err := os.Lstat(step.Name)
		if err != nil || info.IsDir() && !step.file.Mode.IsDir() {
			continue
		}
		if err = budget.Take(info); err == nil && !store.CanHold(info.Mode()) {
			err = errors.New("it is a socket or a device")
		}
		if err == nil {
			err = draft.Add(step.Name, info, nil)
		}
		if err != nil {
			steps[i].Problem = "what is there now can't be saved: " + err.Error()
		}
	}
	for _, repository := range p.repositories {
		if len(repository.Now.Refs)+len(repository.Now.Index) == 0 {
			continue
		}
		// The commits to come back bound the pack, so they must be there first.
		err := p.unpack(repository)
		if err == nil {
			keeper := repository.Keeper
			keeper.Saved = repository.Now
			err = keeper.AddTo(draft, repository.Replaced())
		}
		fail(repository.within(steps), err)
	}
}

func (p *Plan) writeFiles(steps []Step) {
	for i, step := range steps {
		if step.isOfFile() && step.Problem == "" {
			fail(steps[i:i+1], p.write(step.file))
		}
	}
	// A folder that can't be written gets its mode when its content is in.
	for i, step := range slices.Backward(steps) {
		if step.file.Mode.IsDir() && step.Problem == "" {
			fail(steps[i:i+1], os.Chmod(step.Name, step.file.Mode))
		}
	}
}

// AsideSuffix starts the ending of a folder that was renamed, because it stood where a file was to come back.
const AsideSuffix = ".before-undo-"

func (p *Plan) write(file store.File) error {
	name := string(file.Path)
	if err := checkRoute(name); err != nil {
		return err
	}
	const usualFolder = 0o777 // before the umask
	if err := os.MkdirAll(path.Dir(name), usualFolder); err != nil {
		return err
	}
	info, err := os.Lstat(name)
	folderThere := err == nil && info.IsDir()
	if file.Mode.IsDir() {
		if folderThere {
			return nil
		}
		_ = os.Remove(name) // A file in the way has been saved. If it stays, Mkdir says so.
		return os.Mkdir(name, state.FolderMode)
	}
	spare := path.Join(path.Dir(name), ".shellgate-undo-"+string(p.Snapshot.ID))
	_ = os.Remove(spare) // There is one only after a kill.
	defer os.Remove(spare)
	if err := p.make(spare, file); err != nil {
		return err
	}
	if folderThere {
		if err := os.Rename(name, name+AsideSuffix+time.Now().Format("20060102-150405.000")); err != nil {
			return err
		}
	}
	return atomic.ReplaceFile(spare, name)
}

func (p *Plan) make(name string, file store.File) error {
	switch file.Mode.Type() {
	case fs.ModeSymlink:
		return os.Symlink(string(file.Target), name)
	case fs.ModeNamedPipe:
		if err := makeFIFO(name); err != nil {
			return err
		}
		return os.Chmod(name, file.Mode)
	default:
	}
	out, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, state.FileMode)
	if err != nil {
		return err
	}
	err = p.history.Store.CopyTo(out, file.Object)
	return cmp.Or(err, out.Chmod(file.Mode), out.Close())
}

func (p *Plan) putBack(repository repositoryPlan) error {
	if err := p.unpack(repository); err != nil {
		return err
	}
	return repository.PutBack(repository.Back)
}

// unpack makes sure of the objects. Those that another ref held when the snapshot was taken are in
// the pack of the later snapshot that saw that ref go.
func (p *Plan) unpack(repository repositoryPlan) error {
	from := p.history.Store
	if err := repository.Unpack(from, repository.Saved.Pack); err != nil {
		return err
	}
	if repository.Verify(repository.Back) == nil {
		return nil
	}
	for later := range from.All() {
		if later.ID <= p.Snapshot.ID {
			break
		}
		for _, other := range later.Repositories {
			if other.Common == repository.Saved.Common {
				_ = repository.Unpack(from, other.Pack) // The check below tells whether it was needed.
			}
		}
	}
	return repository.Verify(repository.Back)
}
