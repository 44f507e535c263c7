//go:build unix

package machine

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// OpenFile is [os.OpenFile] for what should be a regular file. It does not offer the file to Go's poller,
// which takes no such file, and whose start costs a fiftieth of an event. O_NONBLOCK holds only for the opening.
func OpenFile(name string, flags int, mode fs.FileMode) (*os.File, error) {
	for {
		fd, err := syscall.Open(name, flags|syscall.O_CLOEXEC, uint32(mode.Perm()))
		if errors.Is(err, syscall.EINTR) {
			continue
		}
		if err != nil {
			return nil, &fs.PathError{Op: "open", Path: name, Err: err}
		}
		if flags&syscall.O_NONBLOCK != 0 {
			_ = syscall.SetNonblock(fd, false) // Otherwise the file is offered after all.
		}
		return os.NewFile(uintptr(fd), name), nil
	}
}
