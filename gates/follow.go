package gates

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/keys"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/permissions/decision"
)

// follow applies steps to a state. It gives what the agent should hear at once about a run that did not count.
func (k *keeper) follow(state *ledger.State, steps []step) (news string) {
	counted := false
	for _, s := range steps {
		switch {
		case s.role == disarms:
			*state = ledger.State{}
		case s.role == arms:
			k.arm(state, s)
		case s.role == resets:
			k.reset(state, s)
		case !k.isAwake(state):
		case s.Flaw == "" && k.count(state, s):
			counted, news = true, ""
		case k.undoes(state, s):
			state.Why = k.quote(s.Hit) + " came after the last run that counted, and " + k.flawOf(s) + "."
			counted, news = false, state.Why+" The gate is closed again."
		case !counted && k.isWanted(state, s):
			state.Why = k.quote(s.Hit) + " did not count: " + k.flawOf(s) + "."
			if k.isNews(s) {
				news = state.Why
			}
		}
	}
	return news
}

func (k *keeper) flawOf(s step) string {
	switch {
	case s.Flaw != "":
		return redact.Line(s.Flaw, k.Script)
	case s.role == begins:
		return "its output names no new test as failed"
	}
	return "it leaves the new tests out"
}

// isNews leaves out a failure that the client has just reported, and runs that were hardly meant for the gate.
func (k *keeper) isNews(s step) bool {
	isPlainFailure := s.Failed && k.Event.Result.Status == event.Failed
	watchesEveryRun := k.gate.Key == policy.HostKey || k.gate.Key == policy.FigureKey
	isInShell := s.Command != nil && k.Event.Command != nil
	isMeantForGate := isInShell && !watchesEveryRun && !s.IsLookAlike
	return isMeantForGate && !isPlainFailure
}

// isWanted reports whether the gate waits for such a run, so that its flaw is worth telling.
func (k *keeper) isWanted(state *ledger.State, s step) bool {
	switch {
	case s.Flaw == "" && (k.gate.Key != policy.TestKey || len(state.Owed) == 0):
		return false
	case k.gate.Key == "" && k.holds(state, k.keyOfRun(s.Run)):
		return false
	case k.gate.FailFirst:
		hasFailed := len(state.First) >= max(1, len(state.Owed))
		return hasFailed == (s.role == records)
	}
	return true
}

func (k *keeper) arm(state *ledger.State, s step) {
	if k.gate.Key == "" || s.Command == nil {
		*state = ledger.State{Armed: true}
	}
	for _, key := range s.keys {
		// A test is new only once.
		if _, known := state.Owed[key]; !known || k.gate.Key != policy.TestKey {
			ledger.Put(&state.Owed, key, s.Place.Path.Name)
			delete(state.Recorded, key)
			delete(state.First, key)
		}
	}
}

func (k *keeper) reset(state *ledger.State, s step) {
	before := len(state.Recorded)
	switch {
	case k.tiesToCode() && changesCode(s.Trigger):
		k.resetCheckouts(state, s)
	case k.overlooks(s.Hit):
	case k.gate.Key == policy.TestKey:
		state.Forget(nil) // Any edit may break any test.
	default:
		state.Forget(s.keys)
	}
	if len(state.Recorded) < before {
		state.Why = k.quote(s.Hit) + " came after the last run that counted."
	}
}

// count notes a run that is proven, and reports whether it stood for anything.
func (k *keeper) count(state *ledger.State, s step) (counted bool) {
	for _, key := range k.provenBy(state, s) {
		_, begun := state.First[key]
		switch {
		case s.role == begins:
			ledger.Put(&state.First, key, keys.Signature(s.Command))
		case k.gate.FailFirst && !begun:
			continue
		case k.gate.Expires != 0 || !k.has(state, key):
			ledger.Put(&state.Recorded, key, k.now.UnixMilli())
		}
		if s.role == records {
			state.Tie(key, k.tested[key])
		}
		counted = true
	}
	if counted || state.Lost && s.role == records {
		state.Why, state.Lost = "", false
	}
	return counted
}

func (k *keeper) provenBy(state *ledger.State, s step) []string {
	if k.gate.Key == "" {
		return []string{k.keyOfRun(s.Run)}
	}
	return keys.Proven(k.Subject, k.gate, s.Hit, state, s.role == begins)
}

// undoes forgets what a failing run has shown to hold no longer, and reports whether there was any.
// A host that was reached stays reached, and so does what a recorder read in some output.
func (k *keeper) undoes(state *ledger.State, s step) bool {
	if !s.Failed || s.role != records || !goesBySuccess(*s.Trigger) {
		return false
	}
	var undone []string
	switch k.gate.Key {
	case "":
		undone = []string{k.keyOfRun(s.Run)}
	case policy.FileKey:
		undone = keys.Named(k.Subject, k.gate, s.Hit)
	case policy.TestKey:
		undone = keys.Proven(k.Subject, k.gate, s.Hit, state, true)
	case policy.HostKey, policy.FigureKey:
	}
	before := len(state.Recorded)
	if len(undone) > 0 {
		state.Forget(undone)
	}
	return len(state.Recorded) < before
}

// quote names what was chosen. It is stored, so credentials are taken out.
func (k *keeper) quote(hit selector.Hit) string {
	switch {
	case hit.Command != nil:
		return "`" + decision.Excerpt(redact.Line(hit.Command.Source, k.Script)) + "`"
	case k.Event.Tool != "":
		return "A call of " + decision.Excerpt(k.Event.Tool)
	}
	return "The event " + string(k.Event.Kind)
}
