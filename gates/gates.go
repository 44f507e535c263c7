// Package gates gives rules a memory. A recorder notes that the right thing
// provably happened, and its gate refuses a tool call, a prompt or the end of a
// turn until it has. docs/gates.md describes the TOML.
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
type Round struct{ passes []*pass }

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
	passes := passesOf(gates, s, d, memory)
	for _, p := range passes {
		if s.Event.Kind != event.PreTool {
			p.observe()
		}
		p.decide()
	}
	return Round{passes}
}

// IsEmpty reports whether no gate takes part.
func (r Round) IsEmpty() bool { return len(r.passes) == 0 }

// LetThrough does the gates' work on an event that is not refused in the end.
func (r Round) LetThrough() {
	for _, p := range r.passes {
		p.letThrough()
	}
}

// Preview adds the findings that Check would, but runs no program and changes no state.
func Preview(s *selector.Subject, d *decision.Decision, memory state.Memory) {
	for _, p := range passesOf(s.Policy.Gates, s, d, memory) {
		p.preview = true
		p.decide()
	}
}
