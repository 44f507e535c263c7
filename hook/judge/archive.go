package judge

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"time"

	"github.com/shellgate/shellgate/internal/state"
)

// Archive is the folder of the evidence behind recent judgements. It is apart from the log, which holds no content.
type Archive string

// ArchiveIn is the archive of a state folder.
func ArchiveIn(state string) Archive { return Archive(path.Join(state, "judge", "evidence")) }

// What is kept of evidence.
const (
	keptFiles = 200
	keptFor   = 7 * 24 * time.Hour
)

func (a Archive) file(hash string) string { return path.Join(string(a), path.Base(hash)+".json") }

func (a Archive) save(e Evidence) {
	_ = state.Create(a.file(e.Hash()), e) // A judgement stands without it.
	prune(string(a))
}

// ErrExpired says that the evidence was not kept, or is kept no longer.
var ErrExpired = errors.New("it is no longer kept")

// Load gives the evidence with a hash.
func (a Archive) Load(hash string) (Evidence, error) {
	e, err := state.Load[Evidence](a.file(hash))
	if err == nil && e.Kind == "" {
		err = ErrExpired
	}
	return e, err
}

// prune removes a folder's old records, and its oldest if they are too many.
func prune(folder string) {
	entries, _ := os.ReadDir(folder) // With no folder, there is nothing to prune.
	var records []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && path.Ext(entry.Name()) == ".json" {
			records = append(records, info)
		}
	}
	slices.SortFunc(records, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for i, info := range records {
		if name := path.Join(folder, info.Name()); i >= keptFiles || time.Since(info.ModTime()) > keptFor {
			_ = os.Remove(name)
		}
	}
}
