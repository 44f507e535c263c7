// Package git is git's side of saving and restoring: what a checkout has no copy of, which commits only
// a ref holds, and how refs, stashes and the index are kept and put back.
package git

import (
	"iter"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// Checkout answers questions about one working tree. It changes nothing.
type Checkout struct {
	repository.Checkout
	machine model.Machine
}

// Find gives the innermost checkout that holds a path, with no link in its top.
func Find(m model.Machine, name string) (Checkout, bool) {
	c, found := repository.CheckoutOf(m, m.RealPath(name))
	return Checkout{c, m}, found
}

// At gives the checkout whose top is the folder.
func At(m model.Machine, folder string) (Checkout, bool) {
	if m.Kind(folder+"/.git") == model.Missing {
		return Checkout{}, false
	}
	return Find(m, folder)
}

// Path is where a name of git's lies on the disk.
func (c Checkout) Path(name string) string {
	return strings.TrimSuffix(c.Top, "/") + "/" + strings.TrimSuffix(name, "/")
}

// Literal is the pathspec of just that file or folder.
func Literal(name string) string { return ":(literal)" + name }

func (c Checkout) ask(args ...string) (string, error) {
	output, ok := c.machine.Git(c.Top, args...)
	if !ok {
		return "", repository.ErrNoAnswer
	}
	return output, nil
}

// records splits output that has a NUL after each record.
func records(output string) iter.Seq[string] {
	return strings.FieldsFuncSeq(output, func(c rune) bool { return c == 0 })
}

// Commit gives the id of the commit that a word names, or "".
func (c Checkout) Commit(name string) string {
	if name == "-" {
		name = "@{-1}"
	}
	if name == "" || strings.HasPrefix(name, "-") {
		return ""
	}
	id, _ := c.ask("rev-parse", "--verify", "--quiet", name+"^{commit}") // A word that is no commit fails.
	return strings.TrimSpace(id)
}

// Branch is the name of the branch that is checked out, or "".
func (c Checkout) Branch() string { return repository.Branch(c.machine, c.Top) }

// Worktree finds one of the repository's worktrees by the last part of its path.
func (c Checkout) Worktree(name string) (Checkout, bool) {
	marker, _ := c.machine.ReadFile(c.Common + "/worktrees/" + name + "/gitdir")
	top, ok := strings.CutSuffix(strings.TrimSpace(marker), "/.git")
	if !ok {
		return Checkout{}, false
	}
	return At(c.machine, model.Resolve(c.Common+"/worktrees/"+name, model.Literal(top)).Name)
}
