package repository

import (
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Checkout is one working tree: a clone, a linked worktree or a submodule.
type Checkout struct {
	Top    string // the folder that holds .git
	Data   string // where its HEAD and index are
	Common string // where its objects, refs and config are; the worktrees of a repository share it
}

// CheckoutOf finds the innermost checkout that holds a path.
func CheckoutOf(m model.Machine, name string) (Checkout, bool) {
	top := Root(m, name)
	if top == "" {
		return Checkout{}, false
	}
	return checkoutAt(m, top), true
}

// Root is the top of the innermost checkout that holds dir, or "".
func Root(m model.Machine, dir string) string {
	if marker := model.FindUpward(m, dir, ".git"); marker != "" {
		return parent(marker)
	}
	return ""
}

// checkoutAt reads the .git of a folder that has one.
func checkoutAt(m model.Machine, top string) Checkout {
	marker := below(top, ".git")
	data := linkIn(m, marker, top)
	if data == "" {
		return Checkout{Top: top, Data: marker, Common: marker}
	}
	c := Checkout{Top: top, Data: data, Common: data}
	if common := linkIn(m, below(data, "commondir"), data); common != "" {
		c.Common = common
	}
	return c
}

// linkIn reads one of git's files that hold a path, which may start at base. It is "" if there is no such file.
func linkIn(m model.Machine, file, base string) string {
	text, _ := m.ReadFile(file)
	target := strings.TrimSpace(strings.TrimPrefix(text, "gitdir:"))
	if target == "" {
		return ""
	}
	return m.RealPath(model.Resolve(m.RealPath(base), model.Literal(target)).Name)
}

// isWorktree reports whether the repository lists the checkout as a linked worktree.
// The checkout's own word is not enough, as any archive can bring a .git file.
func (c Checkout) isWorktree(m model.Machine) bool {
	if parent(c.Data) != below(c.Common, "worktrees") {
		return false
	}
	return linkIn(m, below(c.Data, "gitdir"), c.Data) == m.RealPath(below(c.Top, ".git"))
}

// superproject is the checkout that keeps this one's data as a submodule's.
func (c Checkout) superproject(m model.Machine) (Checkout, bool) {
	if !strings.Contains(c.Data, "/modules/") {
		return Checkout{}, false
	}
	outer, found := CheckoutOf(m, parent(c.Top))
	return outer, found && model.Holds(m.RealPath(below(outer.Data, "modules")), c.Data)
}

// main is the top of the repository's first worktree. A bare repository has none, so its own folder stands in.
func (c Checkout) main(m model.Machine) string {
	switch {
	case !c.isWorktree(m):
		return c.Top
	case path.Base(c.Common) == ".git":
		return parent(c.Common)
	}
	return c.Common
}

func parent(name string) string { return model.CleanPath(name + "/..") }

func below(folder, name string) string {
	if name == "" {
		return folder
	}
	return strings.TrimSuffix(folder, "/") + "/" + name
}

// EmbeddedIn gives the bare repository that git would use in dir, if that lies among the files of a checkout.
// Its config arrives with any clone of that checkout, and can name programs for git to run.
func EmbeddedIn(m model.Machine, dir string) (folder string, found bool) {
	top := Root(m, dir)
	if top == "" {
		return "", false
	}
	// Git climbs from where the folder really is, which a committed symlink can choose.
	if resolved := m.RealPath(dir); resolved != dir {
		dir, top = resolved, Root(m, resolved)
	}
	for folder := range model.Folders(m, top, dir) {
		if path.Base(folder) == ".git" || top == "" {
			break
		}
		has := func(name string) bool { return m.Kind(below(folder, name)) != model.Missing }
		// HEAD may be a symlink to a ref that does not exist.
		hasHead := has("HEAD") || m.RealPath(below(folder, "HEAD")) != below(folder, "HEAD")
		if hasHead && (has("refs") || has("commondir")) {
			return folder, true
		}
	}
	return "", false
}
