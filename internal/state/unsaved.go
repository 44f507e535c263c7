package state

import (
	"cmp"
	"os"
)

// Spoil makes a part that could not be changed read as lost. An empty file takes no room, so it fits on a full disk.
func (p Part[T]) Spoil() {
	if p.Memory.State != "" && os.MkdirAll(p.Memory.folder(), FolderMode) == nil {
		_ = os.WriteFile(p.file(), nil, FileMode) // If this fails too, so does [Memory.Writable].
	}
}

// Writable says why not even [Part.Spoil] could have left its mark, in which case no part can be believed.
func (m Memory) Writable() error {
	if m.State == "" {
		return ErrNoFolder
	}
	if err := os.MkdirAll(m.folder(), FolderMode); err != nil {
		return err
	}
	probe, err := os.CreateTemp(m.folder(), ".probe")
	if err != nil {
		return err
	}
	return cmp.Or(probe.Close(), os.Remove(probe.Name()))
}

// Take reads a part and drops it.
func (p Part[T]) Take() T {
	value := p.Load()
	if p.Memory.State != "" {
		_ = os.Remove(p.file()) // Pruning takes what is left.
	}
	return value
}
