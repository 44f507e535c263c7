// Package state writes the files of the state folder: private, and whole or not at all.
package state

import (
	"bytes"
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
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
	return atomic.WriteFile(name, bytes.NewReader(data))
}

// Name makes a file name of any text, such as a path or a conversation's id.
func Name(text string) string {
	hash := fnv.New128a()
	hash.Write([]byte(text))
	return fmt.Sprintf("%x", hash.Sum(nil))
}
