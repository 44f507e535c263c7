package state

import (
	"os"

	"golang.org/x/sys/unix"
)

// swapIn puts the spare in the record's place. A plain rename onto a file makes ext4
// write the spare out there and then, which costs a tenth of an event's time.
func swapIn(spare, name string) error {
	if unix.Renameat2(unix.AT_FDCWD, spare, unix.AT_FDCWD, name, unix.RENAME_EXCHANGE) == nil {
		return os.Remove(spare)
	}
	return os.Rename(spare, name) // The first record has nothing to change places with.
}
