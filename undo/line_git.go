package undo

import (
	"slices"

	"github.com/shellgate/shellgate/internal/model"
)

// shelved lists the kinds of work that the line is sure to have put into git when cmd starts.
func (l *line) shelved(cmd *model.Command) (kinds []model.Loss) {
	for _, other := range l.before(cmd, l.ofGit) {
		isReached := model.Common(other.After, cmd.After) == other.After && !other.Background
		isHere := len(other.Dirs) == 1 && slices.Equal(other.Dirs, cmd.Dirs) && !other.IsSuspect() && !other.Remote
		switch {
		case losesAny(other, model.Stash, model.Stashes):
			return nil
		case isReached && isHere && !cmd.Repeats && other.Origin == cmd.Origin && !cmd.After.Proves(other, false):
			kinds = append(kinds, other.Handling.Shelves...)
		}
	}
	return kinds
}

func losesAny(cmd *model.Command, kinds ...model.Loss) bool {
	return slices.ContainsFunc(lossesOf(cmd), func(kind model.Loss) bool { return slices.Contains(kinds, kind) })
}

// movesHead reports whether HEAD may be another commit when cmd starts, or is moved again afterwards.
func (l *line) movesHead(cmd *model.Command) bool {
	drops := func(other *model.Command) bool {
		return other != cmd && len(other.Operands) > 0 && losesAny(other, model.Commits)
	}
	again := slices.ContainsFunc(l.ofGit[:min(len(l.ofGit), maxLookBack)], drops)
	return again || cmd.Repeats || l.isUnsettled(cmd) || len(l.switchedTo(cmd)) > 0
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
	for _, cmd := range l.ofGit[:min(len(l.ofGit), maxLookBack)] {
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
