package gates

import (
	"cmp"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/keys"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/gates/internal/proof"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/permissions/decision"
)

// role is what a step does to a gate. Steps of one command apply in this order.
type role uint8

const (
	disarms role = iota
	arms
	resets
	begins
	records
)

// step is one thing in an event that a gate's memory follows.
type step struct {
	role role
	proof.Run
	trigger *policy.Trigger // for a recorder
	keys    []string        // for arming and resetting
}

// observe updates the gate's memory with what has happened.
func (p *pass) observe() {
	p.migrateBlocks()
	if len(p.gate.Arm)+len(p.gate.Record) > 0 && p.gate.Inspect != policy.InspectErrors && p.watches() {
		p.remember(p.steps(event.PostTool))
	}
}

// migrateBlocks moves the count that format version 1 kept in each gate's record.
func (p *pass) migrateBlocks() {
	if p.Event.Kind != event.Prompt && p.Event.Kind != event.Stop {
		return
	}
	blocks := p.record.State().Blocks
	if blocks > 0 && p.Event.Kind == event.Stop {
		p.memory.Corrections().Spend(string(p.gate.ID), blocks)
	}
	p.change(func(state *ledger.State) { state.Blocks = 0 })
}

// watches reports whether this kind of event can change what the gate remembers. If not, no state is read.
func (p *pass) watches() bool {
	for _, triggers := range [...]policy.Triggers{p.gate.Arm, p.gate.Disarm, p.gate.Record, p.gate.Reset} {
		for i := range triggers {
			if p.isFor(&triggers[i], event.PostTool) {
				return true
			}
		}
	}
	return false
}

func (p *pass) remember(steps []step) {
	for i := range steps {
		if run := &steps[i]; run.trigger != nil && run.Flaw == "" && p.Event.Kind.IsAfterTool() {
			run.Flaw = proof.After(p.Subject, run.trigger, run.Command)
		}
	}
	if len(steps) > 0 {
		p.change(func(state *ledger.State) { p.follow(state, steps) })
	}
}

// steps lists, in the order of the line, what the triggers choose. Those that name no event are for the given kind.
// Matching is the costly part, so what can't change the state is not looked for.
func (p *pass) steps(otherwise event.Kind) []step {
	gate, state := p.gate, p.record.State()
	steps := slices.Concat(p.changes(disarms, gate.Disarm, otherwise), p.changes(arms, gate.Arm, otherwise))
	if len(steps) == 0 && !p.isAwake(state) {
		return nil
	}
	recorded := len(state.Recorded) > 0
	if recorded {
		steps = append(steps, p.changes(resets, gate.Reset, otherwise)...)
	}
	if len(steps) > 0 || !recorded || gate.Key != "" || gate.Expires != 0 {
		steps = slices.Concat(steps, p.runs(begins, failing(gate), otherwise), p.runs(records, gate.Record, otherwise))
	}
	if len(steps) > 0 && !recorded {
		steps = append(steps, p.changes(resets, gate.Reset, otherwise)...)
	}
	if len(steps) > 1 {
		order := p.order()
		slices.SortStableFunc(steps, func(a, b step) int { return cmp.Or(cmp.Compare(order.of(a), order.of(b)), cmp.Compare(a.role, b.role)) })
	}
	return steps
}

// changes needs no proof: a line that failed may have written first. A file tool that failed has not.
func (p *pass) changes(r role, triggers policy.Triggers, otherwise event.Kind) (steps []step) {
	for i := range triggers {
		if p.Event.Kind == event.ToolFailure && p.Event.Command == nil && len(triggers[i].Event) == 0 {
			continue
		}
		for _, hit := range p.hits(triggers[i:i+1], otherwise) {
			steps = append(steps, step{role: r, Run: proof.Run{Hit: hit}, keys: keys.Named(p.Subject, p.gate, hit)})
		}
	}
	return steps
}

func (p *pass) runs(r role, triggers policy.Triggers, otherwise event.Kind) (steps []step) {
	for i := range triggers {
		if trigger := &triggers[i]; p.isFor(trigger, otherwise) {
			for _, run := range proof.Candidates(p.Subject, trigger, p.gate.Key == policy.HostKey) {
				steps = append(steps, step{role: r, Run: run, trigger: trigger})
			}
		}
	}
	return steps
}

