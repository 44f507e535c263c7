package gates

import (
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/gates/internal/inspect"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/permissions/decision"
)

// letThrough does the gate's work on an event that nothing has refused.
func (k *keeper) letThrough() {
	switch k.Event.Kind {
	case event.PreTool:
		if k.gate.Inspect == policy.InspectErrors {
			k.countErrors()
		} else {
			k.observe() // Only a trigger that names PreToolUse counts an attempt.
			k.noteStart()
		}
	case event.Prompt:
		k.inject()
	default:
	}
	if k.gate.Inspect == policy.InspectErrors && k.Event.Kind == event.Stop && k.record.State().Errors != nil {
		// The user may edit between turns, so each turn counts afresh.
		k.change(func(state *ledger.State) { *state = ledger.State{} })
	}
	if k.gate.Inspect == policy.InspectCheckout {
		k.markPresence()
	}
}

// inject hands the gate's text to the injection of rules, as a rule that speaks at every prompt.
func (k *keeper) inject() {
	text := strings.TrimSpace(k.gate.Inject + " " + inspect.ReplyRules(k.gate))
	if text == "" || len(k.gate.Arm) > 0 && !k.isAwake(k.record.State()) {
		return
	}
	k.decision.Add(k.Policy, decision.FindingOf(&policy.Rule{
		ID: k.gate.ID, Mode: k.gate.Mode, Origin: k.gate.Origin,
		Actions: policy.Actions{Inject: k.signed(text), InjectAlways: true},
	}))
}
