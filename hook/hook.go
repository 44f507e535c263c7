package hook

import (
	"fmt"
	"io"
	"os"

	"github.com/shellgate/shellgate/gates"
	"github.com/shellgate/shellgate/hook/action"
	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/hook/judge"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// ruleUnreadable is the finding for an event that could not be judged at all.
const ruleUnreadable model.RuleID = "hook.error"

// Serve answers one event. Whatever happens, it gives one valid answer: most clients run the command otherwise.
func Serve(name event.Client, input io.Reader) []byte {
	data, failure := io.ReadAll(io.LimitReader(input, limit.EventBytes+1))
	if len(data) > limit.EventBytes {
		data, failure = nil, limit.ErrEventBytes
	}
	ev, err := client.Decode(name, data, os.Getenv)
	if failure == nil {
		failure = err
	}
	return client.Encode(ev, answer(ev, failure))
}

func answer(ev event.Event, failure error) (a event.Answer) {
	if ev.Kind == event.Unknown {
		return a
	}
	var g *Guard
	defer func() {
		if cause := recover(); cause != nil {
			a = event.Answer{Notice: fmt.Sprintf("shellgate [%s]: internal error: %v", ruleUnreadable, cause)}
			if ev.Kind == event.PreTool {
				a = event.Answer{Verdict: model.Ask, Reason: a.Notice}
			}
			if a.Verdict == model.Ask && ev.Unattended {
				a.Verdict = model.Deny
			}
			g.logPanic(&ev, a.Verdict)
		}
	}()
	if ev.Dir == "" {
		ev.Dir, _ = os.Getwd() // With none, relative paths are unresolved.
	}
	g = Open(machine.New(), ev.Dir, ev.Project)
	if failure != nil {
		return g.conclude(&ev, nil, g.unreadable(&ev, failure))
	}
	return g.handle(&ev)
}

func (g *Guard) unreadable(ev *event.Event, failure error) *decision.Decision {
	d := &decision.Decision{}
	if ev.Kind == event.PreTool {
		d.Add(g.Policy, decision.Finding{
			Rule: ruleUnreadable, Verdict: model.Ask, Reason: "The event could not be read: " + failure.Error() + ".",
		})
	}
	return d
}

// handle takes an event through every stage.
func (g *Guard) handle(ev *event.Event) event.Answer {
	subject, d := g.Judge(ev)
	conversation := action.ConversationOf(ev, g.Folders.State)
	action.Validate(subject, d)
	conversation.Release(ev, d)
	// Gates must know that a call is refused, and a prompt that a gate refuses must not reach the judge.
	if ev.Kind != event.Prompt {
		judge.Review(subject, d, g.Folders.State)
	}
	gates.Apply(subject, d, g.Folders.State, g.Subject)
	if ev.Kind == event.Prompt {
		judge.Review(subject, d, g.Folders.State)
	}
	g.announceSwitches(ev, d)
	g.checkSavedPolicy(subject, d)
	if ev.Kind == event.PermissionRequest && ev.Client == event.Codex && d.Verdict() == model.NoVerdict {
		// Codex ignores an allow before the tool, and takes one here.
		call := *ev
		call.Kind = event.PreTool
		if _, before := g.Judge(&call); before.Verdict() == model.Allow {
			d.Base = model.Allow
		}
	}
	return conversation.Inject(subject, d, g.conclude(ev, subject.Script, d))
}
