package state

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/shellgate/shellgate/internal/machine"
)

// envelope is how every record is stored.
type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// ErrDamaged says that a record exists and can't be read.
var ErrDamaged = errors.New("the file is damaged")

// Load reads a record. A missing one is the zero value. It needs no lock, as records are replaced whole.
func Load[T any](name string) (T, error) {
	var stored envelope[T]
	var none T
	if !filepath.IsAbs(name) {
		return none, nil // With no state folder, a relative name would be read from the project.
	}
	data, err := readWhole(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return none, nil
	case err != nil:
		return none, err
	case json.Unmarshal(data, &stored) != nil || stored.Version != Version:
		return none, fmt.Errorf("%s: %w", name, ErrDamaged)
	}
	return stored.Data, nil
}

// readWhole waits for a writer on Windows, where a file can't be opened while it is being replaced.
func readWhole(name string) ([]byte, error) {
	data, err := machine.Head(name, math.MaxInt64)
	if !errors.Is(err, fs.ErrNotExist) && robustio.IsEphemeralError(err) {
		return robustio.ReadFile(name)
	}
	return data, err
}

// Update changes a record under its lock, and stores it if change returns true. A damaged record starts afresh.
func Update[T any](name string, change func(*T) bool) error {
	unlock, err := Lock(name)
	if err != nil {
		return err
	}
	defer unlock()
	record, err := Load[T](name)
	if err != nil && !errors.Is(err, ErrDamaged) {
		return err
	}
	if !change(&record) {
		return nil
	}
	data, err := json.Marshal(envelope[T]{Version, record})
	if err != nil {
		return err
	}
	return Replace(name, data)
}

// Create writes a record that nobody reads or writes meanwhile, and so needs no lock.
func Create[T any](name string, record T) error {
	data, err := json.Marshal(envelope[T]{Version, record})
	if err != nil {
		return err
	}
	return create(name, data)
}

func create(name string, data []byte) error {
	if !filepath.IsAbs(name) {
		return ErrNoFolder
	}
	err := writeWhole(name, data)
	if errors.Is(err, fs.ErrNotExist) && os.MkdirAll(filepath.Dir(name), FolderMode) == nil {
		return writeWhole(name, data)
	}
	return err
}

// writeWhole cuts the file afterwards, as ext4 writes one out there and then if it was emptied first.
func writeWhole(name string, data []byte) error {
	file, err := machine.OpenFile(name, os.O_WRONLY|os.O_CREATE, FileMode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if size, _ := file.Seek(0, io.SeekEnd); err == nil && size != int64(len(data)) {
		err = file.Truncate(int64(len(data)))
	}
	return errors.Join(err, file.Close())
}
