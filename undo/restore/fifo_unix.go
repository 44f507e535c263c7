//go:build unix

package restore

import (
	"syscall"

	"github.com/shellgate/shellgate/internal/state"
)

func makeFIFO(name string) error { return syscall.Mkfifo(name, state.FileMode) }
