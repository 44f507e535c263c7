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
func (p *pass) decide() {
	if p.mode == policy.Off {
		return
	}
	for _, hit := range p.hits(p.gate.Block, event.PreTool) {
		if p.isRehearsal(hit) {
			continue
		}
		if detail, closed := p.isClosed(hit); closed {
			if p.refuse(hit, detail); !hit.Unsure {
				return
			}
		}
	}
}

// isRehearsal reports whether a command only says what it would do, and the gate does not name just that.
func (p *pass) isRehearsal(hit selector.Hit) bool {
	if hit.Command == nil || hit.Effect != nil || !hit.Command.IsDryRun() {
		return false
	}
	// A word that is not resolved could take the flag back.
	if slices.ContainsFunc(hit.Command.Args, model.Word.MayBeFlag) {
		return false
	}
	return !slices.ContainsFunc(p.gate.Block, func(trigger policy.Trigger) bool {
		return !trigger.NamesCommands() || strings.Contains(strings.Join(trigger.Command, " "), hit.Command.Idle)
	})
}

func (p *pass) isClosed(hit selector.Hit) (detail string, closed bool) {
	narrows := len(p.gate.Only)+len(p.gate.Ignore) > 0
	switch {
	case p.remembers():
		if detail, closed = p.waits(hit); !closed {
			return "", false
		}
	case narrows && len(keys.Needed(p.Subject, p.gate, hit)) == 0:
		return "", false
	}
	if p.gate.Inspect != "" {
		detail = p.inspect(hit)
		return detail, detail != ""
	}
	return detail, true
}

// waits reports whether the gate's memory lacks something for a hit, and says what.
func (p *pass) waits(hit selector.Hit) (detail string, waits bool) {
	p.distrustIfUnwritable()
	state := p.stateAt(hit)
	missing := p.missing(state, func() []string { return p.needed(state, hit) })
	if len(missing) == 0 {
		return "", false
	}
	return p.explain(state, missing), true
}

// distrustIfUnwritable closes a gate that would have had no way to note that it should be closed.
func (p *pass) distrustIfUnwritable() {
	state := p.record.State()
	couldMissSomething := len(p.gate.Arm) > 0 || len(state.Recorded) > 0 && p.gate.Key != policy.HostKey
	if couldMissSomething && !p.preview && !p.probed && !state.Lost {
		p.probed = true
		p.record.Verify()
	}
}

func (p *pass) needed(state *ledger.State, hit selector.Hit) []string {
	switch {
	case p.gate.Key != "":
		return keys.Needed(p.Subject, p.gate, hit)
	case hit.Command == nil && len(state.Recorded) > 0:
		// The end of a turn is in no checkout, so each that was tested must still be.
		return slices.Sorted(maps.Keys(state.Recorded))
	}
	return p.keysAt(hit)
}

// stateAt is the state as it will be when the line reaches the chosen command.
func (p *pass) stateAt(hit selector.Hit) *ledger.State {
	if p.Event.Kind != event.PreTool || hit.Command == nil || len(p.Script.Commands) == 1 {
		return p.record.State()
	}
	if p.line == nil {
		p.line = &line{p.steps(event.PreTool), p.order()}
	}
	state := p.record.State().Clone()
	p.follow(&state, p.line.before(hit.Command))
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
func (p *pass) missing(state *ledger.State, needed func() []string) []string {
	var wanted []string
	if len(p.gate.Arm) == 0 || state.Armed {
		wanted = needed()
	}
	listed, remaining := map[string]bool{}, keys.Remaining(p.Machine, p.gate, state.Owed)
	for _, key := range wanted {
		listed[key] = true
	}
	for _, key := range slices.Sorted(maps.Keys(state.Owed)) {
		_, written := p.record.State().Owed[key] // Otherwise the line has yet to write it.
		if !listed[key] && (!written || remaining[key]) {
			wanted = append(wanted, key)
		}
	}
	if state.Lost && len(wanted) == 0 && len(p.gate.Arm) > 0 {
		return []string{ledger.Whole}
	}
	return slices.DeleteFunc(wanted, func(key string) bool {
		return slices.ContainsFunc(keys.Equivalents(p.gate, key), func(key string) bool { return p.holds(state, key) })
	})
}

func (p *pass) refuse(hit selector.Hit, detail string) {
	f := decision.Finding{
		Rule: p.gate.ID, Verdict: cmp.Or(p.gate.Verdict, refused), Mode: p.gate.Mode, Layer: p.gate.Origin.Layer,
		Detail: detail, Reason: reasonOf(p.gate), Command: hit.Command, Path: hit.Place.Path.Name,
	}
	switch {
	case f.Verdict == model.Pass && p.gate.Inspect == policy.InspectCheckout && p.Event.Can.Context != event.AtOnce:
		f.Verdict = refused // The report is made once, so the same edit then goes through.
	case f.Verdict == model.Pass:
		if p.mode != policy.Audit {
			p.tell(f.Explanation())
		}
		return
	case p.Event.Kind != event.PreTool:
		f.Verdict = refused // Only a tool call can be asked about.
	case hit.Unsure:
		f.Verdict, f.Detail = model.Ask, strings.TrimSpace("A word is not resolved, so this gate may apply. "+detail)
	}
	p.decision.Add(p.Policy, f)
}
