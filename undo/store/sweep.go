package store

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/shellgate/shellgate/internal/state"
)

// firstDay is how long the only copy of something deleted goes last, and not without a word.
const firstDay = 24 * time.Hour

// census is the whole store, counted.
type census struct {
	store Store
	ids   []ID // oldest first
	needs map[ID][]Digest
	users map[Digest]int
	// The room of each snapshot's and each object's file.
	snapshots, objects map[string]int64
	used               int64
}

// count reads every snapshot, and removes what a kill or damage has left of no use.
func (d *Draft) count() (*census, error) {
	s := d.store
	c := &census{
		store: s, needs: map[ID][]Digest{}, users: map[Digest]int{},
		snapshots: s.sizes(snapshots), objects: s.sizes(objects), used: d.pending,
	}
	if d.pending == 0 {
		_ = os.Remove(s.path(incoming)) // There is one only after a kill.
	}
	for object := range d.Objects() {
		c.users[object.Digest]++
	}
	for _, name := range s.list(snapshots) {
		snapshot, err := s.Load(ID(name))
		switch {
		case errors.Is(err, state.ErrDamaged) || errors.Is(err, ErrNotFound):
			c.used += c.snapshots[name] - c.remove(snapshots, name, c.snapshots)
		case err != nil:
			return nil, err // Its objects must not be taken for unused.
		default:
			c.add(snapshot)
		}
	}
	for name, size := range c.objects {
		c.used += size
		if c.users[Digest(name)] == 0 {
			c.used -= c.remove(objects, name, c.objects)
		}
	}
	pointers := s.sizes(checkpoints)
	for name, size := range pointers {
		c.used += size
		if id, _ := os.ReadFile(s.path(checkpoints, name)); c.snapshots[string(id)] == 0 {
			c.used -= c.remove(checkpoints, name, pointers)
		}
	}
	return c, nil
}

func (c *census) add(snapshot *Snapshot) {
	c.ids = append(c.ids, snapshot.ID)
	c.used += c.snapshots[string(snapshot.ID)]
	for object := range snapshot.Objects() {
		c.needs[snapshot.ID] = append(c.needs[snapshot.ID], object.Digest)
		c.users[object.Digest]++
	}
}

// remove gives the room that it has freed.
func (c *census) remove(folder, name string, sizes map[string]int64) int64 {
	if os.Remove(c.store.path(folder, name)) != nil {
		return 0
	}
	return sizes[name]
}

// evict takes the snapshot before its objects, so that it never names one that is gone.
func (c *census) evict(id ID) bool {
	freed := c.remove(snapshots, string(id), c.snapshots)
	if freed == 0 {
		return false
	}
	for _, digest := range c.needs[id] {
		if c.users[digest]--; c.users[digest] == 0 {
			freed += c.remove(objects, string(digest), c.objects)
		}
	}
	c.used -= freed
	return true
}

// holdsOnlyCopy reports whether a snapshot alone has a file that is gone from the disk, or dropped commits.
func (c *census) holdsOnlyCopy(snapshot *Snapshot) bool {
	own := map[Digest]int{}
	for _, digest := range c.needs[snapshot.ID] {
		own[digest]++
	}
	isSole := func(object Object) bool { return object.Size > 0 && c.users[object.Digest] == own[object.Digest] }
	isDeleted := func(file File) bool {
		if !isSole(file.Object) {
			return false
		}
		_, err := os.Lstat(string(file.Path))
		return err != nil
	}
	isDropped := func(r Repository) bool { return len(r.Refs)+len(r.Stashes) > 0 && isSole(r.Pack) }
	return slices.ContainsFunc(snapshot.Files, isDeleted) || slices.ContainsFunc(snapshot.Repositories, isDropped)
}

// sweep evicts what has expired, and then the oldest, until there is room for what is needed.
func (d *Draft) sweep(need int64) error {
	c, err := d.count()
	if err != nil {
		return err
	}
	// A store that is full gets some air, or every save would sweep.
	full := c.used+need > d.store.Total
	goal := d.store.Total - d.store.Total/10
	var precious []*Snapshot
	for _, id := range c.ids {
		age := d.now.Sub(id.Time())
		expired, crowded := age > d.store.Keep, full && c.used+need > goal
		isDue := expired || crowded
		if !isDue || id == d.spared || d.store.Unsure {
			continue
		}
		if !expired && age < firstDay {
			if snapshot, err := d.store.Load(id); err == nil && c.holdsOnlyCopy(snapshot) {
				precious = append(precious, snapshot)
				continue
			}
		}
		c.evict(id)
	}
	for _, snapshot := range precious {
		if c.used+need > d.store.Total && c.evict(snapshot.ID) {
			d.Evicted = append(d.Evicted, snapshot)
		}
	}
	d.ledger.used, d.ledger.swept = c.used, d.now.Unix()
	return d.ledger.write()
}

// Forget removes the chosen snapshots, with the content that only they hold, and gives their number.
func (s Store) Forget(chosen func(*Snapshot) bool) (count int, err error) {
	if _, err := os.Lstat(s.folder); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	d, err := s.lock(Snapshot{}, time.Now())
	if err != nil {
		return 0, err
	}
	defer d.Close()
	for snapshot := range s.All() {
		if !chosen(snapshot) {
			continue
		}
		if err := os.Remove(s.path(snapshots, string(snapshot.ID))); err != nil {
			return count, err
		}
		count++
	}
	c, err := d.count()
	if err != nil {
		return count, err
	}
	d.ledger.used = c.used
	return count, d.ledger.write()
}
