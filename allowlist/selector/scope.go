package selector

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// inScope keeps the hits that a subfolder's policy has a say in. It loosens only what stays within its folder.
// It tightens what has anything to do with the folder, or everything if the conversation started there.
func (s *Subject) inScope(scope policy.Scope, hits []Hit, use Use) []Hit {
	for i := range hits {
		hits[i].Scope = scope
	}
	if scope.Folder == "" || use != ToLoosen && !scope.Visited {
		return hits
	}
	return slices.DeleteFunc(hits, func(hit Hit) bool {
		commands := s.Script.Commands
		if hit.Command != nil {
			commands = []*model.Command{hit.Command}
		}
		if use != ToLoosen {
			return hit.Command != nil && !s.touchesFolder(scope, hit.Command)
		}
		return slices.ContainsFunc(commands, func(cmd *model.Command) bool { return !s.staysIn(scope, cmd) })
	})
}

// touchesFolder reports whether a command may run in a scope's folder, or acts on a file there.
func (s *Subject) touchesFolder(scope policy.Scope, cmd *model.Command) bool {
	mayBeInside := func(dir string) bool { return strings.Contains(dir, model.Hole) || s.liesIn(scope, dir) }
	return slices.ContainsFunc(cmd.Dirs, mayBeInside) ||
		slices.ContainsFunc(cmd.Effects, func(effect model.Effect) bool { return s.liesIn(scope, effect.Path.Name) })
}

// staysIn reports whether a shell command runs in a scope's folder, or a file tool acts only there.
func (s *Subject) staysIn(scope policy.Scope, cmd *model.Command) bool {
	if s.Event.Command == nil && len(cmd.Effects) > 0 {
		isOutside := func(effect model.Effect) bool { return !s.liesIn(scope, effect.Path.Name) }
		return !slices.ContainsFunc(cmd.Effects, isOutside)
	}
	return !slices.ContainsFunc(cmd.Dirs, func(dir string) bool { return !s.liesIn(scope, dir) })
}

// liesIn reports whether a path is in a scope's folder, in whichever worktree.
func (s *Subject) liesIn(scope policy.Scope, name string) bool {
	if scope.Folder == "" {
		return true
	}
	at, found := s.Zones.Workspace.Find(s.Machine.RealPath(name))
	return found && !at.Given && model.Holds("/"+scope.Folder, "/"+at.Rest)
}

// isInRepository reports whether a command runs in a worktree of the repository that a policy names by its top.
func (s *Subject) isInRepository(top string, cmd *model.Command) bool {
	top = s.Machine.RealPath(model.CleanPath(model.ExpandHome(s.Machine, top)))
	w := s.Zones.Workspace
	return top == s.Machine.RealPath(w.Main) && !slices.ContainsFunc(cmd.Dirs, func(dir string) bool {
		at, found := w.Find(dir)
		return (!found || at.Given) && dir != w.Main
	})
}
