package machine

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/shellgate/shellgate/internal/model"
)

// maxLinks is where systems give up on a chain of symlinks.
const maxLinks = 40

// link is where one entry of a folder leads.
type link struct {
	target string
	exists bool
}

// RealPath resolves the symlinks in as much of the path as exists, and a last one that points nowhere yet.
func (l *Local) RealPath(name string) string {
	if !onDisk(name) {
		return name
	}
	return l.follow(name, maxLinks)
}

// follow goes down a path. Below a name that does not exist it asks the disk nothing, so a long path costs little.
func (l *Local) follow(name string, links int) string {
	if links == 0 || !onDisk(name) {
		return model.CleanPath(name)
	}
	drive, rest, _ := strings.Cut(name, "/")
	resolved := drive + "/"
	var missing []string
	for segment := range strings.SplitSeq(rest, "/") {
		switch {
		case segment == "" || segment == ".":
		case segment == ".." && len(missing) > 0:
			missing = missing[:len(missing)-1]
		case segment == "..":
			resolved = model.CleanPath(resolved + "/..")
		case len(missing) > 0:
			missing = append(missing, segment)
		default:
			if next := l.step(resolved, segment, links); next.exists {
				resolved = next.target
			} else {
				missing = append(missing, segment)
			}
		}
	}
	return model.CleanPath(resolved + "/" + strings.Join(missing, "/"))
}

// step looks at one entry of a folder whose own path holds no symlink.
func (l *Local) step(folder, base string, links int) link {
	name := strings.TrimSuffix(folder, "/") + "/" + base
	if known, ok := l.links[name]; ok {
		return known
	}
	// What /dev and /proc point to depends on the process that looks.
	if (folder == "/dev" || folder == "/proc") && name != "/dev/shm" {
		return link{}
	}
	target, err := os.Readlink(name)
	found := link{target: name, exists: !isAbsent(err)}
	if err == nil {
		l.links[name] = found // A loop of links ends here.
		if !filepath.IsAbs(target) {
			target = strings.TrimSuffix(folder, "/") + "/" + target
		}
		found.target = l.follow(filepath.ToSlash(target), links-1)
	}
	l.links[name] = found
	return found
}

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) ||
		errors.Is(err, syscall.ENOTDIR) || errors.Is(err, syscall.ENAMETOOLONG)
}
