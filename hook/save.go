package hook

import (
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/undo"
)

// save keeps what a call that may run would destroy, and takes a checkpoint at a prompt.
func (c *call) save() {
	if c.outcome() == model.Deny && !c.event.Kind.IsAfterTool() {
		return
	}
	found := len(c.decision.Findings)
	c.snapshot = c.survey.Save(&undo.Step{
		Machine:  machine.Patient(c.Machine, undo.CheckpointTime),
		Decision: c.decision,
		Call:     func() string { return audit.CallOf(c.event, c.subject.Script) },
	})
	if len(c.decision.Findings) > found {
		c.applyGrant()
	}
}
