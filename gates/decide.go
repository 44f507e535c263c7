package gates

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/keys"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// decide adds a finding if the event is one that the gate blocks, and the gate is closed.
func (k *keeper) decide() {
	if k.mode == policy.Off {
		return
	}
	for _, hit := range k.hits(k.gate.Block, event.PreTool) {
		if k.isRehearsal(hit) {
			continue
		}
		if detail, closed := k.isClosed(hit); closed {
			if k.refuse(hit, detail); !hit.Unsure {
				return
			}
		}
	}
}

// isRehearsal reports whether a command only says what it would do, and the gate does not name just that.
func (k *keeper) isRehearsal(hit selector.Hit) bool {
	if hit.Command == nil || hit.Effect != nil || !hit.Command.IsDryRun() {
		return false
	}
	// A word that is not resolved could take the flag back.
	if slices.ContainsFunc(hit.Command.Args, model.Word.MayBeFlag) {
		return false
	}
	return !slices.ContainsFunc(k.gate.Block, func(trigger policy.Trigger) bool {
		return !trigger.NamesCommands() || strings.Contains(strings.Join(trigger.Command, " "), hit.Command.Idle)
	})
}

func (k *keeper) isClosed(hit selector.Hit) (detail string, closed bool) {
	narrows := len(k.gate.Only)+len(k.gate.Ignore) > 0
	switch {
	case k.remembers():
		if detail, closed = k.waits(hit); !closed {
			return "", false
		}
	case narrows && len(keys.Needed(k.Subject, k.gate, hit)) == 0:
		return "", false
	}
	if k.gate.Inspect != "" {
		detail = k.inspect(hit)
		return detail, detail != ""
	}
	return detail, true
}

// waits reports whether the gate's memory lacks something for a hit, and says what.
func (k *keeper) waits(hit selector.Hit) (detail string, waits bool) {
	k.distrustIfUnwritable()
	state := k.stateAt(hit)
	missing := k.missing(state, func() []string { return k.needed(state, hit) })
	if len(missing) == 0 {
		return "", false
	}
	return k.explain(state, missing), true
}

// distrustIfUnwritable closes a gate that would have had no way to note that it should be closed.
func (k *keeper) distrustIfUnwritable() {
	state := k.record.State()
	couldMissSomething := len(k.gate.Arm) > 0 || len(state.Recorded) > 0 && k.gate.Key != policy.HostKey
	isSettled := k.probed || state.Lost
	if couldMissSomething && !isSettled && !k.preview {
		k.probed = true
		k.record.Verify()
	}
}

func (k *keeper) needed(state *ledger.State, hit selector.Hit) []string {
	switch {
	case k.gate.Key != "":
		return keys.Needed(k.Subject, k.gate, hit)
	case hit.Command == nil && len(state.Recorded) > 0:
		// The end of a turn is in no checkout, so each that was tested must still be.
		return slices.Sorted(maps.Keys(state.Recorded))
	}
	return k.keysAt(hit)
}

// stateAt is the state as it will be when the line reaches the chosen command.
func (k *keeper) stateAt(hit selector.Hit) *ledger.State {
	if k.Event.Kind != event.PreTool || hit.Command == nil || len(k.Script.Commands) == 1 {
		return k.record.State()
	}
	if k.line == nil {
		k.line = &line{k.steps(event.PreTool), k.order()}
	}
	state := k.record.State().Clone()
	k.follow(&state, k.line.before(hit.Command))
	return &state
}

// line is what a line that is about to run would do to a gate.
type line struct {
	steps []step
	order
}

// before lists the steps that may come before a command.
func (l *line) before(cmd *model.Command) (earlier []step) {
	for _, s := range l.steps {
		if s.Command == nil || s.Command == cmd || s.role == disarms {
			continue
		}
		startsFirst := l.start[s.Command] < l.start[cmd]
		mayOvertake := cmd.Background || cmd.Repeats && s.Command.Repeats
		switch {
		case s.isRun() && startsFirst:
			s.Run = s.Before(cmd)
			earlier = append(earlier, s)
		case !s.isRun() && (startsFirst || mayOvertake):
			earlier = append(earlier, s)
		}
	}
	return earlier
}

// missing lists the keys that keep the gate closed.
func (k *keeper) missing(state *ledger.State, needed func() []string) []string {
	var wanted []string
	if len(k.gate.Arm) == 0 || state.Armed {
		wanted = needed()
	}
	listed, remaining := map[string]bool{}, keys.Remaining(k.Machine, k.gate, state.Owed)
	for _, key := range wanted {
		listed[key] = true
	}
	for _, key := range slices.Sorted(maps.Keys(state.Owed)) {
		_, written := k.record.State().Owed[key] // Otherwise the line has yet to write it.
		if !listed[key] && (!written || remaining[key]) {
			wanted = append(wanted, key)
		}
	}
	if state.Lost && len(wanted) == 0 && len(k.gate.Arm) > 0 {
		return []string{ledger.Whole}
	}
	return slices.DeleteFunc(wanted, func(key string) bool {
		return slices.ContainsFunc(keys.Equivalents(k.gate, key), func(key string) bool { return k.holds(state, key) })
	})
}

func (k *keeper) refuse(hit selector.Hit, detail string) {
	f := decision.Finding{
		Rule: k.gate.ID, Verdict: cmp.Or(k.gate.Verdict, model.Deny), Mode: k.gate.Mode, Layer: k.gate.Origin.Layer,
		Detail: detail, Reason: reasonOf(k.gate), Command: hit.Command, Path: hit.Place.Path.Name,
	}
	switch {
	case f.Verdict == model.Pass && k.gate.Inspect == policy.InspectCheckout && k.Event.Can.Context != event.AtOnce:
		f.Verdict = model.Deny // The report is made once, so the same edit then goes through.
	case f.Verdict == model.Pass:
		if k.mode != policy.Audit {
			k.tell(f.Explanation())
		}
		return
	case k.Event.Kind != event.PreTool:
		f.Verdict = model.Deny // Only a tool call can be asked about.
	case hit.Unsure:
		f.Verdict, f.Detail = model.Ask, strings.TrimSpace("A word is not resolved, so this gate may apply. "+detail)
	}
	k.decision.Add(k.Policy, f)
}
