package gates

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/keys"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/gates/internal/proof"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/permissions/decision"
)

// follow applies steps to a state. It gives what the agent should hear at once about a run that did not count.
func (p *pass) follow(state *ledger.State, steps []step) (news string) {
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
			counted, news = true, ""
		case p.undoes(state, s):
			state.Why = p.quote(s.Hit) + " came after the last run that counted, and " + p.flawOf(s) + "."
			counted, news = false, state.Why+" The gate is closed again."
		case !counted && p.isWanted(state, s):
			state.Why = p.quote(s.Hit) + " did not count: " + p.flawOf(s) + "."
			if p.isNews(s) {
				news = state.Why
			}
		}
	}
	return news
}

func (p *pass) flawOf(s step) string {
	switch {
	case s.Flaw != "":
		return redact.Line(s.Flaw, p.Script)
	case s.role == begins:
		return "its output names no new test as failed"
	}
	return "it leaves the new tests out"
}

// isNews leaves out a failure that the client has just reported, and runs that were hardly meant for the gate.
func (p *pass) isNews(s step) bool {
	isPlainFailure := s.Failed && p.Event.Result.Status == event.Failed
	watchesEveryRun := p.gate.Key == policy.HostKey || p.gate.Key == policy.FigureKey
	areCommands := s.Command != nil && p.Event.Command != nil
	return !isPlainFailure && !watchesEveryRun && !s.IsLookAlike && areCommands
}

// isWanted reports whether the gate waits for such a run, so that its flaw is worth telling.
func (p *pass) isWanted(state *ledger.State, s step) bool {
	switch {
	case s.Flaw == "" && (p.gate.Key != policy.TestKey || len(state.Owed) == 0):
		return false
	case p.gate.Key == "" && p.holds(state, p.keyOfRun(s.Run)):
		return false
	case p.gate.FailFirst:
		hasFailed := len(state.First) >= max(1, len(state.Owed))
		return hasFailed == (s.role == records)
	}
	return true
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
	switch {
	case p.tiesToCode() && changesCode(s.Trigger):
		p.resetCheckouts(state, s)
	case p.overlooks(s.Hit):
	case p.gate.Key == policy.TestKey:
		state.Forget(nil) // Any edit may break any test.
	default:
		state.Forget(s.keys)
	}
	if len(state.Recorded) < before {
		state.Why = p.quote(s.Hit) + " came after the last run that counted."
	}
}

// count notes a run that is proven, and reports whether it stood for anything.
func (p *pass) count(state *ledger.State, s step) (counted bool) {
	for _, key := range p.provenBy(state, s) {
		_, begun := state.First[key]
		switch {
		case s.role == begins:
			ledger.Put(&state.First, key, keys.Signature(s.Command))
		case p.gate.FailFirst && !begun:
			continue
		case p.gate.Expires != 0 || !p.has(state, key):
			ledger.Put(&state.Recorded, key, p.now.UnixMilli())
		}
		if s.role == records {
			state.Tie(key, p.tested[key])
		}
		counted = true
	}
	if counted || state.Lost && s.role == records {
		state.Why, state.Lost = "", false
	}
	return counted
}

func (p *pass) provenBy(state *ledger.State, s step) []string {
	if p.gate.Key == "" {
		return []string{p.keyOfRun(s.Run)}
	}
	return keys.Proven(p.Subject, p.gate, s.Hit, state, s.role == begins)
}

// undoes forgets what a failing run has shown to hold no longer, and reports whether there was any.
// A host that was reached stays reached, and so does what a recorder read in some output.
func (p *pass) undoes(state *ledger.State, s step) bool {
	wantsSuccess := s.role == records && proof.Wanted(s.Trigger) == policy.Success
	if !s.Failed || !wantsSuccess || !s.Trigger.NamesCommands() || len(s.Trigger.Output) > 0 {
		return false
	}
	var undone []string
	switch p.gate.Key {
	case "":
		undone = []string{p.keyOfRun(s.Run)}
	case policy.FileKey:
		undone = keys.Named(p.Subject, p.gate, s.Hit)
	case policy.TestKey:
		undone = keys.Proven(p.Subject, p.gate, s.Hit, state, true)
	case policy.HostKey, policy.FigureKey:
	}
	before := len(state.Recorded)
	if len(undone) > 0 {
		state.Forget(undone)
	}
	return len(state.Recorded) < before
}

// quote names what was chosen. It is stored, so credentials are taken out.
func (p *pass) quote(hit selector.Hit) string {
	switch {
	case hit.Command != nil:
		return "`" + decision.Excerpt(redact.Line(hit.Command.Source, p.Script)) + "`"
	case p.Event.Tool != "":
		return "A call of " + decision.Excerpt(p.Event.Tool)
	}
	return "The event " + string(p.Event.Kind)
}
