package settings

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// LocalFile is the part of a project's policy that stays out of git, and so out of its other worktrees.
const LocalFile = "local.toml"

// scopes lists the folders whose policy holds for the whole conversation:
// from the checkout's top down to the project's.
func (f Folders) scopes() []policy.Scope {
	if !model.IsAbs(f.Project) {
		return nil
	}
	all := []policy.Scope{f.scopeOf("")}
	folder := ""
	for name := range strings.FieldsFuncSeq(f.projectFolder(), func(c rune) bool { return c == '/' }) {
		folder = path.Join(folder, name)
		all = append(all, f.scopeOf(folder))
	}
	return all
}

// projectFolder is the project's top, from the checkout's.
func (f Folders) projectFolder() string {
	folder, _ := model.Within(f.Workspace.Root, f.Project)
	return folder
}

func (f Folders) scopeOf(folder string) policy.Scope {
	route, _ := filepath.Rel("/"+f.projectFolder(), "/"+folder) // Both start at the same top.
	if route = filepath.ToSlash(route); route == "." {
		route = ""
	}
	isAbove := route == "" || path.Base(route) == ".."
	return policy.Scope{Folder: folder, Route: route, Visited: !isAbove}
}

// ProjectSources reads the files of each of the [Folders.scopes].
func (f Folders) ProjectSources() (sources []policy.Source) {
	for _, scope := range f.scopes() {
		sources = append(sources, f.readScope(f.Workspace.Root, scope)...)
	}
	return sources
}

// readScope reads one folder's policy in a checkout. What git leaves out of a linked worktree comes from the first one.
func (f Folders) readScope(top string, scope policy.Scope) []policy.Source {
	origin := policy.Origin{Layer: policy.Project, Scope: scope}
	sources := readLayer(origin, path.Join(top, scope.Folder, ProjectFolder))
	if top != f.Workspace.Main {
		isLocal := func(source policy.Source) bool { return source.Name == LocalFile }
		isShared := slices.ContainsFunc(sources, func(source policy.Source) bool { return !isLocal(source) })
		hasLocal := slices.ContainsFunc(sources, isLocal)
		first := readLayer(origin, path.Join(f.Workspace.Main, scope.Folder, ProjectFolder))
		first = slices.DeleteFunc(first, func(source policy.Source) bool {
			if isLocal(source) {
				return hasLocal
			}
			return isShared
		})
		if isShared {
			sources = append(sources, first...)
		} else {
			sources = append(first, sources...)
		}
	}
	if len(sources) > 0 {
		pins := f.pinsOf(scope)
		for i := range sources {
			sources[i].Trusted = pins.trusts(sources[i])
		}
	}
	return sources
}

// VisitedSources reads the policy of the subfolders that a call starts in, runs in or acts on,
// leaving out those that the known sources come from.
func (f Folders) VisitedSources(dir string, script *model.Script, known []policy.Source) (sources []policy.Source) {
	done := map[string]bool{"": true}
	for _, source := range known {
		done[source.Scope.Folder] = true
	}
	for _, name := range foldersOf(dir, script) {
		at, found := f.Workspace.Find(f.machine.RealPath(name))
		if !found || at.Given {
			continue
		}
		for reached := range model.Folders(f.machine, at.Top, path.Join(at.Top, at.Rest)) {
			folder, _ := model.Within(at.Top, reached)
			if !done[folder] {
				done[folder] = true
				sources = append(sources, f.readScope(at.Top, f.scopeOf(folder))...)
			}
		}
	}
	return sources
}

// foldersOf lists, once each, the known folders that a call has to do with.
func foldersOf(dir string, script *model.Script) []string {
	folders := map[string]bool{model.CleanPath(dir): true}
	for _, cmd := range script.Commands {
		for _, dir := range cmd.Dirs {
			folders[dir] = true
		}
		for _, effect := range cmd.Effects {
			switch folder, below := effect.Path.Split(); {
			case effect.Path.Remote:
			case below != "" || effect.Op.Recursive() || effect.Op.Deletes():
				folders[folder] = true
			default:
				folders[path.Dir(folder)] = true
			}
		}
	}
	isUnknown := func(name string, _ bool) bool { return !model.IsAbs(name) || strings.Contains(name, model.Hole) }
	maps.DeleteFunc(folders, isUnknown)
	return slices.Sorted(maps.Keys(folders))
}
