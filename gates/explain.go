package gates

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/gates/internal/proof"
	"github.com/shellgate/shellgate/permissions/decision"
)

// explain says what a closed gate waits for.
func (k *keeper) explain(state *ledger.State, missing []string) string {
	first := missing[0]
	sentences := []string{k.awaited(state, missing)}
	if _, recorded := state.Recorded[first]; recorded && !k.has(state, first) {
		life := time.Duration(k.gate.Expires)
		sentences = append(sentences, fmt.Sprintf("The last record is more than %v old.", life))
	}
	sentences = append(sentences, k.outdating(state.Tested[first]), state.Why)
	if k.Event.Can.NeedsMarker && state.Why == "" && slices.ContainsFunc(k.gate.Record, goesBySuccess) {
		sentences = append(sentences, "This client gives no exit status, so unless the run ends in a test runner's "+
			"summary, end its line with `&& echo shellgate-ok`.")
	}
	return strings.Join(slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" }), " ")
}

func (k *keeper) awaited(state *ledger.State, missing []string) string {
	first := missing[0]
	_, begun := state.First[first]
	_, recorded := state.Recorded[first]
	switch {
	case k.gate.Key != "" && first != ledger.Whole:
		names := slices.Clone(missing)
		for i, key := range missing {
			if _, begun := state.First[key]; begun {
				names[i] += " (seen failing, not yet passing)"
			}
		}
		return "Not recorded yet: " + listed(names) + "."
	case begun:
		return "The run was seen failing, and has yet to pass."
	case !recorded && (first != ledger.Whole || len(state.Recorded) > 0):
		return "No run has counted in the checkout " + decision.Excerpt(k.topOfKey(first)) + "."
	}
	return ""
}

// goesBySuccess reports whether a recorder counts a command for nothing but its exit status of 0.
func goesBySuccess(trigger policy.Trigger) bool {
	return trigger.NamesCommands() && len(trigger.Output) == 0 && proof.Wanted(&trigger) == policy.Success
}

// maxListed is how many keys a message names.
const maxListed = 8

func listed(keys []string) string {
	if more := len(keys) - maxListed; more > 0 {
		return fmt.Sprintf("%s, and %d more", joined(keys[:maxListed]), more)
	}
	return joined(keys)
}

func joined(names []string) string {
	excerpts := make([]string, len(names))
	for i, name := range names {
		excerpts[i] = decision.Excerpt(name)
	}
	return strings.Join(excerpts, ", ")
}

// reasonOf is the way forward that a gate gives.
func reasonOf(gate *policy.Gate) string {
	if gate.Reason != "" {
		return gate.Reason
	}
	for _, trigger := range gate.Record {
		switch {
		case len(trigger.Command) > 0:
			return "Run `" + trigger.Command[0] + "` first."
		case len(trigger.Runs) > 0:
			return "Run the project's " + trigger.Runs[0] + " first."
		}
	}
	return "The gate is closed. `shellgate status` says why."
}
