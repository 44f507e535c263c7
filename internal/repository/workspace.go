package repository

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Workspace is where an agent is meant to work: a repository with all its worktrees and submodules,
// and the folders that the client was given. It is read from git's files, as far as a question needs.
type Workspace struct {
	// Root is the top of the checkout that the conversation started in, or of a submodule's superproject.
	// Outside any repository it is the project's folder.
	Root string
	// Main is the top of the repository's first worktree. It names the workspace alike from each of them.
	Main string

	machine model.Machine
	dir     string   // where the call starts
	common  string   // the repository's data, or ""
	tops    []string // Root and Main, as given and with symlinks resolved
	given   []string // likewise
	members map[string]membership
}

// membership is what a folder is the top of.
type membership uint8

const (
	stranger membership = iota
	worktree
	submodule
)

// OpenWorkspace finds the workspace of a project, for a call that starts in dir.
func OpenWorkspace(m model.Machine, project, dir string, given ...string) *Workspace {
	w := &Workspace{Root: project, Main: project, machine: m, dir: dir}
	if c, found := outermost(m, project); found && !w.IsTooWide(c.Top) {
		w.Root, w.Main, w.common = c.Top, c.main(m), c.Common
		if c.Data != c.Common && w.Main == w.Root {
			w.common = "" // It claims a repository that does not know it.
		}
	}
	if w.IsTooWide(w.Main) {
		w.Main = w.Root // A checkout of dotfiles is not the project.
	}
	if w.IsTooWide(w.Root) {
		given = append(slices.Clip(given), w.Root)
	} else {
		w.tops = spellings(m, w.Root, w.Main)
	}
	w.given = spellings(m, given...)
	return w
}

// outermost is the checkout that holds dir, unless that is a submodule.
func outermost(m model.Machine, dir string) (Checkout, bool) {
	c, found := CheckoutOf(m, dir)
	for found {
		outer, isSubmodule := c.superproject(m)
		if !isSubmodule {
			break
		}
		c = outer
	}
	return c, found
}

func spellings(m model.Machine, folders ...string) (all []string) {
	for _, folder := range folders {
		if folder = model.CleanPath(folder); model.IsAbs(folder) {
			all = append(all, folder, m.RealPath(folder))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// IsTooWide reports whether a folder is the home folder or a whole disk, which hold far more than a project.
func (w *Workspace) IsTooWide(folder string) bool {
	home := model.Home(w.machine)
	if model.IgnoresCase(folder) {
		// WSL often starts in the Windows home folder.
		onDrive := model.AsDrive(folder)
		if parent(onDrive) == model.CleanPath(onDrive) || strings.EqualFold(parent(onDrive), "C:/Users") {
			return true
		}
	}
	return folder == home || folder == w.machine.RealPath(home) || folder == "/"
}

// Position is where a path lies in a workspace.
type Position struct {
	Top        string   // the worktree or the given folder
	Rest       string   // the path below Top
	Submodules []string // the tops of those that hold the path, outermost first
	Given      bool     // Top is a folder that the client was given
}

// Find tells where a path lies in the workspace. It takes the path as written, and follows no symlink out of it.
func (w *Workspace) Find(name string) (at Position, found bool) {
	at.Top = innermost(w.tops, name)
	if w.hasOtherCheckouts() {
		w.descend(&at, name)
	}
	if at.Top == "" {
		at.Top, at.Given = innermost(w.given, name), true
	}
	if at.Top == "" {
		return Position{}, false
	}
	at.Rest, _ = model.Within(at.Top, name)
	return at, true
}

// innermost gives the last of the sorted folders that holds a path, or "".
func innermost(folders []string, name string) string {
	for _, folder := range slices.Backward(folders) {
		if model.Holds(folder, name) {
			return folder
		}
	}
	return ""
}

// hasOtherCheckouts spares a plain clone the look at each folder of each path.
func (w *Workspace) hasOtherCheckouts() bool {
	has := func(folder string) bool { return w.machine.Kind(below(w.common, folder)) == model.Folder }
	return w.common != "" && (has("worktrees") || has("modules"))
}

// descend follows a path down from at.Top, as far as it exists, and notes the checkouts on the way.
func (w *Workspace) descend(at *Position, name string) {
	for folder := range model.Folders(w.machine, at.Top, name) {
		switch kind := w.membershipOf(folder); {
		case kind == worktree:
			*at = Position{Top: folder}
		case kind == submodule && at.Top != "":
			at.Submodules = append(at.Submodules, folder)
		}
	}
}

func (w *Workspace) membershipOf(folder string) membership {
	if w.machine.Kind(below(folder, ".git")) != model.RegularFile {
		return stranger
	}
	kind, known := w.members[folder]
	if known {
		return kind
	}
	c, common := checkoutAt(w.machine, folder), w.machine.RealPath(w.common)
	switch {
	case !model.Holds(common, c.Data):
	case c.isWorktree(w.machine):
		kind = worktree
	case strings.Contains(c.Data[len(common):], "/modules/"):
		kind = submodule
	}
	if w.members == nil {
		w.members = map[string]membership{}
	}
	w.members[folder] = kind
	return kind
}

// Holds reports whether a path lies in the workspace.
func (w *Workspace) Holds(name string) bool {
	_, found := w.Find(name)
	return found
}

// TopOf is the top of the worktree, submodule or given folder that a path lies in, or "" outside the workspace.
func (w *Workspace) TopOf(name string) string {
	at, _ := w.Find(name)
	if len(at.Submodules) > 0 {
		return at.Submodules[len(at.Submodules)-1]
	}
	return at.Top
}

// Move spells a path of any worktree as it is in the one at top. Any other path stays as it is.
// Move(name, w.Main) is the same from every worktree, and so fit to be a key.
func (w *Workspace) Move(name, top string) string {
	if at, found := w.Find(name); found && !at.Given {
		return below(top, at.Rest)
	}
	return name
}

// InUse lists the worktrees that the work depends on: the conversation's, the call's, and the one with the history.
func (w *Workspace) InUse() []string {
	if at, found := w.Find(w.dir); found && !at.Given && !slices.Contains(w.tops, at.Top) {
		return append(spellings(w.machine, at.Top), w.tops...)
	}
	return w.tops
}
