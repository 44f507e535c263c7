// Package repository knows git's side of a command: which checkout and branch
// it acts on, where a push goes, and what a discard would lose.
package repository

import (
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Root is the top of the git checkout that holds dir, or "".
func Root(m model.Machine, dir string) string {
	if marker := model.FindUpward(m, dir, ".git"); marker != "" {
		return model.CleanPath(marker + "/..")
	}
	return ""
}

// dataFolder is where the checkout that holds dir keeps its HEAD. A linked worktree's is elsewhere.
func dataFolder(m model.Machine, dir string) string {
	marker := model.FindUpward(m, dir, ".git")
	if text, ok := m.ReadFile(marker); ok {
		return model.Resolve(marker+"/..", model.Literal(strings.TrimSpace(strings.TrimPrefix(text, "gitdir:")))).Name
	}
	return marker
}

// Branch is the branch that is checked out in dir, or "". It reads HEAD itself, as starting git costs a hundred times more.
func Branch(m model.Machine, dir string) string {
	folder := dataFolder(m, dir)
	if folder == "" {
		return ""
	}
	head, _ := m.ReadFile(folder + "/HEAD")
	branch, ok := strings.CutPrefix(strings.TrimSpace(head), "ref: refs/heads/")
	switch {
	case !ok:
		return ""
	case branch == ".invalid": // The refs are in a reftable.
		branch, _ = m.Git(dir, "symbolic-ref", "--short", "HEAD")
	}
	return strings.TrimSpace(branch)
}

// DefaultBranches are the names that the repository's main line may have.
func DefaultBranches(m model.Machine, dir string) []string {
	names := []string{"main", "master"}
	folder := dataFolder(m, dir)
	if common, ok := m.ReadFile(folder + "/commondir"); ok {
		folder = model.Resolve(folder, model.Literal(strings.TrimSpace(common))).Name
	}
	head, _ := m.ReadFile(folder + "/refs/remotes/origin/HEAD")
	if name, ok := strings.CutPrefix(strings.TrimSpace(head), "ref: refs/remotes/origin/"); ok {
		names = append(names, name)
	}
	return names
}
