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
	if cmd.Program != "git" || len(cmd.Sub) == 0 || cmd.Sub[0] != "push" {
		return current(m, script, cmd)
	}
	if cmd.Has("--all") || cmd.Has("--branches") || cmd.Has("--mirror") {
		return []string{"*"}
	}
	var names []string
	for _, refspec := range cmd.Refspecs {
		names = append(names, destination(refspec, func() []string { return current(m, script, cmd) })...)
	}
	if slices.ContainsFunc(cmd.Operands, model.Word.MaySplit) {
		names = append(names, model.Hole)
	}
	if len(cmd.Refspecs) == 0 && !cmd.Has("--tags") {
		names = slices.Concat(names, current(m, script, cmd), configured(m, cmd))
	}
	return names
}

func destination(refspec model.Word, current func() []string) []string {
	text := strings.TrimPrefix(refspec.Text, "+")
	switch text {
	case "HEAD", "@":
		return current()
	case ":":
		return []string{"*"}
	}
	if refspec.Plain {
		text = strings.ReplaceAll(text, model.Hole, "0")
	}
	text = text[strings.LastIndexByte(text, ':')+1:]
	if strings.HasPrefix(text, "refs/tags/") {
		return nil
	}
	return []string{strings.TrimPrefix(strings.TrimPrefix(text, "refs/"), "heads/")}
}

// configured is where git's settings send a push that names no ref.
func configured(m model.Machine, cmd *model.Command) (names []string) {
	if cmd.Has("-c") && cmd.IsSuspect() {
		return []string{model.Hole}
	}
	if cmd.Remote || len(cmd.Dirs) != 1 {
		return nil
	}
	if ref, ok := m.Git(cmd.Dirs[0], "rev-parse", "--symbolic-full-name", "@{push}"); ok {
		_, name, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(ref), "refs/remotes/"), "/")
		names = append(names, name)
	}
	return names
}

// maxLookBack bounds the search for an earlier switch in a very long line.
const maxLookBack = 1000

// current lists the branches that may be checked out when cmd starts.
func current(m model.Machine, script *model.Script, cmd *model.Command) (names []string) {
	if cmd.Remote || cmd.Has("--git-dir") || cmd.Env.Has("GIT_DIR") || len(script.Commands) > maxLookBack {
		names = append(names, model.Hole)
	}
	if i := slices.Index(script.Commands[:min(len(script.Commands), maxLookBack)], cmd); i > 0 {
		for _, earlier := range slices.Backward(script.Commands[:i]) {
			if earlier.Switches == nil {
				continue
			}
			name := earlier.Switches.Text
			if name == "-" || strings.Contains(name, "@{") {
				name = model.Hole
			}
			if names = append(names, name); slices.Equal(earlier.Dirs, cmd.Dirs) && cmd.After.Proves(earlier, true) {
				return names
			}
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
