package permissions

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

const ruleUnanswered model.RuleID = "machine.unanswered"

// AskAboutGap asks about a call that was decided without a fact that some rule or gate wanted. Whichever that was,
// and whatever it made of the silence, not knowing is then no milder than knowing.
func AskAboutGap(s *selector.Subject, d *decision.Decision) {
	cause := s.Machine.Gap()
	if cause == nil || s.Event.Kind != event.PreTool {
		return
	}
	if !slices.ContainsFunc(d.Findings, func(f decision.Finding) bool { return f.Rule == ruleUnanswered }) {
		f := analysisFinding(s.Policy, ruleUnanswered)
		f.Detail = "(" + decision.Excerpt(cause.Error()) + ")"
		d.Add(s.Policy, f)
	}
}
