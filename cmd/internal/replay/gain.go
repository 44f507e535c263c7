package replay

import (
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Gain is what `approve = "work"` would have saved.
type Gain struct {
	Prompts int `json:"prompts"` // the calls that were passed on or asked about
	Saves   int `json:"prompts_saved"`
}

// Add counts so many runs of a call with a verdict.
func (g *Gain) Add(verdict model.Verdict, saved bool, runs int) {
	if verdict == model.Pass || verdict == model.Ask {
		g.Prompts += runs
	}
	if saved {
		g.Saves += runs
	}
}

// WouldApprove reports whether `approve = "work"` would approve a call that was judged, and only passed on.
func (gs *Guards) WouldApprove(call Call, subject *selector.Subject, d *decision.Decision) bool {
	if d.Verdict() != model.Pass || subject.Policy.Approve == model.AllWork {
		return false
	}
	loosened := *subject.Policy
	loosened.Approve = model.AllWork
	_, approves := gs.ApprovesUnder(&loosened, call, subject)
	return approves
}
