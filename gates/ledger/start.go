package ledger

import (
	"os"
	"path"

	"github.com/shellgate/shellgate/internal/state"
)

func (s Shelf) startFile(call string) string { return path.Join(s.folder(), state.Name(call)+".start") }

// NoteStart keeps the folder that a tool call starts in, until the call ends.
func (s Shelf) NoteStart(call, dir string) error { return state.Create(s.startFile(call), dir) }

// TakeStart gives the noted folder once, or "".
func (s Shelf) TakeStart(call string) string {
	dir, _ := state.Load[string](s.startFile(call))
	if dir != "" {
		_ = os.Remove(s.startFile(call)) // Pruning takes what is left.
	}
	return dir
}
