package repository

import (
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Entry is a file whose content git could not bring back.
type Entry struct {
	Name string // below the top of the checkout
	Kind model.Loss
}

// Unsaved lists the changed, untracked and ignored files that fit the pathspecs.
func Unsaved(m model.Machine, root string, pathspecs []string) (entries []Entry, ok bool) {
	args := []string{"status", "--porcelain=v1", "-z", "--no-renames", "--untracked-files=all", "--ignored=matching", "--ignore-submodules=none", "--"}
	output, ok := m.Git(root, append(args, pathspecs...)...)
	for line := range strings.SplitSeq(output, "\x00") {
		if len(line) <= len("XY ") {
			continue
		}
		entry := Entry{Name: line[len("XY "):], Kind: model.Changes}
		switch line[:2] {
		case " D", "D ":
			continue // The file is in git, and nowhere else.
		case "??":
			entry.Kind = model.Untracked
		case "!!":
			entry.Kind = model.Ignored
		}
		entries = append(entries, entry)
	}
	return entries, ok
}

// Tracks reports whether git tracks any file that fits the pathspec.
func Tracks(m model.Machine, root, pathspec string) bool {
	output, _ := m.Git(root, "ls-files", "--", pathspec)
	return output != ""
}

// Dropped counts the commits that HEAD has and target lacks.
func Dropped(m model.Machine, dir, target string) (count int, ok bool) {
	return countCommits(m, dir, "--end-of-options", target+"..HEAD", "--")
}

// Orphaned counts the commits that only the given branches reach.
func Orphaned(m model.Machine, dir string, branches []string) (count int, ok bool) {
	var args, excluded []string
	for _, branch := range branches {
		args, excluded = append(args, "refs/heads/"+branch), append(excluded, "--exclude="+branch)
	}
	args = append(append(args, "--not"), excluded...)
	return countCommits(m, dir, append(args, "--branches", "--remotes", "--tags", "--")...)
}

// Overwritten counts the commits that only a branch reaches and its new start lacks. A branch that is new has none.
func Overwritten(m model.Machine, dir, branch, start string) (count int, ok bool) {
	return countCommits(m, dir, "--ignore-missing", "refs/heads/"+branch, "--not", "--exclude="+branch, "--branches", "--remotes", "--tags", "--end-of-options", start, "--")
}

func countCommits(m model.Machine, dir string, args ...string) (int, bool) {
	output, ok := m.Git(dir, append([]string{"rev-list", "--count"}, args...)...)
	count, err := strconv.Atoi(strings.TrimSpace(output))
	return count, ok && err == nil
}
