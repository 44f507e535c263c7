package machine

import (
	"io/fs"
	"os"
)

// OpenFile is [os.OpenFile] for what should be a regular file.
func OpenFile(name string, flags int, mode fs.FileMode) (*os.File, error) {
	return os.OpenFile(name, flags, mode)
}
