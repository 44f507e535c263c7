package state

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"time"
)

// Notes keeps a text of each tool call from its start to its end. Only that call touches it, so unlike
// a [Part] it needs no lock, and costs the same however long the conversation is.
type Notes struct {
	Memory Memory
	Ending string // of the files' names, such as ".start"
}

func (n Notes) file(call string) string { return path.Join(n.Memory.folder(), Name(call)+n.Ending) }

// Put writes a call's note, as a record that [Load] reads. The envelope is spelled here, since most calls
// encode no other struct, and the first costs a fortieth of an event.
func (n Notes) Put(call, note string) error {
	quoted, err := json.Marshal(note)
	if err != nil {
		return err
	}
	return create(n.file(call), fmt.Appendf(nil, `{"version":%d,"data":%s}`, Version, quoted))
}

// Take gives a call's note once. One that is missing or damaged is "".
func (n Notes) Take(call string) string {
	note, _ := Load[string](n.file(call))
	if note != "" {
		_ = os.Remove(n.file(call)) // Pruning takes what is left.
	}
	return note
}

// longestCall is when a call that has not ended is taken for one that a person refused.
const longestCall = 24 * time.Hour

// AnyPending reports whether a call may still be running. It drops the notes of those that never will.
func (n Notes) AnyPending(now time.Time) (pending bool) {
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
