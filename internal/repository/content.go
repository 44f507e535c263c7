package repository

import (
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Committed gives a file's content in the commit that is checked out, if it is there.
func Committed(m model.Machine, name string) (text string, ok bool) {
	folder := path.Dir(name)
	top := Root(m, folder)
	rest, inside := model.Within(top, name)
	if top == "" || !inside {
		return "", false
	}
	return m.Git(top, "cat-file", "blob", "HEAD:"+rest)
}

// Tracked lists a checkout's files, by their paths below its top. It reads the index alone.
func Tracked(m model.Machine, top string) map[string]bool {
	if top == "" {
		return nil
	}
	output, _ := m.Git(top, "ls-files", "-z")
	tracked := make(map[string]bool, strings.Count(output, "\x00"))
	for name := range strings.SplitSeq(output, "\x00") {
		tracked[name] = true
	}
	return tracked
}

// Tracks reports whether git tracks a file.
func Tracks(m model.Machine, name string) bool {
	top := Root(m, path.Dir(name))
	if top == "" {
		return false
	}
	output, _ := m.Git(top, "ls-files", "--", ":(literal)"+name)
	return output != ""
}

// Ignores reports whether git's ignore files fit a path, be it tracked or not. With byFolder, only its folder counts.
func Ignores(m model.Machine, name string, byFolder bool) bool {
	if byFolder {
		name = path.Dir(name)
	}
	top := Root(m, path.Dir(name))
	rest, inside := model.Within(top, name)
	if top == "" || !inside || rest == "" {
		return false
	}
	_, ignored := m.Git(top, "check-ignore", "--quiet", "--no-index", "--", "./"+rest)
	return ignored
}

// Untracked lists the files that `git add` would start to track, by their paths below the checkout's top.
func Untracked(m model.Machine, dir string, ignoredToo bool, pathspecs []string) []string {
	args := []string{"ls-files", "-z", "--others", "--full-name"}
	if !ignoredToo {
		args = append(args, "--exclude-standard")
	}
	output, _ := m.Git(dir, append(append(args, "--"), pathspecs...)...)
	return strings.FieldsFunc(output, func(c rune) bool { return c == 0 })
}
