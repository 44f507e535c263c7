package hook

import (
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook/switches"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/permissions/decision"
)

// SkipVariable lists the rules and gates that are off. It is read from the hook's own environment, which no tool call
// can change.
const SkipVariable = "CLAUDE_SKIP_HOOKS"

func (g *Guard) readSwitches() {
	g.switches, g.switchesErr = switches.In(g.Folders.State).Load(g.opened)
	g.Join("")
}

// Join tells the policy what is off in a conversation.
func (g *Guard) Join(conversation string) {
	g.conversation, g.Policy.Skipped = conversation, g.skippedByVariable()
	for _, s := range g.switches {
		if g.IsUnder(s) {
			g.Policy.Skipped = append(g.Policy.Skipped, s.Name)
		}
	}
}

// IsUnder reports whether a switch holds for the guard's project and conversation.
func (g *Guard) IsUnder(s switches.Switch) bool {
	return s.HoldsIn(g.Folders.Workspace.Main, g.conversation)
}

// Conversation is the one that a person's command is about: the one it was typed in, or else the project's latest.
func (g *Guard) Conversation() string {
	if id := g.TypedIn(); id != "" {
		return id
	}
	return g.Memory(&event.Event{}).Latest()
}

// TypedIn is the conversation in which a person typed this command, or "" in a terminal of their own.
func (g *Guard) TypedIn() string { return g.Machine.Getenv("CLAUDE_CODE_SESSION_ID") }

func (g *Guard) skippedByVariable() []string { return Skipped(g.Machine.Getenv(SkipVariable)) }

// Skipped lists the names in a value of [SkipVariable].
func Skipped(value string) []string {
	return strings.FieldsFunc(value, func(c rune) bool { return c == ',' || c == ' ' })
}

// Switches says in words what is off, and for how long.
func (g *Guard) Switches() (lines []string) {
	for _, s := range g.switches {
		if g.IsUnder(s) {
			lines = append(lines, s.String()+", "+s.Reach())
		}
	}
	for _, name := range g.skippedByVariable() {
		if name == policy.Everything {
			name = "the whole guard"
		}
		lines = append(lines, decision.Excerpt(name)+" is off through "+SkipVariable)
	}
	if g.switchesErr != nil {
		const unread = "the switches can't be read, so `shellgate off` has no effect until it is run again"
		lines = append(lines, unread+" ("+g.switchesErr.Error()+")")
	}
	return lines
}

// announceSwitches keeps a forgotten switch from going unnoticed.
func (c *call) announceSwitches() {
	if c.event.Kind != event.SessionStart {
		return
	}
	if lines := c.Switches(); len(lines) > 0 {
		text := "shellgate: " + strings.Join(lines, "; ") + "."
		c.decision.Context = append(c.decision.Context, text)
		c.decision.Notices = append(c.decision.Notices, text)
	}
}
