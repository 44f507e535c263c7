package ledger

import (
	"slices"

	"github.com/shellgate/shellgate/gates/internal/content"
)

// Tested is the code that a run was given. It is never changed in place. Names are below the checkout's top.
type Tested struct {
	content.Note
	Outputs []string `json:"outputs,omitempty"` // where the run's line put its output
	Written []string `json:"written,omitempty"` // what the agent has written since, which git may ignore
}

// maxWritten bounds the names that git is asked about. Whoever writes that many has changed some that it tracks.
const maxWritten = 32

// WithWritten is the same with one more file written.
func (t *Tested) WithWritten(name string) *Tested {
	if slices.Contains(t.Written, name) || slices.Contains(t.Outputs, name) || len(t.Written) >= maxWritten {
		return t
	}
	next := *t
	next.Written = append(slices.Clip(t.Written), name)
	return &next
}

// Tie says which code a key's record is of. With nil it is of none in particular.
func (s *State) Tie(key string, tested *Tested) {
	if tested == nil {
		delete(s.Tested, key)
	} else {
		Put(&s.Tested, key, tested)
	}
}
