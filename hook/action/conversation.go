package action

import (
	"fmt"
	"os"
	"path"
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// memory is what rules have said to one agent of one conversation.
type memory struct {
	Given []string             `json:"given,omitempty"` // the keys of injections
	Held  string               `json:"held,omitempty"`  // context that the client could not take on its own event
	Stops map[model.RuleID]int `json:"stops,omitempty"` // how often in a row each rule has kept the agent from finishing
}

// Conversation is the file of that memory, or "" when the client names no conversation.
type Conversation string

// ConversationOf finds an event's memory. A subagent has its own, as it has its own context.
func ConversationOf(ev *event.Event, stateFolder string) Conversation {
	if ev.Session == "" || stateFolder == "" {
		return ""
	}
	return Conversation(path.Join(stateFolder, "context", state.Name(ev.Session+"\x00"+ev.Agent)+".json"))
}

// load gives an empty memory for one that can't be read, so that context is repeated rather than lost.
func (c Conversation) load() memory {
	m, _ := state.Load[memory](string(c))
	return m
}

// update applies change under the lock, or else to an empty memory that is not kept.
func (c Conversation) update(change func(*memory)) {
	changed := false
	_ = state.Update(string(c), func(m *memory) bool {
		change(m)
		changed = true
		return true
	})
	if !changed {
		change(&memory{})
	}
}

// maxStops is how often in a row a rule may keep the agent from finishing.
const maxStops = 2

// Release lets a turn end that rules have held back too often, as most clients would go on for ever.
func (c Conversation) Release(ev *event.Event, d *decision.Decision) {
	blocks := func(f decision.Finding) bool { return f.Source != nil && f.Mode == policy.Enforce && f.Verdict.Stops() }
	if ev.Kind != event.Stop && ev.Kind != event.SubagentStop || !slices.ContainsFunc(d.Findings, blocks) && len(c.load().Stops) == 0 {
		return
	}
	c.update(func(m *memory) {
		counts := map[model.RuleID]int{}
		for i, f := range d.Findings {
			if !blocks(f) {
				continue
			}
			if counts[f.Rule] = m.Stops[f.Rule] + 1; counts[f.Rule] > maxStops {
				d.Findings[i].Verdict = model.NoVerdict
				notify(d, f.Source, fmt.Errorf("it still objects after %d tries, and holds the agent back no longer", maxStops))
			}
		}
		if m.Stops = counts; !slices.ContainsFunc(d.Findings, blocks) {
			m.Stops = nil
		}
	})
}

// Inject adds the rules' context to an answer. What does not fit waits for its rule's next match,
// and what the client can't take on this event waits for the next that it can.
func (c Conversation) Inject(s *selector.Subject, d *decision.Decision, a event.Answer) event.Answer {
	ev, known := s.Event, c.load()
	if ev.Kind == event.SessionStart {
		c.prune()
	}
	if forgets(ev) && len(known.Given) > 0 {
		c.update(func(m *memory) { m.Given = nil })
		known.Given = nil
	}
	if ev.Kind == event.Prompt && a.Verdict == model.Deny {
		return a // The model sees nothing of this prompt.
	}
	noticed := len(d.Notices)
	due := injections(s, d, known.Given)
	for _, notice := range d.Notices[noticed:] {
		a.Notice = paragraphs(a.Notice, notice)
	}
	if len(due) == 0 && known.Held == "" && a.Context == "" {
		return a
	}
	deliverable := client.TakesContext(*ev, a.Verdict)
	compose := func(m *memory) {
		a.Context = m.compose(a.Context, due)
		if m.Held = ""; !deliverable {
			m.Held, a.Context = a.Context, ""
		}
	}
	if deliverable && known.Held == "" && !slices.ContainsFunc(due, func(i injection) bool { return i.key != "" }) {
		compose(&known) // There is nothing to remember.
	} else {
		c.update(compose)
	}
	return a
}

// compose puts texts together within the cap. The first injection is cut if it must be, as it may never fit.
func (m *memory) compose(own string, due []injection) string {
	text, first := paragraphs(m.Held, own), true
	if own == m.Held {
		text = own
	}
	for _, i := range due {
		longer := paragraphs(text, i.text)
		hopeless := first && (text == "" || length(i.text) > event.MaxContext)
		if slices.Contains(m.Given, i.key) || length(longer) > event.MaxContext && !hopeless {
			continue
		}
		if text, first = longer, false; i.key != "" {
			m.Given = append(m.Given, i.key)
		}
	}
	return capped(text)
}

// forgets reports whether the model is losing what it was told.
func forgets(ev *event.Event) bool {
	return ev.Kind == event.PreCompact || ev.Kind == event.PostCompact || ev.Kind == event.SessionStart && ev.Source != "resume"
}

// keptFor is how long the memory of a silent conversation stays.
const keptFor = 30 * 24 * time.Hour

func (c Conversation) prune() {
	if c == "" {
		return
	}
	folder := path.Dir(string(c))
	entries, _ := os.ReadDir(folder) // With no folder, there is nothing to prune.
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if info, err := entry.Info(); err == nil && path.Ext(name) == ".json" && time.Since(info.ModTime()) > keptFor {
			_, _ = os.Remove(name), os.Remove(name+".lock")
		}
	}
}
