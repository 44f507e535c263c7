package store

import (
	"io/fs"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Changed is when a file's content, name or mode last changed. Unlike its modification time, no program can set it.
func Changed(info fs.FileInfo) time.Time {
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		return time.Unix(stat.Ctim.Unix())
	}
	return info.ModTime()
}

// Born is when a file was made, which a move leaves as it is. Where that is not kept, it is the modification time.
func Born(name string, info fs.FileInfo) time.Time {
	var stat unix.Statx_t
	err := unix.Statx(unix.AT_FDCWD, name, unix.AT_SYMLINK_NOFOLLOW, unix.STATX_BTIME, &stat)
	if err != nil || stat.Mask&unix.STATX_BTIME == 0 {
		return info.ModTime()
	}
	return time.Unix(stat.Btime.Sec, int64(stat.Btime.Nsec))
}

// clone makes a copy that shares the source's blocks, where the file system can.
func clone(source *os.File, name string) error {
	file, err := create(name)
	if err != nil {
		return err
	}
	defer file.Close()
	return unix.IoctlFileClone(int(file.Fd()), int(source.Fd()))
}
