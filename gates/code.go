package gates

import (
	"maps"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/content"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// A gate that file changes reset does not go by the writes that it sees, as it can't see them all. Its record has
// the checkout's content, and holds while the files that `reset` chooses are as they were.

func (k *keeper) tiesToCode() bool {
	return k.gate.Key == "" && slices.ContainsFunc(k.gate.Reset, func(t policy.Trigger) bool { return changesCode(&t) })
}

// changesCode reports whether a trigger chooses changes of files, whoever makes them.
func changesCode(t *policy.Trigger) bool {
	choosesFiles := len(t.Writes)+len(t.Deletes)+len(t.Effect) > 0 && len(t.Runs) == 0
	choosesRewrites := selector.Classes(&t.Selector) == model.Rewrites
	otherKeys := len(t.Event) + len(t.Tool) + len(t.Command) + len(t.Reads) + len(t.Content) + len(t.Raw) +
		len(t.When) + len(t.Output)
	return (choosesFiles || choosesRewrites) && otherKeys == 0
}

// resetCheckouts follows a change that was seen. One that is yet to come can't be compared, and so resets.
func (k *keeper) resetCheckouts(state *ledger.State, s step) {
	isOutside := namesFile(s.Hit) && k.topOf(s.Effect.Path.Name) == ""
	concerned := k.keysAt(s.Hit)
	if isOutside {
		concerned = slices.Collect(maps.Keys(state.Recorded))
	}
	for _, key := range concerned {
		tested := state.Tested[key]
		_, recorded := state.Recorded[key]
		switch {
		case !recorded:
		case tested == nil || isOutside || k.Event.Kind == event.PreTool:
			if !k.overlooks(s.Hit) {
				state.Forget([]string{key})
			}
		case namesFile(s.Hit) && !k.isOverlookable(s.Effect.Path):
			name, _ := model.Within(tested.Top, k.Machine.RealPath(s.Effect.Path.Name))
			state.Tie(key, tested.WithWritten(name))
		}
	}
}

func namesFile(hit selector.Hit) bool { return hit.Effect != nil && !hit.Effect.Path.Unresolved() }

// overlooks reports whether a change is to a file that counts only once git tracks it.
func (k *keeper) overlooks(hit selector.Hit) bool {
	if !namesFile(hit) || !k.isOverlookable(hit.Effect.Path) {
		return false
	}
	return !repository.Tracks(k.Machine, k.Machine.RealPath(hit.Effect.Path.Name))
}

func (k *keeper) isOverlookable(path model.Path) bool {
	return k.chooses(k.gate.Overlook, path, model.Edit)
}

// chooses reports whether a trigger would choose any of these operations on a file.
func (k *keeper) chooses(triggers policy.Triggers, path model.Path, ops ...model.Op) bool {
	for _, op := range ops {
		cmd := &model.Command{Dirs: []string{k.Zones.Project}, Effects: []model.Effect{{Op: op, Path: path}}}
		subject := k.Instead(&model.Script{Commands: []*model.Command{cmd}, Parsed: true})
		for i := range triggers {
			if len(subject.Select(&triggers[i].Selector, selector.ToTighten)) > 0 {
				return true
			}
		}
	}
	return false
}

// holds reports whether a key is recorded, for the code as it is now.
func (k *keeper) holds(state *ledger.State, key string) bool {
	return k.has(state, key) && k.outdating(state.Tested[key]) == ""
}

// outdating says what has changed since the content was tested, or gives "".
func (k *keeper) outdating(tested *ledger.Tested) string {
	if tested == nil {
		return ""
	}
	why, asked := k.outdated[tested]
	if !asked {
		why = k.compare(tested)
		ledger.Put(&k.outdated, tested, why)
	}
	return why
}

func (k *keeper) compare(tested *ledger.Tested) string {
	changes, err := tested.Changes(k.Machine)
	if err != nil {
		return "The code can't be compared with what was run, as " + err.Error() + "."
	}
	var names []string
	for _, change := range changes {
		if len(names) <= maxListed && k.matters(tested, change) {
			names = append(names, change.Name)
		}
	}
	if len(names) == 0 {
		names = tested.Ignored(k.Machine, tested.Written)
	}
	if len(names) > maxListed {
		names[maxListed] = "and more"
	}
	if len(names) == 0 {
		return ""
	}
	return "Changed since the last run that counted began: " + joined(names) + "."
}

func (k *keeper) matters(tested *ledger.Tested, change content.Change) bool {
	path := model.Resolve(tested.Top, model.Literal(change.Name))
	if change.Untracked && (slices.Contains(tested.Outputs, change.Name) || k.isOverlookable(path)) {
		return false
	}
	onFiles := slices.DeleteFunc(slices.Clone(k.gate.Reset), func(t policy.Trigger) bool {
		return !changesCode(&t) || len(t.Runs) > 0
	})
	kind := k.Machine.Kind(path.Name)
	switch {
	case len(onFiles) == 0 || kind == model.Folder:
		return true
	case kind == model.Missing:
		return k.chooses(onFiles, path, model.Delete, model.Write)
	}
	return k.chooses(onFiles, path, model.Edit, model.Write)
}
