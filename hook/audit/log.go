package audit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"syscall"

	"github.com/gofrs/flock"

	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/state"
)

// The bounds of the log.
const (
	maxBytes = 10_000_000
	kept     = 5 // rotated files
)

// Log is the path of the file that is being written. Older ones have .1 to .5 added.
type Log string

// In is the log of a state folder.
func In(state string) Log { return Log(filepath.Join(state, "audit.jsonl")) }

// Append adds a record. It waits for no lock: the system keeps appends of one write apart.
func (l Log) Append(r Record) error {
	line, err := encode(r)
	if err != nil {
		return err
	}
	file, size, err := l.open()
	if err == nil && size+int64(len(line)) > maxBytes {
		file.Close() // Windows won't rename an open file.
		l.rotate(size)
		file, _, err = l.open()
	}
	if err != nil {
		return err
	}
	_, err = file.Write(line)
	return errors.Join(err, file.Close())
}

func (l Log) open() (file *os.File, size int64, err error) {
	name := string(l)
	if !filepath.IsAbs(name) {
		return nil, 0, state.ErrNoFolder
	}
	// Without O_NONBLOCK, a pipe in the log's place would hang the hook.
	const flags = os.O_WRONLY | os.O_APPEND | os.O_CREATE | syscall.O_NONBLOCK
	file, err = machine.OpenFile(name, flags, state.FileMode)
	if errors.Is(err, fs.ErrNotExist) && os.MkdirAll(filepath.Dir(name), state.FolderMode) == nil {
		file, err = machine.OpenFile(name, flags, state.FileMode)
	}
	if err != nil {
		return nil, 0, err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = fmt.Errorf("%s is not a regular file", name)
	}
	if err != nil {
		file.Close()
		return nil, 0, err
	}
	return file, info.Size(), nil
}

// rotate moves a log of at least that size aside. A process that still has it open writes to the moved file.
// If another process is at it, or it fails, the log grows by a line and the next one tries again.
func (l Log) rotate(size int64) {
	lock := flock.New(string(l) + ".lock")
	if locked, _ := lock.TryLock(); !locked {
		return
	}
	defer lock.Close()
	if info, err := os.Stat(string(l)); err != nil || info.Size() < size {
		return
	}
	// Moving only up to the first gap makes a rotation that failed halfway safe to repeat.
	gap := 1
	for gap < kept && exists(l.rotated(gap)) {
		gap++
	}
	for n := gap; n > 0; n-- {
		if os.Rename(l.rotated(n-1), l.rotated(n)) != nil {
			return
		}
	}
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// rotated names the file of n rotations ago.
func (l Log) rotated(n int) string {
	if n == 0 {
		return string(l)
	}
	return string(l) + "." + strconv.Itoa(n)
}
