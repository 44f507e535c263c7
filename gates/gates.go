// Package gates gives rules a memory. A recorder notes that the right thing
// provably happened, and its gate refuses a tool call, a prompt or the end of a
// turn until it has. docs/gates.md describes the TOML.
//
// Each gate has a keeper for the event, which does two things. It *observes*: what the gate's triggers choose becomes
// a list of steps in the order of the line, and following those changes the gate's record. And it *decides*: a hit of
// `block` is refused while the record lacks a key. To decide on a line that is about to run, it follows that line's
// earlier steps on a copy of the record, so that `go test && git push` goes through.
//
// A key is one thing that must be recorded: a checkout, or with `key` a file, a host, a figure or a test.
package gates

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Round is the gates' work on one event.
type Round struct{ keepers []*keeper }

// Check lets the gates observe an event, and adds the findings of those that are closed to it.
func Check(s *selector.Subject, d *decision.Decision, memory state.Memory) Round {
	gates := slices.Clone(s.Policy.Gates)
	if s.Event.Kind == event.Prompt && !s.Event.IsFromUser() {
		// What starts like a gate's own refusal may have been pasted by the user, with a credential after it.
		pasted := !strings.HasPrefix(strings.TrimSpace(s.Event.Prompt), "<")
		gates = slices.DeleteFunc(gates, func(gate *policy.Gate) bool {
			return !pasted || gate.Inspect != policy.InspectCredentials
		})
	}
	keepers := keepersOf(gates, s, d, memory)
	for _, k := range keepers {
		if s.Event.Kind != event.PreTool {
			k.observe()
		}
		k.decide()
	}
	return Round{keepers}
}

// IsEmpty reports whether no gate takes part.
func (r Round) IsEmpty() bool { return len(r.keepers) == 0 }

// LetThrough does the gates' work on an event that is not refused in the end.
func (r Round) LetThrough() {
	for _, k := range r.keepers {
		k.letThrough()
	}
}

// Preview adds the findings that Check would, but runs no program and changes no state.
func Preview(s *selector.Subject, d *decision.Decision, memory state.Memory) {
	for _, k := range keepersOf(s.Policy.Gates, s, d, memory) {
		k.preview = true
		k.decide()
	}
}
