package target

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// maxCandidates bounds the switches, files and operands that are tried for one command.
const maxCandidates = 8

// line is what a line's commands do to the settings of those after them. It is worked out in one pass.
type line struct {
	order    map[*model.Command]int
	unknown  []*model.Command // those that may change any tool's settings
	written  map[string]int   // the first command that changes each file
	switches map[string][]switched
	sourced  []sourced
}

type switched struct {
	cmd *model.Command
	to  string
}

type sourced struct {
	cmd  *model.Command
	file string
}

func (r *Resolver) history() *line {
	if r.line != nil {
		return r.line
	}
	l := &line{order: map[*model.Command]int{}, written: map[string]int{}, switches: map[string][]switched{}}
	seen := map[*model.Flow]bool{}
	for i, cmd := range r.Script.Commands {
		l.order[cmd] = i
		if !cmd.Remote {
			l.noteChanges(cmd)
			l.noteEnvFiles(cmd, seen)
		}
	}
	r.line = l
	return l
}

func (l *line) noteChanges(cmd *model.Command) {
	isUnknownProgram := cmd.Program != "" && !cmd.Known
	// As in export $(cat settings), or an eval of what a tool prints.
	setsUnknownVariables := slices.ContainsFunc(cmd.Args, func(arg model.Word) bool {
		isOpaque := !cmd.IsProven() && cmd.Aim == nil
		mayAssign := cmd.Program == "" || arg.MaySplit() && isOpaque
		return mayAssign || arg.Flow.Has(model.Setup)
	})
	unknown := isUnknownProgram || setsUnknownVariables || len(cmd.Runs) > 0
	for _, effect := range cmd.Effects {
		if _, earlier := l.written[effect.Path.Name]; !earlier && !effect.Op.Reads() {
			l.written[effect.Path.Name] = l.order[cmd]
			unknown = unknown || effect.Path.Unresolved()
		}
	}
	if cmd.Aim != nil {
		for _, s := range cmd.Aim.Switches {
			l.switches[s.Kind] = append(l.switches[s.Kind], switched{cmd, s.To})
		}
	}
	if unknown {
		l.unknown = append(l.unknown, cmd)
	}
}

// noteEnvFiles finds `source .env.prod` and `export $(cat .env.prod)`.
func (l *line) noteEnvFiles(cmd *model.Command, seen map[*model.Flow]bool) {
	files := slices.Clone(cmd.Runs)
	for _, arg := range cmd.Args {
		if arg.MaySplit() {
			arg.Flow.EachFile(seen, func(node *model.Flow) { files = append(files, node.File.Name) })
		}
	}
	for _, file := range files {
		if slices.Contains(Words(path.Base(file)), "env") || strings.HasSuffix(file, ".envrc") {
			l.sourced = append(l.sourced, sourced{cmd, file})
		}
	}
}

// horizon is the place in the line up to which commands may have run when cmd does.
func (l *line) horizon(cmd *model.Command) int {
	if cmd.Repeats || cmd.Background {
		return len(l.order)
	}
	return l.order[cmd]
}

// before keeps the items, which are in the line's order, whose command may run before cmd.
func before[T any](l *line, items []T, cmd *model.Command, of func(T) *model.Command) []T {
	count, _ := slices.BinarySearchFunc(items, l.horizon(cmd), func(item T, horizon int) int {
		return l.order[of(item)] - horizon
	})
	return items[:count]
}

func (l *line) switchesBefore(kind string, cmd *model.Command) []switched {
	return before(l, l.switches[kind], cmd, func(s switched) *model.Command { return s.cmd })
}

func (l *line) wrote(file string, cmd *model.Command) bool {
	first, written := l.written[file]
	return written && first < l.horizon(cmd)
}

// isUnsettled reports whether cmd may find other settings than the ones that we see.
func (l *line) isUnsettled(cmd *model.Command) bool {
	unknown := before(l, l.unknown, cmd, func(c *model.Command) *model.Command { return c })
	// A shell script that starts the command was looked into.
	hasRun := func(c *model.Command) bool { return !cmd.IsWithin(c) || len(c.Runs) == 0 }
	return slices.ContainsFunc(unknown, hasRun) || len(l.switchesBefore(model.AnyKind, cmd)) > 0
}
