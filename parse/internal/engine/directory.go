package engine

import (
	"slices"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// Home is the home folder of the machine that ctx runs on.
func (e *Engine) Home(ctx Context) string {
	if ctx.Remote {
		return model.RemoteHome
	}
	return model.Home(e.Machine)
}

// onlyLocalDir is the working folder, if it is on this machine and there is no doubt which it is.
func (ctx Context) onlyLocalDir() (dir string, ok bool) {
	if ctx.Remote || len(ctx.Dirs) != 1 {
		return "", false
	}
	return ctx.Dirs[0], true
}

// maxPath is the longest path that a system takes. Keeping a longer one would let each cd cost more than the last.
const maxPath = 4096

// Enter gives the folders that a change of directory leads to, and whether it is sure to work.
func (e *Engine) Enter(ctx Context, target model.Word) (dirs []string, sure bool) {
	sure = true
	for _, p := range Paths(ctx, target) {
		if p.Glob {
			dirs, sure = append(dirs, e.matchingFolders(ctx, p)...), false
			continue
		}
		if len(p.Name) > maxPath {
			p.Name, p.Route = model.Hole, ""
		}
		dirs = append(dirs, p.Name)
		stillThere := !e.reshaped || e.folders[p.Name]
		sure = sure && stillThere && e.isFolder(p)
	}
	return dirs, sure
}

// matchingFolders stands a glob's matches in for it. They are too many to keep
// apart in "for d in */; do cd $d", so beyond a few they become one unresolved folder.
func (e *Engine) matchingFolders(ctx Context, p model.Path) []string {
	const few = 8
	folder, _ := p.Split()
	if !ctx.Remote && !p.Listed && !p.Unresolved() {
		matches, complete := e.Machine.Glob(p.Name)
		if complete && len(matches) > 0 && len(matches) <= few {
			return matches
		}
	}
	return []string{folder + "/" + model.Hole}
}

// Paths resolves a word against each folder that the command may run in.
func Paths(ctx Context, w model.Word) []model.Path {
	paths := make([]model.Path, 0, len(ctx.Dirs))
	for _, dir := range ctx.Dirs {
		p := model.Resolve(dir, w)
		p.Remote = ctx.Remote
		if len(paths) == 0 || paths[0] != p {
			paths = append(paths, p)
		}
	}
	return paths
}

// UniteDirs joins two sets of folders. Past the limit, an unresolved one stands for the rest.
func UniteDirs(a, b []string) []string {
	if slices.Equal(a, b) {
		return a
	}
	for _, dir := range b {
		if len(a) >= limit.Possibilities {
			dir = model.Hole
		}
		if !slices.Contains(a, dir) {
			a = append(slices.Clip(a), dir)
		}
	}
	return a
}
