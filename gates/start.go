package gates

import (
	"slices"

	"github.com/shellgate/shellgate/gates/internal/content"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

// starts is where the content of checkouts waits, by their keys, from a call's start to its end.
func (k *keeper) starts() state.Part[map[string]*content.Note] {
	name := state.Name(string(k.gate.ID) + " " + k.Event.CallID + " " + k.Event.Command.Text)
	return state.Part[map[string]*content.Note]{Memory: k.memory, Name: ".run-" + name}
}

// noteStart notes the content that a line's runs are about to be given.
func (k *keeper) noteStart() {
	if k.Event.Command == nil || !k.tiesToCode() {
		return
	}
	notes := map[string]*content.Note{}
	for _, s := range k.runs(records, k.gate.Record, event.PreTool) {
		if key := k.keyOfRun(s.Run); s.Flaw == "" && notes[key] == nil {
			notes[key] = k.noteOf(key)
		}
	}
	if len(notes) > 0 {
		// If this can't be saved, nor can the record.
		_ = k.starts().Change(func(stored *map[string]*content.Note) { *stored = notes })
	}
}

// noteOf is nil where git can't tell. The record then goes by the writes that the gate sees.
func (k *keeper) noteOf(key string) *content.Note {
	top := k.topOfKey(key)
	if top == "" {
		return nil
	}
	note, _ := content.Take(k.Machine, top)
	return note
}

// findTested works out which content each run that counts was given.
func (k *keeper) findTested(steps []step) {
	if !k.tiesToCode() || !slices.ContainsFunc(steps, step.isRun) {
		return
	}
	var started map[string]*content.Note
	if k.Event.Command != nil {
		started = k.starts().Take()
	}
	for _, s := range steps {
		if s.role != records || s.Flaw != "" {
			continue
		}
		key := k.keyOfRun(s.Run)
		note := started[key]
		if note == nil || k.editsOnlyBefore(s.Command) {
			note = k.noteOf(key)
		}
		if note != nil {
			ledger.Put(&k.tested, key, &ledger.Tested{Note: *note, Outputs: k.logsOf(s.Outer, note.Top)})
		}
	}
}

// editsOnlyBefore reports whether the line itself prepares the code for a run, and then leaves it alone.
// What it ends with is then what the run was given.
func (k *keeper) editsOnlyBefore(run *model.Command) bool {
	order := k.order()
	first := order.start[run]
	if run != nil && run.Task != nil {
		first = order.end[run] // A task may format or generate before it tests.
	}
	edits := false
	for i, cmd := range k.Script.Commands {
		switch {
		case i <= order.start[run] && order.end[cmd] >= order.end[run]: // The run itself, or what starts it.
		case (i > order.end[run] || cmd.Background) && k.mayEdit(cmd):
			return false
		case i < first:
			edits = edits || k.mayEdit(cmd) || cmd.Class.Has(model.Builds)
		}
	}
	return edits
}

func (k *keeper) mayEdit(cmd *model.Command) bool {
	if cmd.Class.Has(model.Tests) {
		return false
	}
	writes := slices.ContainsFunc(cmd.Effects, func(effect model.Effect) bool {

		mayBeCode := effect.Path.Unresolved() || k.topOf(effect.Path.Name) != "" && !k.isOverlookable(effect.Path)
		return !effect.Op.Reads() && !isTee(cmd) && mayBeCode
	})
	isOpaque := cmd.Program != "" && !cmd.IsProven() && cmd.Class == 0
	return writes || isOpaque || cmd.Class.Has(model.Rewrites)
}

// logsOf names the files below top in which the line keeps a run's output.
func (k *keeper) logsOf(run *model.Command, top string) (names []string) {
	for _, cmd := range k.Script.Commands {
		keepsOutput := cmd == run || isTee(cmd)
		for _, effect := range cmd.Effects {
			name, inside := model.Within(top, effect.Path.Name)
			if inside && effect.Op.Writes() && keepsOutput {
				names = append(names, name)
			}
		}
	}
	return names
}

func isTee(cmd *model.Command) bool { return cmd.Relays > 0 && cmd.In != nil }
