package hook

import (
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook/switches"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/permissions/decision"
)

// SkipVariable lists the rules and gates that are off. It is read from the hook's own environment, which no tool call can change.
const SkipVariable = "CLAUDE_SKIP_HOOKS"

// readSwitches tells the policy what is off.
func (g *Guard) readSwitches() {
	g.Policy.Skipped = g.skippedByVariable()
	g.switches, g.switchesErr = switches.In(g.Folders.State).Load(g.opened)
	for _, s := range g.switches {
		g.Policy.Skipped = append(g.Policy.Skipped, s.Name)
	}
}

func (g *Guard) skippedByVariable() []string {
	return strings.FieldsFunc(g.Machine.Getenv(SkipVariable), func(c rune) bool { return c == ',' || c == ' ' })
}

// Switches says in words what is off, and for how long.
func (g *Guard) Switches() (lines []string) {
	for _, s := range g.switches {
		lines = append(lines, s.String())
	}
	for _, name := range g.skippedByVariable() {
		if name == policy.Everything {
			name = "the whole guard"
		}
		lines = append(lines, decision.Excerpt(name)+" is off through "+SkipVariable)
	}
	if g.switchesErr != nil {
		lines = append(lines, "the switches can't be read, so `shellgate off` has no effect until it is run again ("+g.switchesErr.Error()+")")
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
