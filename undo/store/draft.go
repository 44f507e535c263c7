package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"time"

	"github.com/shellgate/shellgate/internal/state"
)

// Draft is a snapshot that is being taken. It holds the store's lock until it is closed.
type Draft struct {
	Snapshot
	// Evicted lists the young snapshots that had to go, although each held the only copy of something deleted.
	Evicted []*Snapshot

	store  Store
	ledger *ledger
	unlock func()
	now    time.Time
	size   int64 // of what it holds
	spared ID    // a snapshot that no sweep may take
	// pending is the room of an incoming file that is still being written.
	pending int64
	buffer  []byte // for reading files
}

// Begin starts a snapshot.
func (s Store) Begin(header Snapshot, now time.Time) (*Draft, error) {
	if err := s.Usable(); err != nil {
		return nil, err
	}
	return s.lock(header, now)
}

func (s Store) lock(header Snapshot, now time.Time) (*Draft, error) {
	name := s.path("ledger")
	unlock, err := state.Lock(name)
	if err != nil {
		return nil, err
	}
	l, err := openLedger(name)
	if err != nil {
		unlock()
		return nil, err
	}
	header.Version = state.Version
	return &Draft{Snapshot: header, store: s, ledger: l, unlock: unlock, now: now}, nil
}

// Close lets other writers in. A draft that was not committed leaves no snapshot.
func (d *Draft) Close() {
	d.ledger.file.Close()
	d.unlock()
}

// Spare keeps a snapshot from being evicted while the draft is open. It fails if that has gone already.
func (d *Draft) Spare(id ID) error {
	d.spared = id
	_, err := os.Lstat(d.store.path(snapshots, string(id)))
	if err != nil {
		return fmt.Errorf("%s: %w", id, ErrNotFound)
	}
	return nil
}

// Repeats reports whether the store's newest snapshot is a fresh one that holds the same as the draft.
func (d *Draft) Repeats(last *Snapshot) bool {
	if last == nil || last.ID != idAt(d.ledger.newest) || d.now.Sub(last.ID.Time()) > min(time.Hour, d.store.Keep/2) {
		return false
	}
	d.sort()
	same := slices.Equal(d.Files, last.Files) && slices.EqualFunc(d.Repositories, last.Repositories, Repository.equal)
	return same && d.Checkout.equal(last.Checkout)
}

func (r Repository) equal(other Repository) bool {
	return r.Top == other.Top && r.Pack == other.Pack && slices.EqualFunc(r.Index, other.Index, IndexEntry.Equal)
}

// Equal reports whether two entries say the same of one path.
func (e IndexEntry) Equal(other IndexEntry) bool {
	return e.Path == other.Path && slices.Equal(e.Stages, other.Stages)
}

func (c *Checkout) equal(other *Checkout) bool {
	return c.IndexStamp == other.IndexStamp && c.Omitted == other.Omitted && slices.Equal(c.Lacking, other.Lacking)
}

func (d *Draft) sort() {
	slices.SortStableFunc(d.Files, func(a, b File) int { return cmp.Compare(a.Path, b.Path) })
	d.Files = slices.CompactFunc(d.Files, func(a, b File) bool { return a.Path == b.Path })
}

// Commit gives the snapshot its id. From then on it can be restored.
func (d *Draft) Commit() error {
	d.sort()
	data, err := json.Marshal(&d.Snapshot)
	if err != nil {
		return err
	}
	id := d.ledger.nextID(d.now)
	if err := d.put(data, snapshots, string(id)); err != nil {
		return err
	}
	d.ID, d.spared = id, cmp.Or(d.spared, id)
	if d.Checkout != nil {
		// Without this the next checkpoint only reads more.
		_ = d.put([]byte(id), checkpoints, state.Name(string(d.Checkout.Top)))
	}
	return nil
}

// reserve books room, and evicts old snapshots if there is too little.
func (d *Draft) reserve(size int64) error {
	need := Room(size)
	const sweepEvery = 24 * time.Hour
	overdue := d.now.Sub(time.Unix(d.ledger.swept, 0)) > min(sweepEvery, d.store.Keep)
	if overdue || d.ledger.used+need > d.store.Total {
		if err := d.sweep(need); err != nil {
			return err
		}
	}
	if d.ledger.used+need > d.store.Total {
		return errFull
	}
	d.ledger.used += need
	return d.ledger.write()
}

// release gives back room that was booked and not used.
func (d *Draft) release(size int64) {
	d.ledger.used -= Room(size)
	_ = d.ledger.write() // A ledger that is too high is safe.
}

// errFull says that the store has no room, even with the other snapshots gone.
var errFull = errors.New("the store is full")

// put writes one of the store's files whole, or not at all.
func (d *Draft) put(data []byte, folder, name string) error {
	if err := d.reserve(int64(len(data))); err != nil {
		return err
	}
	file, err := create(d.store.path(incoming))
	if err == nil {
		_, err = file.Write(data)
		err = cmp.Or(err, file.Close())
	}
	if err == nil {
		err = d.accept(folder, name)
	}
	if err != nil {
		d.discard(int64(len(data)))
	}
	return err
}

func create(name string) (*os.File, error) {
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, state.FileMode)
}

// accept gives the incoming file its name.
func (d *Draft) accept(folder, name string) error {
	name = d.store.path(folder, name)
	err := os.Rename(d.store.path(incoming), name)
	if errors.Is(err, fs.ErrNotExist) && os.Mkdir(path.Dir(name), state.FolderMode) == nil {
		return os.Rename(d.store.path(incoming), name)
	}
	return err
}

// discard drops the incoming file, with the room that was booked for it.
func (d *Draft) discard(booked int64) {
	if err := os.Remove(d.store.path(incoming)); err == nil || errors.Is(err, fs.ErrNotExist) {
		d.release(booked)
	}
}
