package undo

import (
	"cmp"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
)

// lstat gives nil for what is missing, or is no file to look at.
func lstat(name string) fs.FileInfo {
	if !isOnDisk(name) {
		return nil
	}
	info, err := os.Lstat(name)
	if err != nil {
		return nil
	}
	return info
}

// maxPath is longer than any path that a system accepts.
const maxPath = 4096

// isOnDisk rules out the kernel's files, and a network share, at which even a look would open a connection.
func isOnDisk(name string) bool {
	for _, prefix := range [...]string{"//", "/proc/", "/sys/"} {
		if strings.HasPrefix(name, prefix) {
			return false
		}
	}
	return len(name) <= maxPath && filepath.IsAbs(name) && !strings.Contains(name, model.Hole)
}

// shown is a path as a message names it.
func (s *Survey) shown(name string) string {
	project := s.Machine.RealPath(s.Zones.Project)
	if rest, inside := model.Within(project, name); inside && rest != "" {
		return rest
	}
	return name
}

// isInSight reports whether a folder above a path exists. If none does, the path may be on a drive,
// a share or in a registry that we can't look at, so that it only seems to be missing.
func isInSight(name string) bool {
	for above := range upward(name) {
		if lstat(above) != nil {
			return true
		}
	}
	return false
}

// upward gives a path, and each folder above it.
func upward(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for len(name) <= maxPath && yield(name) {
			slash := strings.LastIndexByte(name, '/')
			if slash <= 0 {
				return
			}
			name = name[:slash]
		}
	}
}

// locate gives the file that a literal path names: a link itself, unless a slash follows it.
func (s *Survey) locate(p model.Path) string {
	name, _ := p.Split()
	if !p.Glob {
		name = cmp.Or(p.Route, name)
	}
	folder, base := path.Split(name)
	if base == "" || base == "." || base == ".." {
		return s.Machine.RealPath(name)
	}
	return strings.TrimSuffix(s.Machine.RealPath(folder), "/") + "/" + base
}

func isLiteral(p model.Path) bool {
	_, below := p.Split()
	return below == "" && !p.Unresolved()
}

// place is the file that an effect acts on, or the folder that holds all that it may.
func (s *Survey) place(p model.Path) string {
	if isLiteral(p) {
		return s.locate(p)
	}
	folder, _ := p.Split()
	return s.Machine.RealPath(folder)
}

// isIn reports whether a path is in any of the zones.
func (s *Survey) isIn(name string, zones zone.Set) bool {
	return s.Zones.Of(model.Delete, name).Has(zones)
}
