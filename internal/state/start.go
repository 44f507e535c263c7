package state

import (
	"os"
	"path"
)

func (m Memory) startFile(call string) string { return path.Join(m.folder(), Name(call)+".start") }

// NoteStart keeps the folder that a tool call starts in, until the call ends.
func (m Memory) NoteStart(call, dir string) error { return Create(m.startFile(call), dir) }

// TakeStart gives the noted folder once, or "".
func (m Memory) TakeStart(call string) string {
	dir, _ := Load[string](m.startFile(call))
	if dir != "" {
		_ = os.Remove(m.startFile(call)) // Pruning takes what is left.
	}
	return dir
}
