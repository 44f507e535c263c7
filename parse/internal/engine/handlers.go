package engine

import (
	"path"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// handlerOf gives the Go code that a catalogue entry's `handler` names.
func handlerOf(name grammar.Handler) func(*run) {
	switch name {
	case grammar.FindHandler:
		return (*run).findFiles
	case grammar.FdHandler:
		return (*run).fd
	case "xargs":
		return (*run).xargs
	case "parallel":
		return (*run).parallel
	case grammar.GitHandler:
		return (*run).gitAlias
	case "echo":
		return (*run).echo
	case "printf":
		return (*run).printf
	case "pwd":
		return (*run).pwd
	case "mktemp":
		return (*run).mktemp
	case "date":
		return (*run).date
	case "pwsh":
		return (*run).pwsh
	case "cmd":
		return (*run).cmdLine
	case "wsl":
		return (*run).wsl
	case "forfiles":
		return (*run).forFiles
	case "rename":
		return (*run).rename
	case "new-item":
		return (*run).newItem
	case "get-childitem":
		return (*run).childItems
	case "which":
		return (*run).which
	case "basename":
		return func(r *run) { r.printPathPart(path.Base) }
	case "dirname":
		return func(r *run) { r.printPathPart(folderOf) }
	case "realpath":
		return (*run).realPath
	default:
		return nil
	}
}

// handle runs the command's handler, and reports whether it has one.
func (r *run) handle() bool {
	if r.Spec.Handler == "" {
		return false
	}
	handlerOf(r.Spec.Handler)(r)
	return true
}

func (r *run) printLine(word model.Word) {
	r.out = &Stream{Text: model.Concat(word, model.Literal("\n"))}
}

func (r *run) pwd() {
	if len(r.ctx.Dirs) == 1 {
		r.printLine(model.Literal(r.ctx.Dirs[0]))
		return
	}
	r.out = new(Lines(model.Literals(r.ctx.Dirs...), nil))
}

// mktemp prints a name of its own for each call, so that two files are not taken for one.
func (r *run) mktemp() {
	name := model.Literal("tmp." + strconv.Itoa(len(r.script.Commands)))
	folder := model.Literal("/tmp")
	if len(r.cmd.Operands) > 0 {
		name = r.cmd.Operands[0]
		if !r.cmd.HasAny("-t --tmpdir -p") {
			folder = model.Literal(".")
		}
	}
	for _, spelling := range [...]string{"-p", "--tmpdir"} {
		if dir, ok := r.cmd.Value(spelling); ok {
			folder = dir
		}
	}
	if !model.IsAbs(name.Text) && !strings.HasPrefix(name.Text, model.Hole) {
		name = model.Concat(folder, model.Literal("/"), name)
	}
	paths := Paths(r.ctx, name)
	if len(paths) == 1 && r.lacksFolder(paths[0]) {
		r.out = &Stream{} // It fails, and leaves an empty name to whatever cleans up.
		return
	}
	for _, p := range paths {
		r.cmd.Effects = append(r.cmd.Effects, model.Effect{Op: model.Create, Path: p})
		r.folders[p.Name] = r.cmd.Has("-d")
	}
	name.Flow = model.Join(name.Flow, &model.Flow{Marks: model.TempName})
	r.printLine(name)
}

// lacksFolder reports whether the folder of a path is missing, and the line has made none near it.
func (r *run) lacksFolder(p model.Path) bool {
	folder := path.Dir(p.Name)
	// Git Bash has a root of its own, which we can't look at.
	canLook := p.IsOneFile() && r.Machine.Kind("/") == model.Folder
	if !canLook || r.Machine.Kind(folder) != model.Missing || len(r.folders) > nearby {
		return false
	}
	for made := range r.folders {
		_, isAbove := model.Within(made, folder)
		_, isBelow := model.Within(folder, made)
		if isAbove || isBelow {
			return false
		}
	}
	return true
}

// date prints its format with a plain token for each field.
func (r *run) date() {
	format, ok := r.knownOperand()
	if !ok || !strings.HasPrefix(format, "+") {
		return
	}
	fields := strings.Split(format[1:], "%")
	parts := []model.Word{model.Literal(fields[0])}
	for _, field := range fields[1:] {
		if field == "" || !strings.ContainsAny(field[:1], "sYmdHMSFTNjyuV") {
			return
		}
		parts = append(parts, model.Token(), model.Literal(field[1:]))
	}
	r.printLine(model.Concat(parts...))
}

func (r *run) which() {
	if name, ok := r.knownOperand(); ok && !strings.Contains(name, "/") {
		r.printLine(model.Literal("/usr/bin/" + name))
	}
}

// knownOperand is the text of the command's only operand.
func (r *run) knownOperand() (text string, ok bool) {
	if len(r.cmd.Operands) != 1 {
		return "", false
	}
	return r.cmd.Operands[0].Text, r.cmd.Operands[0].Known()
}

func (r *run) realPath() {
	if name, ok := r.knownOperand(); ok && name != "" && len(r.cmd.Flags) == 0 {
		if paths := Paths(r.ctx, r.cmd.Operands[0]); len(paths) == 1 {
			r.printLine(model.Literal(r.Machine.RealPath(paths[0].Name)))
		}
	}
}

func folderOf(name string) string { return path.Dir(strings.TrimSuffix(name, "/")) }

func (r *run) printPathPart(part func(name string) string) {
	if len(r.cmd.Operands) != 1 || len(r.cmd.Flags) > 0 {
		return
	}
	word := r.cmd.Operands[0]
	if word.HasHole() || word.Text == "" {
		return
	}
	if word.Text = part(word.Text); word.Pattern != "" {
		word.Pattern, word.Partial = part(word.Pattern), true
	}
	r.printLine(word)
}
