// Package hook is the way of an event, from the client's JSON to the answer and the log.
//
// [Serve] decodes the event, finds its place and loads the policy. A call then takes
// each further step once. A step adds findings, and the strictest of them decides.
package hook

import (
	"fmt"
	"io"
	"os"

	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
)

// ruleUnreadable is the finding for an event that could not be judged at all.
const ruleUnreadable model.RuleID = "hook.error"

// Serve answers one event. Whatever happens, it gives one valid answer: most clients run the command otherwise.
func Serve(name event.Client, input io.Reader) []byte {
	data, failure := io.ReadAll(io.LimitReader(input, limit.EventBytes+1))
	if len(data) > limit.EventBytes {
		const start = 64 << 10 // It says who sent the event, and at which moment.
		data, failure = data[:start], limit.ErrEventBytes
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
	g = Open(machine.New(), ev.Dir, ev.Project, ev.Folders...)
	if failure != nil {
		return g.begin(&ev).unreadable(failure)
	}
	return g.begin(&ev).handle()
}
