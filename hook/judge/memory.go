package judge

import (
	"cmp"
	"path"
	"slices"
	"time"

	"github.com/shellgate/shellgate/internal/state"
)

// memory is what judged rules keep of one conversation. Subagents share it, as their runs bear on the final reply.
type memory struct {
	History
	Told        []string  `json:"told,omitempty"` // the hashes of notices that the user has had
	PausedUntil time.Time `json:"paused_until,omitzero"`
}

// maxTold is how many notices are remembered.
const maxTold = 256

// isNews reports whether the user has yet to hear of something, and notes that they now do.
func (m *memory) isNews(subject string) bool {
	key := state.Name(subject)
	if slices.Contains(m.Told, key) {
		return false
	}
	m.Told = append(m.Told[max(0, len(m.Told)+1-maxTold):], key)
	return true
}

// partOf finds the judge's part of a memory. One that is lost has gaps, which no judgement rests on.
func partOf(m state.Memory) state.Part[memory] {
	return state.Part[memory]{
		Memory: m, Name: ".judge",
		Lost:   func(error) memory { return memory{History: History{RunsLost: true}} },
		Former: path.Join(state.FormerJudge, state.Name(cmp.Or(m.Conversation, m.Project))+".json"),
	}
}

// remember changes the memory. A judgement does not hang on that, so a failure is let pass.
func (r *review) remember(change func(*memory)) { _ = r.part.Change(change) }
