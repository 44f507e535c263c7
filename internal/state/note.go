package state

import (
	"os"
	"path"
	"time"
)

// Notes keeps a record of each tool call from its start to its end. Only that call touches it, so unlike
// a [Part] it needs no lock, and costs the same however long the conversation is.
type Notes[T any] struct {
	Memory Memory
	Ending string // of the files' names, such as ".start"
}

func (n Notes[T]) file(call string) string { return path.Join(n.Memory.folder(), Name(call)+n.Ending) }

// Put writes a call's note.
func (n Notes[T]) Put(call string, note T) error { return Create(n.file(call), note) }

// Take gives a call's note once. One that is missing or damaged is not found.
func (n Notes[T]) Take(call string) (note T, found bool) {
	stored, _ := Load[*T](n.file(call))
	if stored == nil {
		return note, false
	}
	_ = os.Remove(n.file(call)) // Pruning takes what is left.
	return *stored, true
}

// longestCall is when a call that has not ended is taken for one that a person refused.
const longestCall = 24 * time.Hour

// AnyPending reports whether a call may still be running. It drops the notes of those that never will.
func (n Notes[T]) AnyPending(now time.Time) (pending bool) {
	n.Memory.each(n.Memory.folder(), func(name string, changed time.Time) {
		switch {
		case path.Ext(name) != n.Ending:
		case now.Sub(changed) > longestCall:
			_ = os.Remove(path.Join(n.Memory.folder(), name)) // Pruning takes what is left.
		default:
			pending = true
		}
	})
	return pending
}
