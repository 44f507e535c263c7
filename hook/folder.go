package hook

import (
	"cmp"
	"slices"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

// After a line that changes folder, some clients report the folder that it ended in.
// Read from there its paths would be wrong, so the start is noted beforehand.

func (c *call) reportsEndFolder() bool { return c.event.Can.ReportsEndFolder && c.event.CallID != "" }

func (c *call) starts() state.Notes {
	return state.Notes{Memory: c.memory, Ending: ".start"}
}

// findTrueFolder gives a finished call the folder that it started in.
func (c *call) findTrueFolder() {
	if c.event.Kind.IsAfterTool() && c.event.Command != nil && c.reportsEndFolder() {
		c.event.Dir = cmp.Or(c.starts().Take(c.event.CallID), c.event.Dir)
	}
}

func (c *call) noteStart() {
	commands := c.subject.Script.Commands
	changesFolder := func(cmd *model.Command) bool { return cmd.MovesShell }
	if c.event.Kind != event.PreTool || !c.reportsEndFolder() || !slices.ContainsFunc(commands, changesFolder) {
		return
	}
	// Only a rule or a gate looks back at a line that just reads, and a plain read must stay quick.
	isWatched := len(c.Policy.Rules) > 0 || !c.gates.IsEmpty()
	if isWatched || slices.ContainsFunc(commands, (*model.Command).MayChangeFiles) {
		_ = c.starts().Put(c.event.CallID, c.event.Dir) // Without the note, the reported folder is used.
	}
}
