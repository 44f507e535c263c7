package suggest

import (
	"github.com/shellgate/shellgate/cmd/internal/replay"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// History counts the commands that were passed on or asked about, and then ran.
type History struct {
	waiting map[attempt]replay.Call
	runs    map[replay.Call]int
}

// attempt ties a result to its call: by id, or by the command where the client gives no id.
type attempt struct{ session, call, command string }

// NewHistory is an empty history.
func NewHistory() *History {
	return &History{waiting: map[attempt]replay.Call{}, runs: map[replay.Call]int{}}
}

// Add takes the log's records in order.
func (h *History) Add(r audit.Record) {
	key := attempt{session: r.Session, call: r.Call}
	if r.Call == "" {
		key.command = r.Command
	}
	switch r.Event {
	case event.PreTool:
		delete(h.waiting, key)
		// What ran while the guard was switched off or stepped aside was not approved as a habit.
		ordinary := r.Grant == "" && len(r.Switches) == 0
		isWhole := r.Command != "" && !r.Redacted
		prompts := r.Verdict == model.Pass || r.Verdict == model.Ask
		if ordinary && isWhole && prompts {
			h.waiting[key] = replay.Call{Text: r.Command, Shell: r.Shell, Dir: r.Dir, Project: r.Project}
		}
	case event.PostTool, event.ToolFailure:
		if call, ok := h.waiting[key]; ok {
			h.runs[call]++
			delete(h.waiting, key)
		}
	default:
	}
}

// Gain counts the prompts of the history that `approve = "work"` would have saved.
func (h *History) Gain(env []string) (gain replay.Gain) {
	guards := replay.NewGuards(env, nil)
	for call, runs := range h.runs {
		subject, d := guards.Decide(call)
		gain.Add(d.Verdict(), guards.WouldApprove(call, subject, d), runs)
	}
	return gain
}
