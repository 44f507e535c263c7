package store

import (
	"io/fs"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/shellgate/shellgate/internal/state"
)

// Changed is when a file's content, name or mode last changed. Unlike its modification time, no program can set it.
func Changed(info fs.FileInfo) time.Time {
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		return time.Unix(stat.Ctimespec.Unix())
	}
	return info.ModTime()
}

// Born is when a file was made, which a move leaves as it is.
func Born(_ string, info fs.FileInfo) time.Time {
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		return time.Unix(stat.Birthtimespec.Unix())
	}
	return info.ModTime()
}

// clone makes a copy that shares the source's blocks, where the file system can.
func clone(source *os.File, name string) error {
	_ = os.Remove(name) // A clone can't replace what a killed writer left.
	if err := unix.Fclonefileat(int(source.Fd()), unix.AT_FDCWD, name, 0); err != nil {
		return err
	}
	_ = unix.Chflags(name, 0) // The clone of a locked file could not be renamed or evicted.
	return os.Chmod(name, state.FileMode)
}
