package gates

import (
	"cmp"
	"path"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/inspect"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// inspect says what the gate's inspection finds wrong, or gives "".
func (p *pass) inspect(hit selector.Hit) string {
	switch p.gate.Inspect {
	case policy.InspectErrors:
		return p.moreErrors()
	case policy.InspectFile:
		return inspect.File(p.Machine, p.gate, p.gate.Origin.Scope.From(p.Zones.Project), p.memory.Conversation)
	case policy.InspectReply:
		return inspect.Reply(p.gate, p.Event.Reply)
	case policy.InspectCheckout:
		return p.reportCheckout(hit)
	case policy.InspectCredentials:
		texts := []string{p.Event.Prompt, p.Event.Reply}
		if hit.Effect != nil {
			texts = append(texts, hit.Effect.Content)
		} else if hit.Command != nil {
			texts = append(texts, hit.Command.Source)
		}
		if kind, found := redact.Find(strings.Join(texts, "\n")); found {
			return "This holds a credential (" + kind + ")."
		}
	}
	return ""
}

// letThrough does the gate's work on an event that nothing has refused.
func (p *pass) letThrough() {
	switch p.Event.Kind {
	case event.PreTool:
		if p.gate.Inspect == policy.InspectErrors {
			p.countErrors()
		} else {
			p.observe() // Only a trigger that names PreToolUse counts an attempt.
			p.noteStart()
		}
	case event.Prompt:
		p.inject()
	default:
	}
	if p.gate.Inspect == policy.InspectErrors && p.Event.Kind == event.Stop && p.record.State().Errors != nil {
		// The user may edit between turns, so each turn counts afresh.
		p.change(func(state *ledger.State) { *state = ledger.State{} })
	}
	if p.gate.Inspect == policy.InspectCheckout {
		p.markPresence()
	}
}

// inject hands the gate's text to the injection of rules, as a rule that speaks at every prompt.
func (p *pass) inject() {
	text := strings.TrimSpace(p.gate.Inject + " " + inspect.ReplyRules(p.gate))
	if text == "" || len(p.gate.Arm) > 0 && !p.isAwake(p.record.State()) {
		return
	}
	p.decision.Add(p.Policy, decision.FindingOf(&policy.Rule{
		ID: p.gate.ID, Mode: p.gate.Mode, Origin: p.gate.Origin,
		Actions: policy.Actions{Inject: p.signed(text), InjectAlways: true},
	}))
}

// countErrors runs the check before the turn's first edit.
func (p *pass) countErrors() {
	if p.mode == policy.Off || len(p.hits(p.gate.Arm, event.PreTool)) == 0 || p.record.State().Errors != nil {
		return
	}
	check, err := inspect.RunCheck(p.Subject, p.gate)
	if err != nil {
		p.notify("This turn is not checked, as " + err.Error() + ".")
	}
	p.change(func(state *ledger.State) {
		if state.Errors == nil {
			*state = ledger.State{Armed: err == nil, Errors: new(len(check.Errors))}
		}
	})
}

func (p *pass) moreErrors() string {
	if p.preview {
		return ""
	}
	state := p.record.State()
	check, err := inspect.RunCheck(p.Subject, p.gate)
	if err != nil {
		return "The errors can't be counted, as " + err.Error() + "."
	}
	worse := check.Worse(*cmp.Or(state.Errors, new(0)))
	if worse != "" && state.Lost {
		worse = state.Why + " " + worse
	}
	return worse
}

// presence is how long after its last event a conversation counts as active.
const presence = 30 * time.Minute

// visitors is where each conversation in a checkout leaves a mark.
func (p *pass) visitors(root string) state.Memory {
	return state.Memory{State: p.memory.State, Project: "checkout " + root, Conversation: p.memory.Conversation}
}

func (p *pass) markPresence() {
	switch root := repository.Root(p.Machine, p.Zones.Project); {
	case root == "":
	case p.Event.Kind == event.SessionEnd:
		p.visitors(root).Remove()
	default:
		p.visitors(root).Touch(p.now)
	}
}

// reportCheckout speaks once of each checkout.
func (p *pass) reportCheckout(hit selector.Hit) string {
	dir := p.Zones.Project
	if hit.Effect != nil {
		dir = path.Dir(hit.Place.Path.Name)
	}
	root := repository.Root(p.Machine, dir)
	if root == "" || p.preview || p.has(p.record.State(), root) {
		return ""
	}
	if !p.change(func(state *ledger.State) { *state = noted(*state, root, p.now) }) {
		return "" // It would be said again at every edit.
	}
	p.visitors(root).Touch(p.now)
	return inspect.Checkout(p.Machine, root, p.visitors(root).Others(p.now.Add(-presence)))
}

func noted(state ledger.State, key string, now time.Time) ledger.State {
	ledger.Put(&state.Recorded, key, now.UnixMilli())
	return ledger.State{Recorded: state.Recorded}
}
