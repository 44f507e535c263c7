// Package settings finds and reads what the user has stored: the layers of
// policy, and which of a project's files are trusted.
package settings

import (
	"cmp"
	"path"
	"runtime"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// Folders are where shellgate's files are. One that can't be told, for lack of a home folder, is "".
type Folders struct {
	Managed string
	User    string
	State   string
	Project string // the project's top

	Workspace *repository.Workspace

	machine model.Machine
}

// ProjectFolder is the name of a project's folder of policy.
const ProjectFolder = ".shellgate"

// ManagedFolder replaces the system's folder of policy in a test. Nothing that a user can set leads here.
var ManagedFolder string

// Locate finds the folders for work in dir. The client may name the project, and more folders that it was given.
func Locate(m model.Machine, dir, project string, given ...string) Folders {
	f := Folders{
		Managed: cmp.Or(ManagedFolder, "/etc/shellgate"),
		User:    standardFolder(m, "XDG_CONFIG_HOME", ".config"),
		State:   standardFolder(m, "XDG_STATE_HOME", ".local/state"),
		Project: projectOf(m, model.CleanPath(dir), model.CleanPath(project)),
		machine: m,
	}
	f.Workspace = repository.OpenWorkspace(m, f.Project, model.CleanPath(dir), given...)
	if runtime.GOOS == "windows" && ManagedFolder == "" {
		f.Managed = "C:/ProgramData/shellgate"
	}
	return f
}

func standardFolder(m model.Machine, variable, belowHome string) string {
	if base := model.CleanPath(m.Getenv(variable)); model.IsAbs(base) {
		return path.Join(base, "shellgate")
	}
	if home := model.Home(m); model.IsAbs(home) {
		return path.Join(home, belowHome, "shellgate")
	}
	return ""
}

// projectOf is the nearest folder with a policy of its own, up to the top of the checkout; or else that top.
func projectOf(m model.Machine, dir, named string) string {
	if model.IsAbs(named) {
		dir = named
	}
	root := repository.Root(m, dir)
	if root == model.Home(m) {
		root = "" // A checkout of dotfiles is not the project.
	}
	if marker := model.FindUpward(m, dir, ProjectFolder); marker != "" {
		folder := model.CleanPath(marker + "/..")
		inCheckout := root != "" && model.Holds(root, folder)
		isTooWide := folder == model.Home(m) || folder == "/"
		standsAlone := root == "" && !isTooWide
		if inCheckout || standsAlone {
			return folder
		}
	}
	if root != "" {
		return root
	}
	return dir
}

// ProjectPolicy is the folder of the project's policy.
func (f Folders) ProjectPolicy() string {
	if !model.IsAbs(f.Project) {
		return ""
	}
	return path.Join(f.Project, ProjectFolder)
}
