package suggest

import (
	"github.com/shellgate/shellgate/cmd/internal/replay"
)

// Gain counts the prompts of the history that `approve = "work"` would have saved.
func (h *History) Gain(env []string) (gain replay.Gain) {
	guards := replay.NewGuards(env, nil)
	for call, runs := range h.runs {
		subject, d := guards.Decide(call)
		gain.Add(d.Verdict(), guards.WouldApprove(call, subject, d), runs)
	}
	return gain
}
