package bash

import (
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// isBuiltin reports whether a command can change the shell that runs it.
func isBuiltin(name string) bool {
	switch name {
	case "cd", "chdir", "pushd", "popd", "eval", "source", ".", "trap", "set", "shift", "unset",
		"read", "mapfile", "readarray", "getopts", "printf", "test", "[",
		"exit", "return", "break", "continue", "wait", "disown", "alias", "hash", "let":
		return true
	}
	return isDeclaration(name)
}

// builtin applies what a command does to the shell itself. Its catalogue entry says whether it is approved.
func (w *walker) builtin(at place, st state, name string, ran engine.Result) (res result, ok bool) {
	cmd := ran.Command
	if isBuiltin(name) && slices.ContainsFunc(cmd.Args, hidesCode) {
		cmd.Suspects("the shell may run the subscript in an argument")
		for _, arg := range cmd.Args {
			if hidesCode(arg) {
				st = w.expand(at, st, func(x *expansion) { x.evaluate(arg.Text) })
			}
		}
	}
	switch {
	case cmd.Program == "true" && !cmd.Local:
		return succeeds(st), true
	case cmd.Program == "false" && !cmd.Local:
		return fails(st), true
	}
	switch name {
	case "cd", "chdir", "pushd":
		return w.changeDirectory(at, st, name, cmd), true
	case "popd":
		return popDirectory(st, cmd), true
	case "exit", "return":
		return w.leave(at, st, name, cmd.Args), true
	case "break", "continue":
		return w.jump(at, st, name, cmd.Args), true
	case "test", "[":
		return testCommand(st, cmd), true
	case "set":
		return result{ok: setOptions(st, cmd.Args), failed: st.unreachable(), out: ran.Out}, true
	case "shift":
		return anyStatus(shift(st, cmd.Args)), true
	case "unset":
		return anyStatus(w.unset(at, st, cmd)), true
	case "read", "mapfile", "readarray", "getopts":
		return w.readInto(at, st, name, cmd), true
	case "printf":
		if target, ok := cmd.Value("-v"); ok {
			return anyStatus(w.assignNamed(at, st, cmd, target, ran.Out.Text)), true
		}
	case "wait":
		w.jobs = 0
	case "alias", "hash":
		return result{ok: rename(st, cmd), failed: st.unreachable(), out: ran.Out}, true
	}
	return result{}, false
}

// hidesCode reports whether a word would run a command if it were read as a variable's name.
func hidesCode(word model.Word) bool {
	_, subscript, ok := strings.Cut(word.Text, "[")
	return ok && (strings.Contains(subscript, "$(") || strings.Contains(subscript, "`"))
}

func setOptions(st state, args []model.Word) state {
	for i := 0; i < len(args); i++ {
		text := args[i].Text
		switch {
		case text == "--" || text == "-":
			return st.with(list(positional, args[i+1:]))
		case !strings.HasPrefix(text, "-") && !strings.HasPrefix(text, "+"):
			return st.with(list(positional, args[i:]))
		}
		on, option := text[0] == '-', ""
		if strings.Contains(text, "o") && i+1 < len(args) {
			i++
			option = args[i].Text
		}
		if strings.Contains(text, "e") || option == "errexit" {
			st.errexit = on
		}
		if strings.Contains(text, "x") || option == "xtrace" {
			st.xtrace = on
		}
		if option == "pipefail" {
			st.pipefail = on
		}
	}
	return st
}

func shift(st state, args []model.Word) state {
	current := st.find(positional)
	if current == nil {
		return st.with(list(positional, []model.Word{anyWords(nil)}))
	}
	count := 1
	if len(args) > 0 {
		count, _ = strconv.Atoi(args[0].Text)
	}
	shifted := &variable{name: positional}
	for _, val := range current.values {
		switch {
		case val.inherited:
		case count < 1 || slices.ContainsFunc(val.items[:min(count, len(val.items))], isMany):
			val.items = []model.Word{anyWords(val.flow())}
		case count <= len(val.items):
			val.items = val.items[count:]
		}
		shifted.values = append(shifted.values, val)
	}
	return st.with(shifted)
}

// isMany reports whether a word may stand for several arguments, or none.
func isMany(word model.Word) bool { return word.Splits || word.Pattern != "" }

func (w *walker) unset(at place, st state, cmd *model.Command) state {
	for _, name := range cmd.Operands {
		switch {
		case !syntax.ValidName(name.Text):
			cmd.Suspects("what it unsets is not a plain name")
		case cmd.Has("-f"):
			st = st.without(name.Text + commandSuffix)
		default:
			if fn := st.find(name.Text + commandSuffix); fn != nil {
				st = st.with(fn.or(inherited(fn.name)))
			}
			st = w.assign(at, st, cmd.Source, list(name.Text, nil))
		}
	}
	return st
}

// rename records what alias and hash -p make a name stand for.
func rename(st state, cmd *model.Command) state {
	for _, operand := range cmd.Operands {
		name, text, _ := strings.Cut(operand.Text, "=")
		if program, ok := cmd.Value("-p"); ok {
			text = engine.Display([]model.Word{program})
		}
		if text != "" && operand.Known() {
			st = st.with(&variable{name: name + commandSuffix, values: []value{{alias: text}}})
		}
	}
	return st
}
