// Package store keeps snapshots: copies of files and of git's state, by the digest of their content.
//
//	objects/DIGEST    the content of one file, or a pack of git objects
//	snapshots/ID      what one snapshot holds, as JSON
//	checkpoints/NAME  the ID of one checkout's last checkpoint
//	ledger            the bytes in use
//
// One writer works at a time. It books room in the ledger before it writes, and names a snapshot only after
// its objects are whole. So a kill leaves at most unused objects and a ledger that is too high, which the
// next sweep mends. Readers take no lock.
package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path"
	"slices"
	"time"

	"github.com/shellgate/shellgate/internal/state"
)

// Folder is the store's name in the state folder.
const Folder = "undo"

const (
	objects     = "objects"
	snapshots   = "snapshots"
	checkpoints = "checkpoints"
	incoming    = "incoming" // what the writer has not finished
)

// Limits bound the store.
type Limits struct {
	Keep  time.Duration
	Total int64 // bytes; with none, nothing is saved
	// Unsure says that a fault in the policy may hide wider limits, so that nothing may be evicted by these.
	Unsure bool
}

// MaxFiles is the most files in one snapshot.
const MaxFiles = 20_000

// File is the most bytes of one file.
func (l Limits) File() int64 { return l.Total / 4 }

// Snapshot is the most bytes of one snapshot. Half leaves room for what restoring it replaces.
func (l Limits) Snapshot() int64 { return l.Total / 2 }

// Store is the snapshots of all the user's workspaces.
type Store struct {
	Limits
	folder string
}

// Path is where the store of a state folder lies, or "" if there is no such folder.
func Path(stateFolder string) string {
	if stateFolder == "" {
		return ""
	}
	return path.Join(stateFolder, Folder)
}

// In gives the store of a state folder.
func In(stateFolder string, limits Limits) Store { return Store{limits, Path(stateFolder)} }

// IsOff reports whether the user has turned saving off.
func (s Store) IsOff() bool { return s.Total == 0 }

// Usable says why nothing can be saved, or gives nil.
func (s Store) Usable() error {
	switch {
	case s.IsOff():
		return errors.New("saving is turned off")
	case s.folder == "":
		return state.ErrNoFolder
	}
	return nil
}

func (s Store) path(parts ...string) string { return path.Join(s.folder, path.Join(parts...)) }

// list gives the names in one of the store's folders, in order.
func (s Store) list(folder string) (names []string) {
	if s.folder == "" {
		return nil
	}
	entries, _ := os.ReadDir(s.path(folder)) // A missing folder has none.
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// ErrNotFound says that no snapshot has an id.
var ErrNotFound = errors.New("there is no such snapshot")

// Load reads one snapshot.
func (s Store) Load(id ID) (*Snapshot, error) {
	if s.folder == "" || !id.IsValid() {
		return nil, fmt.Errorf("%q: %w", id, ErrNotFound)
	}
	data, err := os.ReadFile(s.path(snapshots, string(id)))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", id, ErrNotFound)
	}
	if err != nil {
		return nil, err
	}
	return decode(id, data)
}

// All gives the snapshots, newest first. It passes over one that is damaged, or was evicted meanwhile.
func (s Store) All() iter.Seq[*Snapshot] {
	return func(yield func(*Snapshot) bool) {
		for _, name := range slices.Backward(s.list(snapshots)) {
			if snapshot, err := s.Load(ID(name)); err == nil && !yield(snapshot) {
				return
			}
		}
	}
}

// LastCheckpoint is the newest checkpoint of a checkout, or nil.
func (s Store) LastCheckpoint(top string) *Snapshot {
	if s.folder == "" {
		return nil
	}
	id, _ := os.ReadFile(s.path(checkpoints, state.Name(top))) // With none, Load finds none.
	if snapshot, err := s.Load(ID(id)); err == nil && snapshot.Checkout != nil {
		return snapshot
	}
	return nil
}

// ErrDamaged says that a saved copy is not what was saved.
var ErrDamaged = errors.New("the saved copy is damaged")

// CopyTo writes an object out. It fails with [ErrDamaged] afterwards, if the content does not fit the digest.
func (s Store) CopyTo(w io.Writer, object Object) error {
	file, err := os.Open(s.path(objects, path.Base(string(object.Digest))))
	if err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	defer file.Close()
	found, err := Measure(io.TeeReader(file, w))
	if err == nil && found != object {
		return ErrDamaged
	}
	return err
}

// Measure reads content to its end, and gives the object that would hold it.
func Measure(content io.Reader) (Object, error) {
	hash := sha256.New()
	size, err := io.Copy(hash, content)
	return Object{Digest(hex.EncodeToString(hash.Sum(nil))), size}, err
}