// failing gives the recorders of the run that must fail first. A test's failure is read from the output.
func failing(gate *policy.Gate) (triggers policy.Triggers) {
	if !gate.FailFirst {
		return nil
	}
	for _, trigger := range gate.Record {
		if trigger.Result, trigger.Output = policy.Failure, nil; gate.Key == policy.TestKey {
			trigger.Result = policy.AnyEnding
		}
		triggers = append(triggers, trigger)
	}
	return triggers
}

// order places the commands of a line in time.
type order struct {
	start, end map[*model.Command]int // a command ends when the last that it starts does
}

func (p *pass) order() order {
	o := order{map[*model.Command]int{}, map[*model.Command]int{}}
	for i, cmd := range p.Script.Commands {
		o.start[cmd] = i
		for ; cmd != nil; cmd = cmd.Parent {
			o.end[cmd] = i
		}
	}
	o.end[nil] = len(p.Script.Commands)
	return o
}

// of gives a step's time. A run counts when it ends, and a write in the background may come at any time.
func (o order) of(s step) int {
	switch {
	case s.trigger != nil:
		return o.end[s.Command]
	case s.Command != nil && s.Command.Background:
		return o.end[nil] + 1
	}
	return o.start[s.Command]
}

// follow applies steps to a state.
func (p *pass) follow(state *ledger.State, steps []step) {
	counted := false
	for _, s := range steps {
		switch {
		case s.role == disarms:
			*state = ledger.State{}
		case s.role == arms:
			p.arm(state, s)
		case s.role == resets:
			p.reset(state, s)
		case !p.isAwake(state):
		case s.Flaw == "" && p.count(state, s):
			counted = true
		case counted || !p.isWanted(state, s) || s.Command != nil && s.Command.Origin.OnlyTightens() && len(steps) > 1:
		case s.Flaw != "":
			state.Why = p.quote(s.Hit) + " did not count: " + s.Flaw + "."
		case p.gate.Key == policy.TestKey && s.role == begins:
			state.Why = p.quote(s.Hit) + " did not count: its output names no new test as failed."
		case p.gate.Key == policy.TestKey:
			state.Why = p.quote(s.Hit) + " did not count: it leaves the new tests out."
		}
	}
}

// isWanted reports whether the gate waits for a run in this role, so that a flaw in it is worth telling.
func (p *pass) isWanted(state *ledger.State, s step) bool {
	if p.gate.Key == "" && p.has(state, ledger.Whole) {
		return false
	}
	return !p.gate.FailFirst || (s.role == records) == (len(state.First) >= max(1, len(state.Owed)))
}

func (p *pass) arm(state *ledger.State, s step) {
	if p.gate.Key == "" || s.Command == nil {
		*state = ledger.State{Armed: true}
	}
	for _, key := range s.keys {
		// A test is new only once.
		if _, known := state.Owed[key]; !known || p.gate.Key != policy.TestKey {
			ledger.Put(&state.Owed, key, s.Place.Path.Name)
			delete(state.Recorded, key)
			delete(state.First, key)
		}
	}
}

func (p *pass) reset(state *ledger.State, s step) {
	before := len(state.Recorded)
	if p.gate.Key == policy.TestKey {
		s.keys = nil // Any edit may break any test.
	}
	if state.Forget(s.keys); len(state.Recorded) < before {
		state.Why = p.quote(s.Hit) + " came after the last run that counted."
	}
}

// count notes a run that is proven, and reports whether it stood for anything.
func (p *pass) count(state *ledger.State, s step) (counted bool) {
	for _, key := range keys.Proven(p.Subject, p.gate, s.Hit, state, s.role == begins) {
		_, begun := state.First[key]
		switch {
		case s.role == begins:
			ledger.Put(&state.First, key, keys.Signature(s.Command))
		case p.gate.FailFirst && !begun:
			continue
		case p.gate.Expires != 0 || !p.has(state, key):
			ledger.Put(&state.Recorded, key, p.now.UnixMilli())
		}
		counted = true
	}
	if counted || state.Lost && s.role == records {
		state.Why, state.Lost = "", false
	}
	return counted
}

// quote names what was chosen. It is stored, so credentials are taken out.
func (p *pass) quote(hit selector.Hit) string {
	switch {
	case hit.Command != nil:
		return "`" + decision.Excerpt(redact.Text(hit.Command.Source)) + "`"
	case p.Event.Tool != "":
		return "A call of " + decision.Excerpt(p.Event.Tool)
	}
	return "The event " + string(p.Event.Kind)
}
