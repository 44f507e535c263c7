// Package ledger is what gates remember: one part of the conversation's memory for each gate.
package ledger

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/state"
)

// Whole is the key of a gate that tracks nothing one by one.
const Whole = ""

// State is one gate's memory. Times are Unix milliseconds.
type State struct {
	Armed    bool               `json:"armed,omitempty"`
	Owed     map[string]string  `json:"owed,omitempty"`     // the keys that were armed, each with its file
	First    map[string]string  `json:"first,omitempty"`    // the keys that were seen failing, each with its command
	Recorded map[string]int64   `json:"recorded,omitempty"` // when each key was recorded
	Tested   map[string]*Tested `json:"tested,omitempty"`   // the code that each record is of
	Why      string             `json:"why,omitempty"`      // what last closed the gate, or failed to open it
	Blocks   int                `json:"blocks,omitempty"`   // of format version 1; moved to the memory's corrections
	Errors   *int               `json:"errors,omitempty"`   // the check's count before the first edit
	Lost     bool               `json:"lost,omitempty"`     // the record was damaged, and nothing was recorded since
}

// Clone is a copy that can be changed freely.
func (s State) Clone() State {
	s.Owed, s.First, s.Recorded = maps.Clone(s.Owed), maps.Clone(s.First), maps.Clone(s.Recorded)
	s.Tested = maps.Clone(s.Tested)
	return s
}

// Has reports whether a key was recorded, and has not expired. A life of 0 is for ever.
func (s *State) Has(key string, life time.Duration, now time.Time) bool {
	at, ok := s.Recorded[key]
	return ok && (life == 0 || now.Sub(time.UnixMilli(at)) < life)
}

// Forget drops what was recorded of the keys, or of all of them.
func (s *State) Forget(keys []string) {
	if len(keys) == 0 {
		s.Recorded, s.Tested = nil, nil
	}
	for _, key := range keys {
		delete(s.Recorded, key)
		delete(s.Tested, key)
	}
}

// Put sets a key in a map that may be nil.
func Put[K comparable, V any](to *map[K]V, key K, value V) {
	if *to == nil {
		*to = map[K]V{}
	}
	(*to)[key] = value
}

// maxRecorded bounds a record's size. The oldest keys go first.
const maxRecorded = 4000

func (s *State) trim() {
	if extra := len(s.Recorded) - maxRecorded; extra > 0 {
		s.Forget(slices.SortedFunc(maps.Keys(s.Recorded), func(a, b string) int {
			return cmp.Or(cmp.Compare(s.Recorded[a], s.Recorded[b]), cmp.Compare(a, b))
		})[:extra])
	}
}

// Record is one gate's part of a memory.
type Record struct {
	part  state.Part[State]
	state *State
}

// Of gives a gate's record.
func Of(memory state.Memory, gate *policy.Gate) *Record {
	if gate.Scope == policy.ProjectScope {
		memory = memory.Shared()
	}
	return &Record{part: state.Part[State]{Memory: memory, Name: state.FileName(string(gate.ID)), Lost: lost}}
}

// lost is the state of a gate whose memory can't be read: closed.
func lost(cause error) State {
	why := "Its state could not be read or saved (" + cause.Error() + "), so it is closed."
	return State{Armed: true, Lost: true, Why: why}
}

// State reads the record once.
func (r *Record) State() *State {
	if r.state == nil {
		r.state = new(r.part.Load())
	}
	return r.state
}

// Verify takes the record for lost if nothing could have been written to it.
func (r *Record) Verify() {
	if err := r.part.Memory.Writable(); err != nil {
		r.state = new(lost(err))
	}
}

// Change applies change, which it may call twice. It locks and writes only if that makes a difference.
// If that fails, the record is lost.
func (r *Record) Change(change func(*State)) error {
	before := r.State()
	after := before.Clone()
	if change(&after); reflect.DeepEqual(*before, after) {
		return nil
	}
	err := r.part.Change(func(stored *State) {
		change(stored)
		stored.trim()
		r.state = stored
	})
	if err != nil {
		r.part.Spoil()
		r.state = new(lost(err))
	}
	return err
}
