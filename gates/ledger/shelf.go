package ledger

import (
	"os"
	"path"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/state"
)

// Shelf holds the records of one conversation in one project: gates/PROJECT/CONVERSATION/GATE.json.
type Shelf struct {
	State        string // the state folder
	Project      string
	Conversation string
}

// shared is the folder of the gates whose scope is the project. No conversation's folder starts with a dot.
const shared = ".project"

// Lifetime is how long a folder of records is kept after its last change.
const Lifetime = 30 * 24 * time.Hour

func (s Shelf) root() string { return path.Join(s.State, "gates") }

func (s Shelf) projectFolder() string { return path.Join(s.root(), state.Name(s.Project)) }

func (s Shelf) folder() string { return path.Join(s.projectFolder(), fileName(s.Conversation)) }

// fileName keeps a plain id readable, and hashes any other.
func fileName(id string) string {
	const longest = 64
	if id != "" && len(id) <= longest && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-_") == "" {
		return id
	}
	return state.Name(id)
}

// Of gives a gate's record.
func (s Shelf) Of(gate *policy.Gate) *Record {
	if gate.Scope == policy.ProjectScope {
		return &Record{name: path.Join(s.projectFolder(), shared, fileName(string(gate.ID))+".json")}
	}
	return s.Own(string(gate.ID))
}

// Own gives the conversation's record of that name.
func (s Shelf) Own(name string) *Record {
	return &Record{name: path.Join(s.folder(), fileName(name)+".json")}
}

// Touch marks the conversation as the project's latest. A failure shows when a record is written.
func (s Shelf) Touch(now time.Time) {
	if s.State != "" && os.MkdirAll(s.folder(), state.FolderMode) == nil {
		_ = os.Chtimes(s.folder(), now, now)
	}
}

// Latest names the project's conversation whose records changed last, or gives "".
func (s Shelf) Latest() (conversation string) {
	var newest time.Time
	s.eachFolder(s.projectFolder(), func(name string, changed time.Time) {
		if name != shared && changed.After(newest) {
			conversation, newest = name, changed
		}
	})
	return conversation
}

// Prune removes the old records of every project. What it can't remove now, it tries again next time.
func (s Shelf) Prune(now time.Time) {
	s.eachFolder(s.root(), func(project string, created time.Time) {
		project = path.Join(s.root(), project)
		s.eachFolder(project, func(name string, changed time.Time) {
			if now.Sub(changed) > Lifetime {
				_ = os.RemoveAll(path.Join(project, name))
			}
		})
		if now.Sub(created) > Lifetime {
			_ = os.Remove(project) // It goes only if it is empty.
		}
	})
}

func (s Shelf) eachFolder(parent string, visit func(name string, changed time.Time)) {
	if s.State == "" {
		return
	}
	entries, _ := os.ReadDir(parent) // A missing folder has none.
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.IsDir() {
			visit(entry.Name(), info.ModTime())
		}
	}
}

// Others names the other conversations that were marked after a time.
func (s Shelf) Others(since time.Time) (conversations []string) {
	s.eachFolder(s.projectFolder(), func(name string, changed time.Time) {
		if name != fileName(s.Conversation) && changed.After(since) {
			conversations = append(conversations, name)
		}
	})
	return conversations
}

// Remove drops the conversation's records. Pruning takes what is left.
func (s Shelf) Remove() {
	if s.State != "" {
		_ = os.RemoveAll(s.folder())
	}
}
