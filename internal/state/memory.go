package state

import (
	"os"
	"path"
	"strings"
	"time"
)

// Memory is all that is kept of one conversation in one project: a folder with one file for each [Part],
// so that an event reads only what it needs. It has one lock, one pruning and one rule for damage.
type Memory struct {
	State        string // the state folder
	Project      string
	Conversation string
}

// Lifetime is how long a memory is kept after its last change.
const Lifetime = 30 * 24 * time.Hour

const (
	memories = "gates"    // as format version 1 names the folder
	shared   = ".project" // FileName gives no name that starts with a dot
	everyone = "\x00"     // stands for the conversation in a shared memory
)

// Shared is the memory that all the project's conversations have in common.
func (m Memory) Shared() Memory {
	m.Conversation = everyone
	return m
}

func (m Memory) projectFolder() string { return path.Join(m.State, memories, Name(m.Project)) }

func (m Memory) folder() string {
	if m.Conversation == everyone {
		return path.Join(m.projectFolder(), shared)
	}
	return path.Join(m.projectFolder(), FileName(m.Conversation))
}

// FileName keeps a plain id readable, and hashes any other.
func FileName(id string) string {
	const longest = 64
	isPlain := strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
	if isPlain && id != "" && len(id) <= longest {
		return id
	}
	return Name(id)
}

// Touch marks the conversation as the project's latest. A failure shows when a part is written.
func (m Memory) Touch(now time.Time) {
	if m.State != "" && os.MkdirAll(m.folder(), FolderMode) == nil {
		_ = os.Chtimes(m.folder(), now, now)
	}
}

func (m Memory) markFile(what string) string { return path.Join(m.folder(), Name(what)+".mark") }

// Mark notes when something was last done. It is a file's time, which is quicker to read than a part.
// If it fails, the thing is done again.
func (m Memory) Mark(what string, now time.Time) {
	if m.Touch(now); m.State != "" && os.WriteFile(m.markFile(what), nil, FileMode) == nil {
		_ = os.Chtimes(m.markFile(what), now, now)
	}
}

// Marked is when something was last done, or the zero time.
func (m Memory) Marked(what string) time.Time {
	info, err := os.Lstat(m.markFile(what))
	if err != nil || m.State == "" {
		return time.Time{}
	}
	return info.ModTime()
}

// Latest names the project's conversation whose memory changed last, or gives "".
func (m Memory) Latest() (conversation string) {
	var newest time.Time
	m.each(m.projectFolder(), func(name string, changed time.Time) {
		if name != shared && changed.After(newest) {
			conversation, newest = name, changed
		}
	})
	return conversation
}

// Others names the project's other conversations whose memories changed after a time.
func (m Memory) Others(since time.Time) (conversations []string) {
	m.each(m.projectFolder(), func(name string, changed time.Time) {
		if name != FileName(m.Conversation) && changed.After(since) {
			conversations = append(conversations, name)
		}
	})
	return conversations
}

// Remove drops the memory. Pruning takes what is left.
func (m Memory) Remove() {
	if m.State != "" {
		_ = os.RemoveAll(m.folder())
	}
}

// The folders in which format version 1 kept some parts. See [Part.Former].
const (
	FormerContext = "context"
	FormerJudge   = "judge/conversations"
)

// Prune removes the old memories of every project. What it can't remove now, it tries again next time.
func (m Memory) Prune(now time.Time) {
	prune := func(parent string) {
		m.each(parent, func(name string, changed time.Time) {
			if now.Sub(changed) > Lifetime {
				_ = os.RemoveAll(path.Join(parent, name))
			}
		})
	}
	m.each(path.Join(m.State, memories), func(project string, changed time.Time) {
		project = path.Join(m.State, memories, project)
		prune(project)
		if now.Sub(changed) > Lifetime {
			_ = os.Remove(project) // It goes only if it is empty.
		}
	})
	prune(path.Join(m.State, FormerContext))
	prune(path.Join(m.State, FormerJudge))
}

func (m Memory) each(parent string, visit func(name string, changed time.Time)) {
	if m.State == "" {
		return
	}
	entries, _ := os.ReadDir(parent) // A missing folder has none.
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			visit(entry.Name(), info.ModTime())
		}
	}
}
