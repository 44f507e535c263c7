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
func (p *pass) starts() state.Part[map[string]*content.Note] {
	name := state.Name(string(p.gate.ID) + " " + p.Event.CallID + " " + p.Event.Command.Text)
	return state.Part[map[string]*content.Note]{Memory: p.memory, Name: ".run-" + name}
}

// noteStart notes the content that a line's runs are about to be given.
func (p *pass) noteStart() {
	if p.Event.Command == nil || !p.tiesToCode() {
		return
	}
	notes := map[string]*content.Note{}
	for _, s := range p.runs(records, p.gate.Record, event.PreTool) {
		if key := p.keyOfRun(s.Run); s.Flaw == "" && notes[key] == nil {
			notes[key] = p.noteOf(key)
		}
	}
	if len(notes) > 0 {
		// If this can't be saved, nor can the record.
		_ = p.starts().Change(func(stored *map[string]*content.Note) { *stored = notes })
	}
}

// noteOf is nil where git can't tell. The record then goes by the writes that the gate sees.
func (p *pass) noteOf(key string) *content.Note {
	top := p.topOfKey(key)
	if top == "" {
		return nil
	}
	note, _ := content.Take(p.Machine, top)
	return note
}

// findTested works out which content each run that counts was given.
func (p *pass) findTested(steps []step) {
	if !p.tiesToCode() || !slices.ContainsFunc(steps, step.isRun) {
		return
	}
	var started map[string]*content.Note
	if p.Event.Command != nil {
		started = p.starts().Take()
	}
	for _, s := range steps {
		if s.role != records || s.Flaw != "" {
			continue
		}
		key := p.keyOfRun(s.Run)
		note := started[key]
		if note == nil || p.editsOnlyBefore(s.Command) {
			note = p.noteOf(key)
		}
		if note != nil {
			ledger.Put(&p.tested, key, &ledger.Tested{Note: *note, Outputs: p.logsOf(s.Outer, note.Top)})
		}
	}
}

// editsOnlyBefore reports whether the line itself prepares the code for a run, and then leaves it alone.
// What it ends with is then what the run was given.
func (p *pass) editsOnlyBefore(run *model.Command) bool {
	order := p.order()
	first := order.start[run]
	if run != nil && run.Task != nil {
		first = order.end[run] // A task may format or generate before it tests.
	}
	edits := false
	for i, cmd := range p.Script.Commands {
		switch {
		case i <= order.start[run] && order.end[cmd] >= order.end[run]: // The run itself, or what starts it.
		case (i > order.end[run] || cmd.Background) && p.mayEdit(cmd):
			return false
		case i < first:
			edits = edits || p.mayEdit(cmd) || cmd.Class.Has(model.Builds)
		}
	}
	return edits
}

func (p *pass) mayEdit(cmd *model.Command) bool {
	if cmd.Class.Has(model.Tests) {
		return false
	}
	writes := slices.ContainsFunc(cmd.Effects, func(effect model.Effect) bool {
		isLog := cmd.Relays > 0 && cmd.In != nil
		mayBeCode := effect.Path.Unresolved() || p.topOf(effect.Path.Name) != "" && !p.isOverlookable(effect.Path)
		return !effect.Op.Reads() && !isLog && mayBeCode
	})
	isOpaque := cmd.Program != "" && !cmd.IsProven() && cmd.Class == 0
	return writes || isOpaque || cmd.Class.Has(model.Rewrites)
}

// logsOf names the files below top in which the line keeps a run's output.
func (p *pass) logsOf(run *model.Command, top string) (names []string) {
	for _, cmd := range p.Script.Commands {
		isTee := cmd.Relays > 0 && cmd.In != nil
		for _, effect := range cmd.Effects {
			name, inside := model.Within(top, effect.Path.Name)
			if inside && effect.Op.Writes() && (cmd == run || isTee) {
				names = append(names, name)
			}
		}
	}
	return names
}
