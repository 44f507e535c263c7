package model

import (
	"iter"
	"strings"
)

// Machine is the only way in which analysis and policy learn about the world.
// Each fact is fetched when a rule needs it. Paths are spelled as [Path] does.
type Machine interface {
	Getenv(name string) string
	// Environ lists the guard's own variables, as NAME=value.
	Environ() []string
	// Kind follows symlinks.
	Kind(path string) FileKind
	// RealPath resolves the symlinks in as much of the path as exists.
	RealPath(path string) string
	// Glob lists what a shell would expand the pattern to. It gives up, with
	// complete false, when that takes too many folders.
	Glob(pattern string) (matches []string, complete bool)
	// List gives at most so many of a folder's entries, in no order. It leaves no gap.
	List(folder string, most int) []Entry
	// Recall gives what the conversation remembers of a file: [Credential] or [Unread].
	Recall(path string) Marks
	// ReadFile gives the whole text of a regular file, with no BOM and LF line ends, unless it is too large.
	ReadFile(path string) (text string, ok bool)
	// Head is ReadFile for a caller who needs no more than the first bytes. It leaves no gap.
	Head(path string, size int) (text string, ok bool)
	// Git runs a git command that changes nothing. It fails when git is slow.
	Git(dir string, args ...string) (output string, ok bool)
	// Gap says why a question went unanswered, if one did: a budget ran out, or there is no git or no home folder.
	// The machine keeps this itself, so that no caller can take the lack of an answer for a harmless one.
	Gap() error
}

// Entry is a name in a folder. A symlink's kind is [Special].
type Entry struct {
	Name   string
	Kind   FileKind
	IsLink bool
}

// FileKind is what a path names.
type FileKind uint8

// The kinds of file.
const (
	Missing FileKind = iota
	RegularFile
	Folder
	Special
)

// FindUpward gives the path of the nearest file or folder of that name in dir or above it, or "".
func FindUpward(m Machine, dir, name string) string {
	// Climbing a made-up path of thousands of folders would cost the square of its length.
	const deep = 32
	if strings.Count(dir, "/") > deep && !strings.Contains(dir, Hole) {
		whole := dir
		dir = whole[:strings.IndexByte(whole, '/')+1]
		for folder := range Folders(m, "", whole) {
			dir = folder
		}
	}
	for IsAbs(dir) && !strings.Contains(dir, Hole) {
		if candidate := strings.TrimSuffix(dir, "/") + "/" + name; m.Kind(candidate) != Missing {
			return candidate
		}
		parent := CleanPath(dir + "/..")
		if parent == dir {
			break
		}
		dir = parent
	}
	return ""
}

// Folders goes down a path for as long as it names folders. It starts below from, which is "" or a start of the path.
func Folders(m Machine, from, name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for end := max(len(from), strings.IndexByte(name, '/'), 0) + 1; end <= len(name); end++ {
			if end < len(name) && name[end] != '/' {
				continue
			}
			if m.Kind(name[:end]) != Folder || !yield(name[:end]) {
				return
			}
		}
	}
}

// Nowhere is a machine about which nothing is known.
type Nowhere struct{}

// Getenv knows no variable.
func (Nowhere) Getenv(string) string { return "" }

// Environ lists no variable.
func (Nowhere) Environ() []string { return nil }

// List finds no folder.
func (Nowhere) List(string, int) []Entry { return nil }

// Recall remembers nothing.
func (Nowhere) Recall(string) Marks { return 0 }

// Kind finds no file.
func (Nowhere) Kind(string) FileKind { return Missing }

// RealPath knows no symlink.
func (Nowhere) RealPath(path string) string { return path }

// Glob matches nothing.
func (Nowhere) Glob(string) ([]string, bool) { return nil, true }

// ReadFile finds no file.
func (Nowhere) ReadFile(string) (string, bool) { return "", false }

// Head finds no file.
func (Nowhere) Head(string, int) (string, bool) { return "", false }

// Gap is nil: that nothing is there is the whole answer.
func (Nowhere) Gap() error { return nil }

// Git always fails.
func (Nowhere) Git(string, ...string) (string, bool) { return "", false }

// WithoutFiles is a machine on which a command reads the same whatever the project holds.
func WithoutFiles(m Machine) Machine { return withoutFiles{env: m} }

type withoutFiles struct {
	Nowhere
	env Machine
}

func (m withoutFiles) Getenv(name string) string { return m.env.Getenv(name) }
