package store

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/state"
)

// ID names a snapshot. It is the time of the snapshot, so ids sort by age.
type ID string

const (
	idBase   = 36
	idLength = 10
)

func idAt(microseconds int64) ID { return ID(strconv.FormatInt(microseconds, idBase)) }

// IsValid reports whether the text has the form of an id.
func (id ID) IsValid() bool {
	return len(id) == idLength && strings.Trim(string(id), "0123456789abcdefghijklmnopqrstuvwxyz") == ""
}

// Time is when the snapshot was taken.
func (id ID) Time() time.Time {
	microseconds, _ := strconv.ParseInt(string(id), idBase, 64) // What is no id is as old as can be.
	return time.UnixMicro(microseconds)
}

// Cause is why a snapshot was taken.
type Cause string

// The causes.
const (
	BeforeCall    Cause = "call"
	AtCheckpoint  Cause = "checkpoint"
	BeforeRestore Cause = "restore"
)

// Snapshot is what was saved at one moment.
type Snapshot struct {
	ID        ID     `json:"-"`
	Version   int    `json:"version"`
	Cause     Cause  `json:"cause"`
	Workspace Name   `json:"workspace"`
	Call      string `json:"call,omitempty"` // with secrets hidden
	// Scratch says that it holds only temporary files which were written over.
	Scratch      bool         `json:"scratch,omitempty"`
	Files        []File       `json:"files,omitempty"` // by path, so a folder comes before its content
	Repositories []Repository `json:"repositories,omitempty"`
	Checkout     *Checkout    `json:"checkout,omitempty"` // of a checkpoint
}

// IsEmpty reports whether there is nothing to restore in it.
func (s *Snapshot) IsEmpty() bool { return len(s.Files) == 0 && len(s.Repositories) == 0 }

// File finds what the snapshot holds for a path.
func (s *Snapshot) File(name string) (File, bool) {
	i, found := slices.BinarySearchFunc(s.Files, name, func(f File, name string) int {
		return strings.Compare(string(f.Path), name)
	})
	if !found {
		return File{}, false
	}
	return s.Files[i], true
}

// Objects lists the content that the snapshot needs.
func (s *Snapshot) Objects() iter.Seq[Object] {
	return func(yield func(Object) bool) {
		for _, file := range s.Files {
			if file.Digest != "" && !yield(file.Object) {
				return
			}
		}
		for _, repository := range s.Repositories {
			if repository.Pack.Digest != "" && !yield(repository.Pack) {
				return
			}
		}
	}
}

// Digest is the SHA-256 of an object's content, in hexadecimal.
type Digest string

// Object is one piece of content.
type Object struct {
	Digest Digest `json:"digest,omitempty"`
	Size   int64  `json:"size,omitempty"`
}

// File is a saved file, folder, link or FIFO.
type File struct {
	Path Name        `json:"path"` // absolute, with no link on the way
	Mode fs.FileMode `json:"mode"`
	Object
	Target Name  `json:"target,omitempty"` // of a link
	Stamp  Stamp `json:"stamp,omitzero"`   // while the file bears it, it holds the same
}

// Same reports whether two files have one kind, mode and content.
func (f File) Same(other File) bool {
	return f.Mode == other.Mode && f.Object == other.Object && f.Target == other.Target
}

// Repository is the saved part of a checkout's refs and index.
type Repository struct {
	Top     Name         `json:"top"`
	Common  Name         `json:"common"` // the repository's data, which outlives a worktree
	Refs    []Ref        `json:"refs,omitempty"`
	Stashes []Stash      `json:"stashes,omitempty"` // oldest first
	Index   []IndexEntry `json:"index,omitempty"`
	Pack    Object       `json:"pack,omitzero"` // the git objects that only these hold
}

// Ref is a branch, a tag or HEAD.
type Ref struct {
	Name  Name `json:"name"`
	Value Name `json:"value"` // an object's id, or the name of another ref
}

// IsSymbolic reports whether the ref names another.
func (r Ref) IsSymbolic() bool { return strings.HasPrefix(string(r.Value), "refs/") }

// Stash is one entry of `git stash list`.
type Stash struct {
	Commit  string `json:"commit"`
	Message string `json:"message"`
}

// IndexEntry is what git's index holds for a path.
type IndexEntry struct {
	Path   Name     `json:"path"`             // below the top
	Stages []string `json:"stages,omitempty"` // each "MODE ID STAGE"; none if the index lacks the path
}

// Checkout is what a checkpoint learned from git, which spares later calls the question.
type Checkout struct {
	Top Name `json:"top"`
	// Lacking lists the files and folders that git had no copy of, saved or not.
	// It is the top alone if git did not say.
	Lacking []Name `json:"lacking,omitempty"`
	Omitted int    `json:"omitted,omitempty"` // changed or untracked files that were not saved
	// Hidden lists the files that `git status` is told to pass over. It holds while the index bears IndexStamp.
	Hidden     []Name `json:"hidden,omitempty"`
	IndexStamp Stamp  `json:"index_stamp,omitzero"`
}

// Name is a path or a ref's name. It may hold any bytes, which a JSON string can't, so it is stored in Go's escapes.
type Name string

// MarshalText escapes the name.
func (n Name) MarshalText() ([]byte, error) {
	quoted := strconv.AppendQuote(nil, string(n))
	return quoted[1 : len(quoted)-1], nil
}

// UnmarshalText takes the escapes out.
func (n *Name) UnmarshalText(text []byte) error {
	name, err := strconv.Unquote(`"` + string(text) + `"`)
	*n = Name(name)
	return err
}

func decode(id ID, data []byte) (*Snapshot, error) {
	snapshot := &Snapshot{ID: id}
	if json.Unmarshal(data, snapshot) != nil || snapshot.Version != state.Version {
		return nil, fmt.Errorf("the snapshot %s: %w", id, state.ErrDamaged)
	}
	return snapshot, nil
}
