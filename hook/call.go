package hook

import (
	"time"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates"
	"github.com/shellgate/shellgate/hook/action"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/client/claudecode"
	"github.com/shellgate/shellgate/hook/judge"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/undo"
	"github.com/shellgate/shellgate/undo/store"
)

// call is one event on its way through the guard.
type call struct {
	*Guard
	event    *event.Event
	memory   state.Memory
	subject  *selector.Subject // nil until the event is parsed
	decision *decision.Decision
	gates    gates.Round
	survey   *undo.Survey
	snapshot store.ID // of what was saved

	fingerprint string   // of a refused command that a grant could let through
	grant       audit.ID // the refusal whose grant was used
}

func (g *Guard) begin(ev *event.Event) *call {
	g.Join(ev.Session)
	return &call{Guard: g, event: ev, memory: g.Memory(ev), decision: &decision.Decision{}}
}

// handle takes the event through each step once.
func (c *call) handle() event.Answer {
	c.pruneMemories()
	c.findTrueFolder()
	c.parse()
	c.applyRules()
	action.Validate(c.subject, c.decision)
	c.checkSavedPolicy()
	c.smokeTestSavedHooks()
	c.announceSwitches()
	// Gates come before the judge, which must not be sent a prompt that one of them refuses.
	c.gates = gates.Check(c.subject, c.decision, c.memory)
	permissions.AskAboutGap(c.subject, c.decision)
	judge.Review(c.subject, c.decision, c.memory)
	c.answerRequest()
	c.releaseTurn()
	c.applyGrant()
	c.save()
	c.respectClientRules()
	if c.outcome() != model.Deny {
		c.gates.LetThrough()
		c.noteStart()
		c.noteAsk()
		c.noteFiles()
		c.renewCorrections()
	}
	return c.answer(action.Inject(c.subject, c.decision, c.outcome(), c.memory))
}

// unreadable answers an event that could not be decoded.
func (c *call) unreadable(failure error) event.Answer {
	if c.event.Kind == event.PreTool {
		reason := "The event could not be read: " + failure.Error() + "."
		c.decision.Add(c.Policy, decision.Finding{Rule: ruleUnreadable, Verdict: model.Ask, Reason: reason})
	}
	return c.answer(c.decision.ForModel())
}

func (c *call) pruneMemories() {
	if c.event.Kind == event.SessionStart {
		c.memory.Prune(time.Now())
		c.memory.Touch(time.Now())
	}
}

func (c *call) parse() {
	c.subject = c.Subject(c.event)
	if c.subject.Policy != c.Policy {
		widened := *c.Guard // A guard may serve more events, which don't visit the same subfolders.
		c.Guard, widened.Policy = &widened, c.subject.Policy
	}
}

func (c *call) applyRules() {
	c.survey = undo.NewSurvey(c.subject, c.memory)
	c.decision = permissions.Decide(c.subject, c.survey)
}

// respectClientRules leaves a call to the client if the user has told it to deny or ask about such calls.
func (c *call) respectClientRules() {
	if c.event.Can.TakesApproval && c.outcome() == model.Allow && claudecode.Forbids(c.subject) {
		c.decision.Base = model.Pass
	}
}

// outcome is what the client would be told if no further step found anything.
func (c *call) outcome() model.Verdict { return c.decision.Told(c.Policy, c.event.Unattended) }

// answer words the decision, and logs just what the client is told.
func (c *call) answer(context string) event.Answer {
	d := c.decision
	a := event.Answer{Verdict: c.outcome(), Reason: d.Reason(), Context: context, Notice: d.ForPerson()}
	if a.Verdict == model.Deny && d.Verdict() == model.Ask {
		a.Reason += "\nThis needs a person's approval, and nobody can be asked here."
	}
	if a.Verdict == model.Deny && c.fingerprint != "" {
		a.Reason += grantHint
	}
	c.log(a.Verdict)
	return a
}
