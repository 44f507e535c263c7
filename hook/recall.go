package hook

import (
	"fmt"
	"sync"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

// tracked is the files that a conversation has filled from a secret, or downloaded and not yet read.
type tracked struct {
	Files map[string]origin `json:"files"` // by their paths, with symlinks resolved
	lost  error
}

// origin is where a file's content came from.
type origin struct {
	Secret bool `json:"secret,omitempty"`
	Unread bool `json:"unread,omitempty"`
}

func trackedIn(memory state.Memory) state.Part[tracked] {
	lost := func(cause error) tracked { return tracked{lost: cause} }
	return state.Part[tracked]{Memory: memory, Name: ".origins", Lost: lost}
}

// recalling is the machine as one conversation knows it. The memory is read when a call first names a file.
type recalling struct {
	model.Machine
	load     func() tracked
	asked    bool
	resolved int
}

func recall(m model.Machine, memory state.Memory) model.Machine {
	if memory.Conversation == "" || memory.State == "" {
		return m
	}
	return &recalling{Machine: m, load: sync.OnceValue(trackedIn(memory).Load)}
}

func (r *recalling) Recall(name string) (marks model.Marks) {
	r.asked = true
	files := r.load().Files
	if len(files) == 0 {
		return 0
	}
	from, known := files[name]
	// A search asks about each of its many files, whose links it has already followed.
	const linksWorthFollowing = 256
	if r.resolved++; !known && r.resolved <= linksWorthFollowing {
		from = files[r.RealPath(name)]
	}
	if from.Secret {
		marks |= model.Credential
	}
	if from.Unread {
		marks |= model.Unread
	}
	return marks
}

// Gap adds a damaged memory, in which any file could have been.
func (r *recalling) Gap() error {
	if r.asked && r.load().lost != nil {
		return fmt.Errorf("the record of which files hold a secret or a download can't be read: %w", r.load().lost)
	}
	return r.Machine.Gap()
}
