package gates

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Status gives each gate's standing in a conversation. It runs no program of the policy's, and changes no state.
func Status(s *selector.Subject, memory state.Memory) (standings []decision.Standing) {
	for _, gate := range s.Policy.Gates {
		k := newKeeper(gate, s, &decision.Decision{}, memory)
		closed, why := k.standing()
		standings = append(standings, decision.Standing{Gate: gate, Mode: k.mode, Closed: closed, Why: why})
	}
	return standings
}

func (k *keeper) standing() (closed bool, why string) {
	gate, reason := k.gate, reasonOf(k.gate)
	if gate.Inspect != "" {
		return k.inspectionStanding()
	}
	if !k.remembers() {
		return true, "Nothing opens it. " + reason
	}
	state := k.record.State()
	missing := k.missing(state, func() []string {
		if gate.Key != "" {
			return nil
		}
		return []string{ledger.Whole}
	})
	hasExpired := func(key string) bool { return !k.has(state, key) }
	recorded := slices.DeleteFunc(slices.Sorted(maps.Keys(state.Recorded)), hasExpired)
	switch {
	case len(missing) > 0:
		return true, strings.TrimSpace(k.explain(state, missing) + " " + reason)
	case !k.isAwake(state):
		return false, "Nothing has armed it."
	case gate.Key == "" || len(state.Owed) > 0:
		return false, "What it waits for has been recorded."
	case len(recorded) == 0:
		return true, strings.TrimSpace(fmt.Sprintf("No %s is recorded yet. %s", gate.Key, state.Why))
	case gate.Key == policy.FigureKey:
		return false, "Open for the figures that runs have printed, and closed for any other."
	}
	return false, fmt.Sprintf("Open for %s, and closed for any other %s.", listed(recorded), gate.Key)
}

func (k *keeper) inspectionStanding() (closed bool, why string) {
	switch k.gate.Inspect {
	case policy.InspectErrors:
		if state := k.record.State(); state.Armed {
			const format = "The turn can end once the check's errors are at most %d. %s"
			return true, strings.TrimSpace(fmt.Sprintf(format, *cmp.Or(state.Errors, new(0)), state.Why))
		}
		return false, "No edit is waiting to be checked."
	case policy.InspectFile:
		found := k.inspect(selector.Hit{})
		return found != "", cmp.Or(found, k.gate.File+" does not say to stop.")
	case policy.InspectCheckout:
		return false, "It reports on each checkout at the first edit there."
	default:
		return false, "It judges each text as it comes."
	}
}
