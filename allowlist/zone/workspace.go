package zone

import (
	"slices"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// position tells where a path lies in the workspace. An agent that is started in the home folder has no project.
func (z *Map) position(name string) (repository.Position, bool) {
	at, found := z.Workspace.Find(name)
	isTooWide := at.Given && (isRoot(at.Top) || holdsAny(at.Top, z.home))
	if !found || isTooWide {
		return repository.Position{}, false
	}
	return at, true
}

// ProjectFor is the project's top in the worktree that holds a path.
func (z *Map) ProjectFor(name string) string {
	z.prepare()
	if at, found := z.position(name); found && !at.Given {
		return z.Workspace.Move(z.Project, at.Top)
	}
	return z.Project
}

// Relative gives a path below the project's top in its checkout, and whether it lies in the workspace.
func (z *Map) Relative(name string) (string, bool) {
	z.prepare()
	at, found := z.position(name)
	if rest, inside := model.Within(z.ProjectFor(name), name); found && inside {
		return rest, true
	}
	return at.Rest, found
}

// basesFor lists the folders that a relative glob starts at, for one path.
func (z *Map) basesFor(name string) []string {
	at, found := z.position(name)
	switch {
	case !found:
		return []string{z.Project, z.Machine.RealPath(z.Project)}
	case at.Given:
		return []string{z.Project, at.Top}
	}
	return append(slices.Clip(at.Submodules), z.ProjectFor(name))
}
