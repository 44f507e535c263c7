package restore

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"time"

	"github.com/shellgate/shellgate/undo/internal/git"
	"github.com/shellgate/shellgate/undo/store"
)

// Plan is what restoring a snapshot would change.
type Plan struct {
	Snapshot *store.Snapshot
	Steps    []Step

	history      History
	repositories []repositoryPlan
}

// Action is what a step does.
type Action string

// The actions.
const (
	Create   Action = "create"   // a file, folder or link that is gone
	Replace  Action = "replace"  // one that differs
	Displace Action = "displace" // a file where a folder stands now, which is renamed
	SetMode  Action = "set mode" // of a folder
	SetRef   Action = "set ref"
	Stash    Action = "stash"
	Stage    Action = "stage" // an entry of git's index
)

// Step is one change.
type Step struct {
	Action Action `json:"action"`
	Name   string `json:"name"` // a path, a ref or a stash's message
	// Problem says why the step can't be, or was not, done.
	Problem string `json:"problem,omitempty"`

	file store.File
}

func (s Step) isOfFile() bool { return s.file.Path != "" }

type repositoryPlan struct {
	git.Keeper
	git.Difference
	firstStep, steps int
}

// gitTimeout is generous, as a person waits for a restore and no client does.
const gitTimeout = 10 * time.Minute

func (h History) plan(snapshot *store.Snapshot) *Plan {
	p := &Plan{Snapshot: snapshot, history: h}
	fresh := map[string]bool{} // folders that an earlier step makes, so that nothing is in them yet
	for _, file := range snapshot.Files {
		step := Step{Action: Create, Name: string(file.Path), file: file}
		if !isBelowAny(fresh, step.Name) {
			if step.Action = actionFor(file); step.Action == "" {
				continue
			}
			if err := checkRoute(step.Name); err != nil {
				step.Problem = err.Error()
			}
		}
		fresh[step.Name] = file.Mode.IsDir() && step.Action != SetMode && step.Problem == ""
		p.Steps = append(p.Steps, step)
	}
	for _, saved := range snapshot.Repositories {
		p.addRepository(git.Keeper{Starter: h.Git, Saved: saved, Timeout: gitTimeout})
	}
	return p
}

// LeaveOut gives a problem to each file for which why names one.
func (p *Plan) LeaveOut(why func(name string) string) {
	for i, step := range p.Steps {
		if step.isOfFile() && step.Problem == "" && !step.file.Mode.IsDir() {
			p.Steps[i].Problem = why(step.Name)
		}
	}
}

func isBelowAny(folders map[string]bool, name string) bool {
	for above := path.Dir(name); above != name; name, above = above, path.Dir(above) {
		if folders[above] {
			return true
		}
	}
	return false
}

func isMissing(name string) bool {
	_, err := os.Lstat(name)
	return err != nil
}

// actionFor gives "" if the file is as it was saved.
func actionFor(saved store.File) Action {
	name := string(saved.Path)
	info, err := os.Lstat(name)
	if err != nil {
		return Create
	}
	now, _ := store.Describe(name, info) // What can't be read differs.
	if now.Mode == saved.Mode && now.Mode.IsRegular() && info.Size() == saved.Size {
		if now.Object = saved.Object; !saved.Stamp.Fits(info) {
			now.Object, _ = store.MeasureFile(name)
		}
	}
	switch {
	case now.Same(saved):
		return ""
	case info.IsDir() && saved.Mode.IsDir():
		return SetMode
	case info.IsDir():
		return Displace
	}
	return Replace
}

// checkRoute fails if a link or a file has taken the place of a folder on the way to a path.
func checkRoute(name string) error {
	for folder := path.Dir(name); folder != name && folder != "."; name, folder = folder, path.Dir(folder) {
		info, err := os.Lstat(folder)
		switch {
		case err != nil: // It is missing, or what is wrong is further up.
		case info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) != 0:
			return fmt.Errorf("%s is a link now", folder)
		case !info.IsDir():
			return errors.New(folder + " is a file now")
		}
	}
	return nil
}

func (p *Plan) addRepository(keeper git.Keeper) {
	difference, err := keeper.Compare()
	if err != nil {
		// A repository that is among the files comes back with them, as it was.
		if _, comesBack := p.Snapshot.File(string(keeper.Saved.Common)); !comesBack {
			p.Steps = append(p.Steps, Step{Action: SetRef, Name: string(keeper.Saved.Top), Problem: err.Error()})
		}
		return
	}
	first := len(p.Steps)
	for _, ref := range difference.Back.Refs {
		p.Steps = append(p.Steps, Step{Action: SetRef, Name: string(ref.Name)})
	}
	for _, stash := range difference.Back.Stashes {
		p.Steps = append(p.Steps, Step{Action: Stash, Name: stash.Message})
	}
	for _, entry := range difference.Back.Index {
		p.Steps = append(p.Steps, Step{Action: Stage, Name: path.Join(string(keeper.Saved.Top), string(entry.Path))})
	}
	p.repositories = append(p.repositories, repositoryPlan{keeper, difference, first, len(p.Steps) - first})
}
