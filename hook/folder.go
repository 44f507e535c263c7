package hook

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// After a line that changes folder, some clients report the folder that it ended in.
// Read from there its paths would be wrong, so the start is noted beforehand.

func (c *call) reportsEndFolder() bool { return c.event.Can.ReportsEndFolder && c.event.CallID != "" }

// findTrueFolder gives a finished call the folder that it started in.
func (c *call) findTrueFolder() {
	if c.event.Kind.IsAfterTool() && c.event.Command != nil && c.reportsEndFolder() {
		c.event.Dir = cmp.Or(c.memory.TakeStart(c.event.CallID), c.event.Dir)
	}
}

func (c *call) noteStart() {
	commands := c.subject.Script.Commands
	if c.event.Kind != event.PreTool || !c.reportsEndFolder() || !slices.ContainsFunc(commands, changesFolder) {
		return
	}
	// Only a rule or a gate looks back at a line that just reads, and a plain read must stay quick.
	if len(c.Policy.Rules) > 0 || !c.gates.IsEmpty() || slices.ContainsFunc(commands, mayChangeFiles) {
		_ = c.memory.NoteStart(c.event.CallID, c.event.Dir) // Without the note, the reported folder is used.
	}
}

func changesFolder(cmd *model.Command) bool {
	name := strings.ToLower(cmd.Program)
	return name == "cd" || name == "pushd" || name == "popd" || strings.HasSuffix(name, "-location")
}

func mayChangeFiles(cmd *model.Command) bool {
	return !cmd.IsProven() || slices.ContainsFunc(cmd.Effects, func(e model.Effect) bool { return !e.Op.Reads() })
}
