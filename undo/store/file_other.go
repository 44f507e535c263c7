//go:build !linux && !darwin

package store

import (
	"errors"
	"io/fs"
	"os"
	"time"
)

// Changed is when a file's content last changed.
func Changed(info fs.FileInfo) time.Time { return info.ModTime() }

// Born is a time that a move leaves as it is.
func Born(_ string, info fs.FileInfo) time.Time { return info.ModTime() }

func clone(*os.File, string) error { return errors.ErrUnsupported }
