package hook

import (
	"fmt"
	"strings"

	"github.com/shellgate/shellgate/hook/judge"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// releaseTurn lets a turn end that a rule or a gate has held back too often, as most clients would go on for ever.
// A gate has its tries for each prompt of the user's; a rule has them again once the turn has ended.
func (c *call) releaseTurn() {
	if !c.event.Kind.SendsBack() {
		return
	}
	corrections := c.memory.Corrections()
	holds := map[model.RuleID]bool{}
	for i := range c.decision.Findings {
		f := &c.decision.Findings[i]
		if !f.Stops() {
			continue
		}
		if _, counted := holds[f.Rule]; !counted {
			if holds[f.Rule] = corrections.Spend(c.holder(f), 1); !holds[f.Rule] {
				c.decision.Notices = append(c.decision.Notices, released(f))
			}
		}
		if !holds[f.Rule] {
			f.Lift = decision.Released
		}
	}
	if !c.outcome().Stops() {
		corrections.Refund(func(by string) bool { return strings.HasPrefix(by, c.rulesOfAgent()) })
	}
}

// renewCorrections starts the counts afresh at the user's prompt.
// The judge has renewed its own, as it may have corrected this very prompt.
func (c *call) renewCorrections() {
	if c.event.Kind == event.Prompt && c.event.IsFromUser() {
		c.memory.Corrections().Refund(func(by string) bool { return by != judge.AllJudged })
	}
}

// holder names whose tries a finding uses up.
func (c *call) holder(f *decision.Finding) string {
	if f.Source == nil {
		return string(f.Rule)
	}
	return c.rulesOfAgent() + string(f.Rule)
}

func (c *call) rulesOfAgent() string { return "rule of " + c.event.Agent + ": " }

func released(f *decision.Finding) string {
	const notice = "shellgate [%s]: Released: it still objects after %d tries, and holds the agent back no longer. %s"
	return strings.TrimSpace(fmt.Sprintf(notice, f.Rule, state.MaxCorrections, f.Explanation()))
}
