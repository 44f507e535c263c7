package undo

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// shelf is work of one kind, at or below a path, that is put into git.
type shelf struct {
	kind model.Loss
	path string
}

// shelves is what the line is sure to have stashed or committed when a command starts.
type shelves struct {
	all []shelf
	by  []*model.Command // the commands that do it
}

func (s shelves) hold(name string, kind model.Loss) bool {
	return slices.ContainsFunc(s.all, func(one shelf) bool {
		return one.kind == kind && model.Holds(one.path, name)
	})
}

// shelved finds what is put into the checkout at top before cmd.
func (l *line) shelved(cmd *model.Command, top string) (done shelves) {
	var staged shelves
	for _, other := range l.before(cmd, l.ofGit) {
		if losesAny(other, model.Stash, model.Stashes, model.Commits, model.Branches) {
			return shelves{}
		}
		if !l.surelyPrecedes(other, cmd) || repository.Root(l.Machine, l.Machine.RealPath(other.Dirs[0])) != top {
			continue
		}
		done.all = append(done.all, l.shelvesOf(other.Handling.Shelves, effectsOf(other, model.Discard), top)...)
		if other.Stages == nil {
			continue
		}
		staged.all, staged.by = append(staged.all, l.stagedBy(other, top)...), append(staged.by, other)
		// A hook often refuses a commit, so it counts only if the line goes on by its success.
		if other.Stages.Commits && len(other.Operands) == 0 && cmd.After.Proves(other, true) {
			done.all, done.by = append(done.all, staged.all...), append(done.by, staged.by...)
			staged = shelves{}
		}
	}
	return done
}

func (*line) surelyPrecedes(other, cmd *model.Command) bool {
	isReached := model.Common(other.After, cmd.After) == other.After && !other.Background && !cmd.Repeats
	isHere := len(other.Dirs) == 1 && !other.Remote
	isPlain := isHere && !other.IsSuspect() && other.Origin == cmd.Origin
	return isReached && isPlain && !cmd.After.Proves(other, false)
}

// shelvesOf is for each of the paths, or with none for the whole checkout.
func (l *line) shelvesOf(kinds []model.Loss, paths []model.Path, top string) (found []shelf) {
	if len(paths) == 0 {
		paths = []model.Path{{Name: top}}
	}
	for _, p := range atMost(maxCompared, paths) {
		if strings.Contains(p.Name, "/:") {
			return nil // Git's own syntax may leave files out.
		}
		for _, kind := range kinds {
			found = append(found, shelf{kind, l.locate(model.Path{Name: p.Name})})
		}
	}
	return found
}

func (l *line) stagedBy(cmd *model.Command, top string) []shelf {
	isUnknown := func(word model.Word) bool { return !word.Known() }
	if len(cmd.Stages.Pathspecs) == 0 || slices.ContainsFunc(cmd.Operands, isUnknown) {
		return nil
	}
	kinds := []model.Loss{model.Changes}
	if cmd.Stages.Untracked {
		kinds = append(kinds, model.Untracked)
	}
	var paths []model.Path
	for _, word := range cmd.Operands {
		paths = append(paths, model.Resolve(cmd.Dirs[0], word))
	}
	return l.shelvesOf(kinds, paths, top)
}

// unsettlesFiles is [line.isUnsettled] for files, which a finished commit only puts out of harm's way.
func (l *line) unsettlesFiles(cmd *model.Command, done shelves) bool {
	isOther := func(other *model.Command) bool { return !slices.Contains(done.by, other) }
	return l.isUnsettled(cmd) && (len(done.by) == 0 || slices.ContainsFunc(l.before(cmd, l.unsettling), isOther))
}

// mayMakeBranch reports whether a command before cmd could give some commits a branch of that name.
func (l *line) mayMakeBranch(cmd *model.Command, name string) bool {
	mayName := func(word model.Word) bool { return !word.Known() || strings.Contains(word.Text, name) }
	mayMake := func(other *model.Command) bool {
		runsScripts := other.Task != nil || len(other.Runs) > 0
		isOpaque := !other.Known || other.IsSuspect() || runsScripts
		return other != cmd && (isOpaque || slices.ContainsFunc(other.Args, mayName))
	}
	earlier := slices.Concat(l.before(cmd, l.unsettling), l.before(cmd, l.ofGit))
	return len(l.unsettling)+len(l.ofGit) > maxLookBack || slices.ContainsFunc(earlier, mayMake)
}

func losesAny(cmd *model.Command, kinds ...model.Loss) bool {
	return slices.ContainsFunc(lossesOf(cmd), func(kind model.Loss) bool { return slices.Contains(kinds, kind) })
}

// movesHead reports whether HEAD may be another commit when cmd starts, or is moved again afterwards.
func (l *line) movesHead(cmd *model.Command) bool {
	drops := func(other *model.Command) bool {
		return other != cmd && len(other.Operands) > 0 && losesAny(other, model.Commits)
	}
	movesAgain := cmd.Repeats || slices.ContainsFunc(atMost(maxLookBack, l.ofGit), drops)
	return movesAgain || l.isUnsettled(cmd) || len(l.switchedTo(cmd)) > 0
}

func (l *line) switchedTo(cmd *model.Command) (branches []string) {
	for _, other := range l.before(cmd, l.ofGit) {
		if other.Switches != nil {
			branches = append(branches, other.Switches.Text)
		}
	}
	return branches
}

// deletedBranches lists those that any command of the line deletes, as none of them holds on to another's commits.
func (l *line) deletedBranches() (names []string) {
	for _, cmd := range atMost(maxLookBack, l.ofGit) {
		for _, word := range cmd.Operands {
			if word.Known() && losesAny(cmd, model.Branches) && len(names) < maxLookBack {
				names = append(names, word.Text)
			}
		}
	}
	return names
}

// touchesStashes reports whether the list of stashes may be another when cmd starts.
func (l *line) touchesStashes(cmd *model.Command) bool {
	return cmd.Repeats || slices.ContainsFunc(l.before(cmd, l.ofGit), func(other *model.Command) bool {
		return len(other.Handling.Shelves) > 0 || losesAny(other, model.Stash, model.Stashes)
	})
}
