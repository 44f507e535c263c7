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
)

// A gate that file changes reset does not go by the writes that it sees, as it can't see them all. Its record has
// the checkout's content, and holds while the files that `reset` chooses are as they were.

func (p *pass) tiesToCode() bool {
	return p.gate.Key == "" && slices.ContainsFunc(p.gate.Reset, func(t policy.Trigger) bool { return changesCode(&t) })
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
func (p *pass) resetCheckouts(state *ledger.State, s step) {
	isOutside := s.Effect != nil && !s.Effect.Path.Unresolved() && p.topOf(s.Effect.Path.Name) == ""
	concerned := p.keysAt(s.Hit)
	if isOutside {
		concerned = slices.Collect(maps.Keys(state.Recorded))
	}
	for _, key := range concerned {
		tested := state.Tested[key]
		_, recorded := state.Recorded[key]
		switch {
		case !recorded:
		case tested == nil || isOutside || p.Event.Kind == event.PreTool:
			if !p.overlooks(s.Hit) {
				state.Forget([]string{key})
			}
		case s.Effect != nil && !s.Effect.Path.Unresolved() && !p.isOverlookable(s.Effect.Path):
			name, _ := model.Within(tested.Top, p.Machine.RealPath(s.Effect.Path.Name))
			state.Tie(key, tested.WithWritten(name))
		}
	}
}

// overlooks reports whether a change is to a file that counts only once git tracks it.
func (p *pass) overlooks(hit selector.Hit) bool {
	if hit.Effect == nil || hit.Effect.Path.Unresolved() || !p.isOverlookable(hit.Effect.Path) {
		return false
	}
	name := p.Machine.RealPath(hit.Effect.Path.Name)
	tracked, _ := p.Machine.Git(p.topOf(name), "ls-files", "--", name) // Outside a checkout, nothing is.
	return tracked == ""
}

func (p *pass) isOverlookable(path model.Path) bool {
	return p.chooses(p.gate.Overlook, path, model.Edit)
}

// chooses reports whether a trigger would choose any of these operations on a file.
func (p *pass) chooses(triggers policy.Triggers, path model.Path, ops ...model.Op) bool {
	for _, op := range ops {
		cmd := &model.Command{Dirs: []string{p.Zones.Project}, Effects: []model.Effect{{Op: op, Path: path}}}
		subject := p.Instead(&model.Script{Commands: []*model.Command{cmd}, Parsed: true})
		for i := range triggers {
			if len(subject.Select(&triggers[i].Selector, selector.ToTighten)) > 0 {
				return true
			}
		}
	}
	return false
}

// holds reports whether a key is recorded, for the code as it is now.
func (p *pass) holds(state *ledger.State, key string) bool {
	return p.has(state, key) && p.outdating(state.Tested[key]) == ""
}

// outdating says what has changed since the content was tested, or gives "".
func (p *pass) outdating(tested *ledger.Tested) string {
	if tested == nil {
		return ""
	}
	why, asked := p.outdated[tested]
	if !asked {
		why = p.compare(tested)
		ledger.Put(&p.outdated, tested, why)
	}
	return why
}

func (p *pass) compare(tested *ledger.Tested) string {
	changes, err := tested.Changes(p.Machine)
	if err != nil {
		return "The code can't be compared with what was run, as " + err.Error() + "."
	}
	var names []string
	for _, change := range changes {
		if len(names) <= maxListed && p.matters(tested, change) {
			names = append(names, change.Name)
		}
	}
	if len(names) == 0 {
		names = tested.Ignored(p.Machine, tested.Written)
	}
	if len(names) > maxListed {
		names[maxListed] = "and more"
	}
	if len(names) == 0 {
		return ""
	}
	return "Changed since the last run that counted began: " + joined(names) + "."
}

func (p *pass) matters(tested *ledger.Tested, change content.Change) bool {
	path := model.Resolve(tested.Top, model.Literal(change.Name))
	if change.Untracked && (slices.Contains(tested.Outputs, change.Name) || p.isOverlookable(path)) {
		return false
	}
	onFiles := slices.DeleteFunc(slices.Clone(p.gate.Reset), func(t policy.Trigger) bool {
		return !changesCode(&t) || len(t.Runs) > 0
	})
	kind := p.Machine.Kind(path.Name)
	switch {
	case len(onFiles) == 0 || kind == model.Folder:
		return true
	case kind == model.Missing:
		return p.chooses(onFiles, path, model.Delete, model.Write)
	}
	return p.chooses(onFiles, path, model.Edit, model.Write)
}
