package action

import (
	"path"
	"slices"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// told is what rules have said to one agent of one conversation. If it is lost, context is repeated.
type told struct {
	Given []string `json:"given,omitempty"` // the keys of injections
	Held  string   `json:"held,omitempty"`  // context that the client could not take on its own event
}

// toldTo finds an agent's part of the memory. A subagent has its own, as it has its own context.
func toldTo(ev *event.Event, memory state.Memory) state.Part[told] {
	if ev.Session == "" {
		return state.Part[told]{} // Conversations that can't be told apart must not share what was said.
	}
	name := state.Name(ev.Session + "\x00" + ev.Agent)
	return state.Part[told]{Memory: memory, Name: ".told-" + name, Former: path.Join(state.FormerContext, name+".json")}
}

// Inject gives all the context that goes with an answer of that verdict. What does not fit waits
// for its rule's next match, and what the client can't take on this event waits for the next that it can.
func Inject(s *selector.Subject, d *decision.Decision, v model.Verdict, memory state.Memory) (context string) {
	ev, part := s.Event, toldTo(s.Event, memory)
	known := part.Load()
	if forgets(ev) && len(known.Given) > 0 {
		_ = part.Change(func(t *told) { t.Given = nil }) // The next compaction tries again.
		known.Given = nil
	}
	if ev.Kind == event.Prompt && v == model.Deny {
		return "" // The model sees nothing of this prompt.
	}
	own, due := d.ForModel(), injections(s, d, known.Given)
	if len(due) == 0 && known.Held == "" && own == "" {
		return ""
	}
	deliverable := ev.Can.TakesContext(v)
	compose := func(t *told) {
		context = t.compose(own, due)
		if t.Held = ""; !deliverable {
			context, t.Held = "", context
		}
	}
	comesOnce := func(i injection) bool { return i.key != "" }
	remembers := !deliverable || known.Held != "" || slices.ContainsFunc(due, comesOnce)
	if !remembers || part.Change(compose) != nil {
		compose(&known)
	}
	return context
}

// compose puts texts together within the cap. The first injection is cut if it must be, as it may never fit.
func (t *told) compose(own string, due []injection) string {
	text, first := paragraphs(t.Held, own), true
	if own == t.Held {
		text = own
	}
	for _, i := range due {
		longer := paragraphs(text, i.text)
		hopeless := first && (text == "" || length(i.text) > event.MaxContext)
		waits := length(longer) > event.MaxContext && !hopeless
		if waits || slices.Contains(t.Given, i.key) {
			continue
		}
		if text, first = longer, false; i.key != "" {
			t.Given = append(t.Given, i.key)
		}
	}
	return capped(text)
}

// forgets reports whether the model is losing what it was told.
func forgets(ev *event.Event) bool {
	startsAfresh := ev.Kind == event.SessionStart && ev.Source != "resume"
	return startsAfresh || ev.Kind == event.PreCompact || ev.Kind == event.PostCompact
}
