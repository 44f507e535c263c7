package gates

import (
	"path"
	"time"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/inspect"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/internal/state"
)

// presence is how long after its last event a conversation counts as active.
const presence = 30 * time.Minute

// visitors is where each conversation in a checkout leaves a mark.
func (k *keeper) visitors(root string) state.Memory {
	return state.Memory{State: k.memory.State, Project: "checkout " + root, Conversation: k.memory.Conversation}
}

func (k *keeper) markPresence() {
	switch root := repository.Root(k.Machine, k.Zones.Project); {
	case root == "":
	case k.Event.Kind == event.SessionEnd:
		k.visitors(root).Remove()
	default:
		k.visitors(root).Touch(k.now)
	}
}

// reportCheckout speaks once of each checkout.
func (k *keeper) reportCheckout(hit selector.Hit) string {
	dir := k.Zones.Project
	if hit.Effect != nil {
		dir = path.Dir(hit.Place.Path.Name)
	}
	root := repository.Root(k.Machine, dir)
	if root == "" || k.preview || k.has(k.record.State(), root) {
		return ""
	}
	if !k.change(func(state *ledger.State) {
		ledger.Put(&state.Recorded, root, k.now.UnixMilli())
		*state = ledger.State{Recorded: state.Recorded}
	}) {
		return "" // It would be said again at every edit.
	}
	k.visitors(root).Touch(k.now)
	return inspect.Checkout(k.Machine, root, k.visitors(root).Others(k.now.Add(-presence)))
}
