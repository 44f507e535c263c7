// Package gates gives rules a memory. A recorder notes that the right thing
// provably happened, and its gate refuses a tool call, a prompt or the end of a
// turn until it has. docs/gates.md describes the TOML.
package gates

import (
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/builtin"
	"github.com/shellgate/shellgate/gates/ledger"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/permissions/decision"
)

// InForce lists the gates of a policy, once its layers and settings are applied.
func InForce(p *policy.Policy) []*policy.Gate { return builtin.InForce(&p.Gates) }

// Apply adds the gates' findings to a decision, and updates what they remember in the state folder.
// analyse gives the subject of another event, for a call that turns out to have started elsewhere.
func Apply(s *selector.Subject, d *decision.Decision, state string, analyse func(*event.Event) *selector.Subject) {
	gates := InForce(s.Policy)
	if s.Event.Kind == event.Prompt && !s.Event.IsFromUser() {
		// What starts like a gate's own refusal may have been pasted by the user, with a credential after it.
		pasted := !strings.HasPrefix(strings.TrimSpace(s.Event.Prompt), "<")
		gates = slices.DeleteFunc(gates, func(gate *policy.Gate) bool { return !pasted || gate.Inspect != policy.InspectCredentials })
	}
	if len(gates) == 0 {
		return
	}
	shelf := shelfOf(s, state)
	switch s.Event.Kind {
	case event.SessionStart:
		shelf.Prune(time.Now())
		shelf.Touch(time.Now())
	case event.PostTool, event.ToolFailure:
		s = fromStart(s, shelf, analyse)
	default:
	}
	passes := passesOf(gates, s, d, shelf)
	for _, p := range passes {
		if s.Event.Kind != event.PreTool {
			p.observe()
		}
		p.decide()
	}
	if d.Verdict() == refused {
		return
	}
	for _, p := range passes {
		p.letThrough()
	}
	if s.Event.Kind == event.PreTool {
		noteStart(s, shelf)
	}
}

// Preview adds the findings that Apply would, but runs no program and changes no state.
// An event of no conversation is taken for one of the project's latest.
func Preview(s *selector.Subject, d *decision.Decision, state string) {
	gates := InForce(s.Policy)
	if len(gates) == 0 {
		return
	}
	for _, p := range passesOf(gates, s, d, currentShelf(s, state)) {
		p.preview = true
		p.decide()
	}
}

func shelfOf(s *selector.Subject, state string) ledger.Shelf {
	return ledger.Shelf{State: state, Project: s.Zones.Project, Conversation: s.Event.Session}
}

func currentShelf(s *selector.Subject, state string) ledger.Shelf {
	shelf := shelfOf(s, state)
	if shelf.Conversation == "" {
		shelf.Conversation = s.Machine.Getenv("CLAUDE_CODE_SESSION_ID")
	}
	if shelf.Conversation == "" {
		shelf.Conversation = shelf.Latest()
	}
	return shelf
}
