package model

import (
	"path"
	"strings"
)

// Stand-ins for the folders of another machine, which we can't look at.
const (
	RemoteHome = "/home/remote-user"
	RemoteDir  = "/remote/folder"
)

// Path is a word resolved against a working directory. It has forward slashes, and is one that the host can open:
// a drive is "C:/" on Windows, and "/mnt/c/" in WSL.
type Path struct {
	Name  string // absolute, unless it starts with a hole; a glob when Glob is set
	Route string // as written, when ".." or a last slash makes symlinks matter

	Glob, Listed, Partial bool // as in [Word]
	Remote                bool
}

// Resolve makes a path of a word that is used in dir.
func Resolve(dir string, w Word) Path {
	p := Path{Glob: w.Pattern != "", Listed: w.Listed, Partial: w.Partial}
	name := w.Text
	if p.Glob {
		name, dir = w.Pattern, EscapeGlob(dir)
	}
	if w.Plain {
		name = strings.ReplaceAll(name, Hole, "0")
	}
	name = spellDrive(name, dir, p.Glob)
	if !IsAbs(name) && !strings.HasPrefix(name, Hole) {
		name = dir + "/" + name
	}
	p.Name = clean(name)
	namesFolder := strings.HasSuffix(name, "/") || strings.HasSuffix(name, "/.")
	if namesFolder || strings.Contains(name, "/..") {
		p.Route = name
	}
	return p
}

// CutHost splits a name such as host:path, which scp and its kin take for a file on another machine.
func CutHost(name string) (host, rest string, isRemote bool) {
	host, rest, hasColon := strings.Cut(name, ":")
	return host, rest, hasColon && !strings.Contains(host, "/") && !HasDrive(name)
}

// CleanPath spells a path from a client or the environment as [Path] does.
func CleanPath(name string) string {
	if name == "" {
		return ""
	}
	return clean(spellDrive(name, "", false))
}

// IsAbs reports whether a path in our spelling is absolute.
func IsAbs(name string) bool { return strings.HasPrefix(name, "/") || HasDrive(name) }

// clean is path.Clean that keeps drives, and never lets ".." swallow a hole.
func clean(name string) string {
	if before, _, ok := strings.Cut(name, Hole); ok {
		slash := strings.LastIndexByte(before, '/')
		if slash < 0 {
			return name
		}
		return strings.TrimSuffix(clean(name[:slash+1]), "/") + name[slash:]
	}
	if HasDrive(name) {
		return name[:2] + path.Clean("/"+name[2:])
	}
	return path.Clean(name)
}

// Unresolved reports whether a part of the path is known only at run time.
func (p Path) Unresolved() bool { return strings.Contains(p.Name, Hole) }

// IsOneFile reports whether the path names one known place on this machine.
func (p Path) IsOneFile() bool { return !p.Remote && !p.Glob && !p.Unresolved() }

// Split gives the folder that the path certainly lies in, and the glob or
// unresolved text below it. A literal path has nothing below.
func (p Path) Split() (folder, below string) {
	end := p.firstUnknown()
	folder = p.Name
	if end >= 0 {
		slash := strings.LastIndexByte(p.Name[:end], '/')
		folder, below = p.Name[:slash+1], p.Name[slash+1:]
	}
	if p.Glob {
		folder = unescapeGlob(folder)
	}
	return CleanPath(folder), below
}

// firstUnknown is the index of the first hole or wildcard, or -1.
func (p Path) firstUnknown() int {
	known, _, _ := strings.Cut(p.Name, Hole)
	for i := 0; p.Glob && i < len(known); i++ {
		switch known[i] {
		case '\\':
			i++
		case '*', '?', '[', '{':
			return i
		}
	}
	return strings.Index(p.Name, Hole)
}

func unescapeGlob(pattern string) string {
	var text strings.Builder
	for i := 0; i < len(pattern); i++ {
		if pattern[i] == '\\' && i+1 < len(pattern) {
			i++
		}
		text.WriteByte(pattern[i])
	}
	return text.String()
}

// Within reports whether name is folder or lies below it, and gives the rest.
// Case is ignored on a Windows drive.
func Within(folder, name string) (rest string, ok bool) {
	folder = strings.TrimSuffix(folder, "/")
	if len(name) < len(folder) || folder == "" && !strings.HasPrefix(name, "/") {
		return "", false
	}
	head, rest := name[:len(folder)], name[len(folder):]
	same := head == folder || IgnoresCase(folder) && strings.EqualFold(head, folder)
	if !same || rest != "" && rest[0] != '/' {
		return "", false
	}
	return strings.TrimPrefix(rest, "/"), true
}

// Holds is [Within] for a caller who does not need the rest.
func Holds(folder, name string) bool {
	_, inside := Within(folder, name)
	return inside
}
