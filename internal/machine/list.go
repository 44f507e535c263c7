package machine

import (
	"io/fs"
	"os"

	"github.com/shellgate/shellgate/internal/model"
)

// Environ lists the guard's own variables.
func (l *Local) Environ() []string { return l.env }

// Recall remembers nothing, as a machine knows no conversation. The hook adds one's memory.
func (l *Local) Recall(string) model.Marks { return 0 }

// List gives at most so many of a folder's entries. What we may not list, the agent's command may not either.
func (l *Local) List(folder string, most int) []model.Entry {
	if l.Kind(folder) != model.Folder {
		return nil
	}
	file, err := os.Open(folder)
	if err != nil {
		return nil
	}
	defer file.Close()
	found, _ := file.ReadDir(most) // It gives what it could read.
	entries := make([]model.Entry, len(found))
	for i, entry := range found {
		entries[i] = model.Entry{Name: entry.Name(), Kind: model.Special, IsLink: entry.Type()&fs.ModeSymlink != 0}
		switch {
		case entry.IsDir():
			entries[i].Kind = model.Folder
		case entry.Type().IsRegular():
			entries[i].Kind = model.RegularFile
		}
	}
	return entries
}
