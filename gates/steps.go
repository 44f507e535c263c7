package gates

import (
	"cmp"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/gates/internal/keys"
	"github.com/shellgate/shellgate/gates/internal/proof"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// role is what a step does to a gate. Steps of one command apply in this order.
type role uint8

const (
	disarms role = iota
	arms
	resets
	begins // a run that has to fail first
	records
)

// step is one thing in an event that a gate's memory follows.
type step struct {
	role role
	proof.Run
	keys []string // for arming and resetting
}

func (s step) isRun() bool { return s.role >= begins }

// steps lists, in the order of the line, what the triggers choose. Those that name no event are for the given kind.
// Matching is the costly part, so what can't change the state is not looked for.
func (k *keeper) steps(otherwise event.Kind) []step {
	gate, state := k.gate, k.record.State()
	steps := slices.Concat(k.changes(disarms, gate.Disarm, otherwise), k.changes(arms, gate.Arm, otherwise))
	if len(steps) == 0 && !k.isAwake(state) {
		return nil
	}
	steps = slices.Concat(steps, k.runs(begins, failing(gate), otherwise), k.runs(records, gate.Record, otherwise))
	if len(steps) > 0 || len(state.Recorded) > 0 {
		steps = append(steps, k.changes(resets, gate.Reset, otherwise)...)
	}
	if len(steps) > 1 {
		order := k.order()
		slices.SortStableFunc(steps, func(a, b step) int {
			return cmp.Or(cmp.Compare(order.of(a), order.of(b)), cmp.Compare(a.role, b.role))
		})
	}
	return steps
}

// changes needs no proof: a line that failed may have written first. A file tool that failed has not.
func (k *keeper) changes(r role, triggers policy.Triggers, otherwise event.Kind) (steps []step) {
	fileToolFailed := k.Event.Kind == event.ToolFailure && k.Event.Command == nil
	for i := range triggers {
		if fileToolFailed && len(triggers[i].Event) == 0 {
			continue
		}
		for _, hit := range k.hits(triggers[i:i+1], otherwise) {
			run := proof.Run{Hit: hit, Trigger: &triggers[i]}
			steps = append(steps, step{role: r, Run: run, keys: keys.Named(k.Subject, k.gate, hit)})
		}
	}
	return steps
}

func (k *keeper) runs(r role, triggers policy.Triggers, otherwise event.Kind) (steps []step) {
	for i := range triggers {
		if !k.isFor(&triggers[i], otherwise) {
			continue
		}
		for _, run := range proof.Candidates(k.Subject, &triggers[i]) {
			run.Flaw = cmp.Or(run.Flaw, k.misplaced(run))
			steps = append(steps, step{role: r, Run: run})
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
		trigger.Result, trigger.Output = policy.Failure, nil
		if gate.Key == policy.TestKey {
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

func (k *keeper) order() order {
	o := order{map[*model.Command]int{}, map[*model.Command]int{}}
	for i, cmd := range k.Script.Commands {
		o.start[cmd] = i
		for ; cmd != nil; cmd = cmd.Parent {
			o.end[cmd] = i
		}
	}
	o.end[nil] = len(k.Script.Commands)
	return o
}

// of gives a step's time. A run counts when it ends, and a write in the background may come at any time.
func (o order) of(s step) int {
	switch {
	case s.isRun():
		return o.end[s.Command]
	case s.Command != nil && s.Command.Background:
		return o.end[nil] + 1
	}
	return o.start[s.Command]
}
