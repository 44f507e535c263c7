package state

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
)

// lockWait stays below the shortest time that a client gives a hook by default.
const lockWait = 25 * time.Second

// gaveUp is when a wait last ran out. An event takes several locks, and a second such wait would outlast the client.
var gaveUp atomic.Pointer[time.Time]

// Lock keeps other processes from changing the named file until unlock is called.
func Lock(name string) (unlock func(), err error) {
	if !filepath.IsAbs(name) {
		return nil, ErrNoFolder
	}
	if err := os.MkdirAll(filepath.Dir(name), FolderMode); err != nil {
		return nil, err
	}
	lock := flock.New(name + ".lock")
	locked, err := lock.TryLock()
	if err == nil && !locked {
		err = await(lock, lockWait)
	}
	if err != nil {
		return nil, fmt.Errorf("locking %s: %w", name, err)
	}
	return func() { _ = lock.Unlock() }, nil
}

// await sleeps in the system's queue. Waiters that poll would take the processor from the holder.
func await(lock *flock.Flock, wait time.Duration) error {
	if last := gaveUp.Load(); last != nil && time.Since(*last) < lockWait {
		return errors.New("another process holds it")
	}
	done, abandoned := make(chan error), make(chan struct{})
	go func() {
		select {
		case done <- lock.Lock():
		case <-abandoned:
			_ = lock.Unlock()
		}
	}()
	select {
	case err := <-done:
		return err
	case <-time.After(wait):
		close(abandoned)
		gaveUp.Store(new(time.Now()))
		return fmt.Errorf("another process has held it for %v", wait)
	}
}
