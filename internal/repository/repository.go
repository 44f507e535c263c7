// Package repository knows git's side of a command: which workspace, checkout and branch
// it acts on, where a push goes, and what git has of a file.
//
// It reads git's own files where it can, as to start git costs more than the rest of an event.
package repository

import (
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Branch is the branch that is checked out in dir, or "".
// It reads HEAD itself, as starting git costs a hundred times more.
func Branch(m model.Machine, dir string) string {
	c, found := CheckoutOf(m, dir)
	if !found {
		return ""
	}
	head, _ := m.ReadFile(c.Data + "/HEAD")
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
	c, found := CheckoutOf(m, dir)
	if !found {
		return names
	}
	head, _ := m.ReadFile(c.Common + "/refs/remotes/origin/HEAD")
	if name, ok := strings.CutPrefix(strings.TrimSpace(head), "ref: refs/remotes/origin/"); ok {
		names = append(names, name)
	}
	return names
}
