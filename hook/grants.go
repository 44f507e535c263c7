package hook

import (
	"slices"
	"time"

	"github.com/shellgate/shellgate/hook/grant"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

const grantHint = "\nThe user can let this exact command through once by running `shellgate grant`."

// applyGrant lifts what stops a command that the user has let through once.
func (c *call) applyGrant() {
	isGrantable := c.event.Command != nil || c.event.IsOtherTool()
	if c.event.Kind != event.PreTool || !isGrantable || !c.outcome().Stops() {
		return
	}
	rules := c.grantable()
	if len(rules) == 0 {
		return
	}
	// One that is used already also covers a save that has failed since.
	if c.grant == "" {
		fingerprint, used := grant.In(c.Folders.State).Present(c.event, rules, time.Now())
		if c.fingerprint = fingerprint; used == nil {
			return
		}
		c.grant = used.Refusal
	}
	for i, f := range c.decision.Findings {
		if f.Stops() {
			c.decision.Findings[i].Lift = decision.Granted
		}
	}
}

// grantable lists the rules that stop the call, or none if any of them is beyond a grant.
func (c *call) grantable() (rules []model.RuleID) {
	for _, f := range c.decision.Findings {
		switch {
		case !f.Stops():
		case c.Policy.IsPinned(f.Rule, f.Layer) || f.Rule == grant.RuleSwitch:
			return nil
		case !slices.Contains(rules, f.Rule):
			rules = append(rules, f.Rule)
		}
	}
	return rules
}
