package state

import (
	"encoding/json"
	"os"
	"path"
)

// Part is one record of a [Memory].
type Part[T any] struct {
	Memory Memory
	// Name is a gate's [FileName]. Every other part's starts with a dot, so that no gate can take it.
	Name string
	// Lost gives the value that stands for a part that can't be read. It must be
	// the strictest, as not knowing is never milder than knowing. Nil gives the zero value.
	Lost func(cause error) T
	// Former is where format version 1 kept the part, below the state folder. It is moved when first read.
	Former string
}

func (p Part[T]) file() string { return path.Join(p.Memory.folder(), p.Name+".json") }

// Load reads the part. One that was never written is the zero value.
func (p Part[T]) Load() T {
	p.adopt()
	value, err := Load[T](p.file())
	if p.Memory.State == "" {
		err = ErrNoFolder
	}
	if err != nil && p.Lost != nil {
		return p.Lost(err)
	}
	return value
}

// Exists reports whether the part was ever written, without reading it.
func (p Part[T]) Exists() bool {
	_, err := os.Lstat(p.file())
	return err == nil && p.Memory.State != ""
}

func (p Part[T]) adopt() {
	if p.Former == "" || p.Memory.State == "" {
		return
	}
	former := path.Join(p.Memory.State, p.Former)
	if _, err := os.Lstat(former); err == nil && os.MkdirAll(p.Memory.folder(), FolderMode) == nil {
		_ = os.Rename(former, p.file()) // Another process may have been first.
	}
}

// Change applies change under the memory's lock, so change must not change another part.
// It does not wait for the disk: a kill leaves the part whole, and a power cut at worst lost.
func (p Part[T]) Change(change func(*T)) error {
	unlock, err := Lock(p.Memory.folder() + "/")
	if err != nil {
		return err
	}
	defer unlock()
	value := p.Load()
	change(&value)
	data, err := json.Marshal(envelope[T]{Version, value})
	if err != nil {
		return err
	}
	// The lock is held, so one spare name serves all writers, and a kill leaves no litter.
	spare := p.file() + ".new"
	_ = os.Remove(spare) // After a kill it may be an old record that a reader has open.
	if err := writeWhole(spare, data); err != nil {
		return err
	}
	return swapIn(spare, p.file())
}
