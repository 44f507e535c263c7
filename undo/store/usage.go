package store

import (
	"fmt"
	"os"

	"github.com/shellgate/shellgate/internal/model"
)

// Usage is how full the store is.
type Usage struct {
	Bytes     int64 `json:"bytes"`
	Limit     int64 `json:"limit"`
	Snapshots int   `json:"snapshots"`
}

// Usage measures the store.
func (s Store) Usage() Usage {
	usage := Usage{Limit: s.Total, Snapshots: len(s.list(snapshots))}
	for _, folder := range [...]string{objects, snapshots, checkpoints} {
		for _, size := range s.sizes(folder) {
			usage.Bytes += size
		}
	}
	return usage
}

// Summary says in a few words how full the store is.
func (s Store) Summary() string {
	u := s.Usage()
	if err := s.Usable(); err != nil {
		return fmt.Sprintf("%v; %s in %s", err, Bytes(u.Bytes), model.Count(u.Snapshots, "snapshot"))
	}
	return fmt.Sprintf("%s of %s in %s", Bytes(u.Bytes), Bytes(u.Limit), model.Count(u.Snapshots, "snapshot"))
}

// sizes gives the room that each file of one of the store's folders takes.
func (s Store) sizes(folder string) map[string]int64 {
	sizes := map[string]int64{}
	for _, name := range s.list(folder) {
		if info, err := os.Lstat(s.path(folder, name)); err == nil {
			sizes[name] = Room(info.Size())
		}
	}
	return sizes
}

// Room is what a file of some size takes of the disk: whole blocks, and its entry in a folder.
func Room(size int64) int64 {
	const block, entry = 4096, 256
	return (size+block-1)/block*block + entry
}

// Bytes words a size for a person.
func Bytes(size int64) string {
	value, unit := float64(size), 0
	units := [...]string{"B", "KB", "MB", "GB", "TB"}
	for ; value >= 1024 && unit < len(units)-1; unit++ {
		value /= 1024
	}
	return fmt.Sprintf("%.4g %s", float64(int(value*10))/10, units[unit])
}
