// Package state writes the files of the state folder: private, and whole or not at all.
package state

import (
	"encoding/hex"
	"errors"
	"hash/fnv"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// Version is the format version that every stored record carries.
const Version = 1

// ErrNoFolder says that there is nowhere to keep state.
var ErrNoFolder = errors.New("there is no state folder: set HOME or XDG_STATE_HOME")

// The modes of state: only its owner may read it.
const (
	FolderMode = 0o700
	FileMode   = 0o600
)

// Replace writes a file so that a reader sees all of the old content or all of the new.
func Replace(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), FolderMode); err != nil {
		return err
	}
	spare, err := os.CreateTemp(filepath.Dir(name), filepath.Base(name))
	if err != nil {
		return err
	}
	_, err = spare.Write(data)
	if err = errors.Join(err, spare.Sync(), spare.Close()); err == nil {
		// It waits for readers, as Windows replaces no file that one has open.
		err = robustio.Rename(spare.Name(), name)
	}
	if err != nil {
		_ = os.Remove(spare.Name()) // The first error is the one to report.
	}
	return err
}

// Name makes a file name of any text, such as a path or a conversation's id.
func Name(text string) string {
	hash := fnv.New128a()
	hash.Write([]byte(text))
	return hex.EncodeToString(hash.Sum(nil))
}
