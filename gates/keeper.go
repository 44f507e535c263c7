package gates

import (
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// keeper is one gate's work on one event.
type keeper struct {
	*selector.Subject
	gate     *policy.Gate
	mode     policy.Mode
	decision *decision.Decision
	memory   state.Memory
	record   *ledger.Record
	now      time.Time
	preview  bool

	// Each of these is worked out when first needed.
	line     *line
	probed   bool                      // whether the memory can be written was checked
	tested   map[string]*ledger.Tested // what the call's runs were given, by checkout
	outdated map[*ledger.Tested]string
}

// keepersOf leaves out the gates that the policy turns off. One that a switch turns
// off goes on watching, so that it knows of the edits once it is back on.
func keepersOf(gates []*policy.Gate, s *selector.Subject, d *decision.Decision, memory state.Memory) (all []*keeper) {
	unswitched := policy.Policy{Modes: s.Policy.Modes}
	for _, gate := range gates {
		if unswitched.ModeOf(gate.ID, gate.Origin.Layer, gate.Mode) != policy.Off {
			all = append(all, newKeeper(gate, s, d, memory))
		}
	}
	return all
}

func newKeeper(gate *policy.Gate, s *selector.Subject, d *decision.Decision, memory state.Memory) *keeper {
	return &keeper{
		Subject: s, gate: gate, mode: s.Policy.ModeOf(gate.ID, gate.Origin.Layer, gate.Mode),
		decision: d, memory: memory, record: ledger.Of(memory, gate), now: time.Now(),
	}
}

// isFor reports whether a trigger is for the event's kind. The end of a tool call is one kind, however it ended.
func (k *keeper) isFor(trigger *policy.Trigger, otherwise event.Kind) bool {
	kind := k.Event.Kind
	if len(trigger.Source) > 0 {
		return kind == event.SessionStart && slices.Contains(trigger.Source, k.Event.Source)
	}
	if len(trigger.Event) == 0 && kind == event.ToolFailure && otherwise == event.PostTool {
		kind = event.PostTool
	}
	return slices.Contains(selector.Events(&trigger.Selector, otherwise), kind)
}

// hits lists what the triggers choose. One that names no event is for the given kind.
func (k *keeper) hits(triggers policy.Triggers, otherwise event.Kind) (hits []selector.Hit) {
	for i := range triggers {
		trigger := &triggers[i]
		if !k.isFor(trigger, otherwise) {
			continue
		}
		chosen := k.Select(&trigger.Selector, selector.ToTighten)
		if len(chosen) > 0 && (k.Event.Kind == event.PreTool || selector.Finds(trigger.Output, k.Event.Result.Output)) {
			hits = append(hits, chosen...)
		}
	}
	return slices.DeleteFunc(hits, func(hit selector.Hit) bool {
		return hit.Unsure && hit.Command != nil && hit.Command.Origin.OnlyTightens()
	})
}

// remembers reports whether the gate has a memory at all.
func (k *keeper) remembers() bool { return len(k.gate.Arm)+len(k.gate.Record) > 0 }

// change updates the gate's record. If it can't, the gate is closed and the user is told.
func (k *keeper) change(change func(*ledger.State)) (stored bool) {
	err := k.record.Change(change)
	if err != nil {
		k.notify("Its state could not be saved: " + err.Error() + ".")
	}
	return err == nil
}

func (k *keeper) notify(text string) {
	k.decision.Notices = append(k.decision.Notices, k.signed(text))
}

func (k *keeper) tell(text string) {
	k.decision.Context = append(k.decision.Context, k.signed(text))
}

func (k *keeper) signed(text string) string { return "shellgate [" + string(k.gate.ID) + "]: " + text }

func (k *keeper) has(state *ledger.State, key string) bool {
	return state.Has(key, time.Duration(k.gate.Expires), k.now)
}

// isAwake reports whether the gate has been armed, or needs no arming.
func (k *keeper) isAwake(state *ledger.State) bool {
	return len(k.gate.Arm) == 0 || state.Armed || len(state.Owed) > 0
}
