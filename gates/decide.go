package gates

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/keys"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/gates/internal/proof"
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
		detail, closed := p.isClosed(hit)
		if closed {
			if p.refuse(hit, detail); !hit.Unsure {
				return
			}
		}
	}
}

func (p *pass) isClosed(hit selector.Hit) (detail string, closed bool) {
	if len(p.gate.Arm)+len(p.gate.Record) == 0 {
		// With nothing to remember, keys serve only to narrow the gate.
		if len(p.gate.Only)+len(p.gate.Ignore) > 0 && len(keys.Needed(p.Subject, p.gate, hit)) == 0 {
			return "", false
		}
	} else {
		state := p.stateAt(hit)
		missing := p.missing(state, func() []string { return keys.Needed(p.Subject, p.gate, hit) })
		if len(missing) == 0 {
			return "", false
		}
		detail = p.explain(state, missing)
	}
	if p.gate.Inspect != "" {
		detail = p.inspect(hit)
		return detail, detail != ""
	}
	return detail, true
}

// stateAt is the state as it will be when the line reaches the chosen command.
func (p *pass) stateAt(hit selector.Hit) *ledger.State {
	if p.Event.Kind != event.PreTool || hit.Command == nil || len(p.Script.Commands) == 1 {
		return p.record.State()
	}
	if p.line == nil {
		p.line = &line{p.steps(event.PreTool), p.order()}
	}
	var earlier []step
	for _, s := range p.line.steps {
		before := s.Command != nil && p.line.start[s.Command] < p.line.start[hit.Command]
		switch {
		case s.trigger != nil && before:
			s.Flaw = cmp.Or(s.Flaw, proof.Before(s.trigger, s.Command, hit.Command))
		case s.trigger != nil || s.Command == nil || s.Command == hit.Command || s.role == disarms:
			continue
		case !before && !hit.Command.Background && (!hit.Command.Repeats || !s.Command.Repeats):
			continue
		}
		earlier = append(earlier, s)
	}
	state := p.record.State().Clone()
	p.follow(&state, earlier)
	return &state
}

// line is what a line that is about to run would do to a gate.
type line struct {
	steps []step
	order
}

// missing lists the keys that keep the gate closed.
func (p *pass) missing(state *ledger.State, needed func() []string) []string {
	var wanted []string
	if len(p.gate.Arm) == 0 || state.Armed {
		wanted = needed()
	}
	for _, key := range slices.Sorted(maps.Keys(state.Owed)) {
		_, written := p.record.State().Owed[key] // Otherwise the line has yet to write it.
		if (!written || keys.Remains(p.Machine, p.gate, key, state.Owed[key])) && !slices.Contains(wanted, key) {
			wanted = append(wanted, key)
		}
	}
	if state.Lost && len(wanted) == 0 && len(p.gate.Arm) > 0 {
		return []string{ledger.Whole}
	}
	return slices.DeleteFunc(wanted, func(key string) bool {
		return slices.ContainsFunc(keys.Equivalents(p.gate, key), func(key string) bool { return p.has(state, key) })
	})
}

// maxListed is how many keys a message names.
const maxListed = 8

func listed(keys []string) string {
	var names []string
	for _, key := range keys[:min(len(keys), maxListed)] {
		names = append(names, decision.Excerpt(key))
	}
	if more := len(keys) - maxListed; more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(names, ", ")
}

func (p *pass) explain(state *ledger.State, missing []string) string {
	var sentences []string
	names := slices.Clone(missing)
	for i, key := range missing {
		if _, begun := state.First[key]; begun {
			names[i] += " (seen failing, not yet passing)"
		}
	}
	if missing[0] != ledger.Whole {
		sentences = append(sentences, "Not recorded yet: "+listed(names)+".")
	} else if names[0] != ledger.Whole {
		sentences = append(sentences, "The run was seen failing, and has yet to pass.")
	}
	if _, expired := state.Recorded[missing[0]]; expired {
		sentences = append(sentences, fmt.Sprintf("The last record is more than %v old.", time.Duration(p.gate.Expires)))
	}
	if p.Event.Can.NeedsMarker && state.Why == "" && slices.ContainsFunc(p.gate.Record, needsStatus) {
		sentences = append(sentences, "This client gives no exit status, so end the run's line with `&& echo shellgate-ok`.")
	}
	return strings.TrimSpace(strings.Join(append(sentences, state.Why), " "))
}

func needsStatus(trigger policy.Trigger) bool {
	return trigger.NamesCommands() && len(trigger.Output) == 0 && proof.Wanted(&trigger) == policy.Success
}

func (p *pass) refuse(hit selector.Hit, detail string) {
	f := decision.Finding{
		Rule: p.gate.ID, Verdict: cmp.Or(p.gate.Verdict, refused), Mode: p.gate.Mode, Layer: p.gate.Origin.Layer,
		Detail: detail, Reason: cmp.Or(p.gate.Reason, defaultReason(p.gate)), Command: hit.Command, Path: hit.Place.Path.Name,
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

func defaultReason(gate *policy.Gate) string {
	for _, trigger := range gate.Record {
		if len(trigger.Command) > 0 {
			return "Run `" + trigger.Command[0] + "` first."
		}
	}
	return "The gate is closed. `shellgate status` says why."
}
