package repository

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Branches lists the branches that a command of the script may act on: for a
// push its destinations, otherwise the current one. A name may hold a * that
// stands for many branches, or a hole for one that is not known.
func Branches(m model.Machine, script *model.Script, cmd *model.Command) []string {
	if isGit(cmd, "push") {
		return destinations(m, script, cmd)
	}
	return current(m, script, cmd)
}

func isGit(cmd *model.Command, sub string) bool {
	return cmd.Program == "git" && len(cmd.Sub) > 0 && cmd.Sub[0] == sub
}

// maxLookBack bounds the search for earlier commands. In a longer line the branch is not known.
const maxLookBack = 1000

// before lists the commands of a line that start before cmd.
func before(script *model.Script, cmd *model.Command) []*model.Command {
	start := script.Commands[:min(len(script.Commands), maxLookBack)]
	return start[:max(0, slices.Index(start, cmd))]
}

// current lists the branches that may be checked out when cmd starts.
func current(m model.Machine, script *model.Script, cmd *model.Command) (names []string) {
	elsewhere := cmd.Remote || cmd.Has("--git-dir") || cmd.Env.Has("GIT_DIR")
	if elsewhere || len(script.Commands) > maxLookBack {
		names = append(names, model.Hole)
	}
	for _, earlier := range slices.Backward(before(script, cmd)) {
		if earlier.Switches == nil {
			continue
		}
		name := earlier.Switches.Text
		if name == "-" || strings.Contains(name, "@{") {
			name = model.Hole
		}
		names = append(names, name)
		if slices.Equal(earlier.Dirs, cmd.Dirs) && cmd.After.Proves(earlier, true) {
			return names
		}
	}
	for _, dir := range cmd.Dirs {
		if strings.Contains(dir, model.Hole) {
			names = append(names, model.Hole)
		} else if name := Branch(m, dir); name != "" && !cmd.Remote {
			names = append(names, name)
		}
	}
	return names
}
