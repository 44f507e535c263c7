package permissions

import (
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

const ruleUnanswered model.RuleID = "machine.unanswered"

// gap asks about a call that was judged without a fact that some rule wanted. Whichever rule that was, and
// whatever it made of the silence, not knowing is then no milder than knowing.
func (j *judge) gap() {
	if j.Event.Kind != event.PreTool {
		return
	}
	if cause := j.Machine.Gap(); cause != nil {
		f := analysisFinding(j.Policy, ruleUnanswered)
		f.Detail = "(" + decision.Excerpt(cause.Error()) + ")"
		j.Add(j.Policy, f)
	}
}
