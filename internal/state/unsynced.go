package state

import (
	"encoding/json"
	"os"
	"path/filepath"
)

// UpdateUnsynced is [Update] without the wait for the disk. A killed process leaves
// the record whole; a power cut may leave it damaged.
func UpdateUnsynced[T any](name string, change func(*T) bool) error {
	return update(name, change, func(name string, data []byte) error {
		// The lock is held, so one spare name serves all writers, and a kill leaves no litter.
		_ = os.Remove(name + ".new") // After a kill it may be an old record that a reader has open.
		if err := os.WriteFile(name+".new", data, FileMode); err != nil {
			return err
		}
		return swapIn(name+".new", name)
	})
}

// Create writes a record that nobody reads or writes meanwhile, and so needs no lock.
func Create[T any](name string, record T) error {
	if !filepath.IsAbs(name) {
		return ErrNoFolder
	}
	data, err := json.Marshal(envelope[T]{Version, record})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(name), FolderMode); err != nil {
		return err
	}
	return os.WriteFile(name, data, FileMode)
}
