package hook

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/gates"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/undo"
)

// answerRequest is the one place where a permission prompt is approved. A rule on the
// request may approve it, but never a prompt that the guard itself raised or would raise.
func (c *call) answerRequest() {
	if c.event.Kind != event.PermissionRequest || c.decision.Verdict() != model.Allow {
		return
	}
	if before := c.decideBeforeTool(); before.MayAsk() || before.Verdict().Stops() || c.wasAskedAbout() {
		c.decision.Base = model.NoVerdict
	}
}

// decideBeforeTool is what rules and gates say of the call that a request is about.
func (c *call) decideBeforeTool() *decision.Decision {
	before := *c.event
	before.Kind = event.PreTool
	subject := c.subject.Instead(c.subject.Script)
	subject.Event = &before
	d := permissions.Decide(subject, undo.NewSurvey(subject, c.memory))
	gates.Preview(subject, d, c.memory)
	return d
}

// asked holds the latest calls that the guard asked about. Deciding again does not
// find every such ask: a gate may have opened by it, or a save may have failed.
func (c *call) asked() state.Part[[]string] {
	return state.Part[[]string]{Memory: c.memory, Name: ".asked"}
}

// maxAsked is more than the calls that a client runs at once.
const maxAsked = 32

// identity ties a request to its call, which not every client does.
func (c *call) identity() string {
	if c.event.Command != nil {
		return state.Name(c.event.Command.Text)
	}
	return state.Name(c.event.Tool + string(c.event.Input))
}

func (c *call) wasAskedAbout() bool { return slices.Contains(c.asked().Load(), c.identity()) }

// noteAsk keeps whether the guard asks about a call, where a rule could approve the prompt.
func (c *call) noteAsk() {
	if c.event.Kind != event.PreTool || !slices.ContainsFunc(c.Policy.Rules, approvesRequests) {
		return
	}
	asks, identity := c.outcome() == model.Ask, c.identity()
	if asks == c.wasAskedAbout() {
		return
	}
	_ = c.asked().Change(func(calls *[]string) { // Without the note, the request is still decided again.
		*calls = slices.DeleteFunc(*calls, func(other string) bool { return other == identity })
		if asks {
			*calls = append((*calls)[max(0, len(*calls)+1-maxAsked):], identity)
		}
	})
}

func approvesRequests(rule policy.Rule) bool {
	return rule.Verdict == model.Allow && slices.Contains(rule.Event, string(event.PermissionRequest))
}
