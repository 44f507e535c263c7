package judge

import (
	"cmp"
	"path"
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

// memory is what judged rules keep of one conversation. Subagents share it, as their runs bear on the final reply.
type memory struct {
	History
	Corrections int       `json:"corrections,omitempty"` // since the user's last prompt
	Told        []string  `json:"told,omitempty"`        // the hashes of notices that the user has had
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

// conversation is the file of a memory.
type conversation string

func conversationOf(s *selector.Subject, folder string) conversation {
	return conversation(path.Join(folder, "judge", "conversations", state.Name(cmp.Or(s.Event.Session, s.Zones.Project))+".json"))
}

// load gives a memory that can't be read as one with gaps, which no judgement rests on.
func (c conversation) load() memory {
	m, err := state.Load[memory](string(c))
	m.RunsLost = m.RunsLost || err != nil || !model.IsAbs(string(c))
	return m
}

// update reports whether the change was stored.
func (c conversation) update(change func(*memory)) bool {
	return state.UpdateUnsynced(string(c), func(m *memory) bool {
		if m.Entries == nil {
			m.RunsLost = c.load().RunsLost // A damaged record starts afresh, but with its gap.
		}
		change(m)
		return true
	}) == nil
}
