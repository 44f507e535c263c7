package powershell

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// argument is a parameter's name, a value, or both.
type argument struct {
	name     string // without its dash
	value    value
	attached bool // the name has a value after a colon
	splat    bool // it stands for any number of names and values
	bare     bool // the value is an unquoted word
	commas   bool // the value is a list with no spaces, which a program gets as one word
}

func named(name string, v value) argument { return argument{name: name, value: v, attached: true} }

// invocation is a command with its arguments evaluated.
type invocation struct {
	node   syntax.Node
	name   model.Word
	args   []argument
	input  *value
	dotted bool
}

func (w *walker) command(at place, node *syntax.Command, input *value) (out value) {
	target := w.evaluate(at, node.Name)
	in := invocation{node: node, args: w.arguments(at, node.Args), input: input, dotted: node.Operator == '.'}
	return w.anyOf(at, target.one().items, func(it item) value {
		if it.kind == kindBlock || it.kind == kindCode {
			at.input = input
			return w.invoke(at, it, in.args, !in.dotted)
		}
		in.name = it.text()
		return w.dispatch(at, in, 0)
	})
}

// anyOf walks code for each of several things of which one is meant.
func (w *walker) anyOf(at place, choices []item, code func(item) value) (out value) {
	if len(choices) == 1 {
		return code(choices[0])
	}
	before, end := w.st, *unreachable()
	for _, choice := range choices {
		w.st = before
		out = out.then(code(choice).sometimes())
		end = w.merge(at, end, w.st)
	}
	w.st = end
	return out
}

// dispatch looks a name up in PowerShell's order: alias, function, cmdlet, program.
func (w *walker) dispatch(at place, in invocation, aliases int) value {
	name := strings.ToLower(in.name.Text)
	if alias, ok := w.st.vars.Get(aliasPrefix + name); ok && aliases < limit.NestedShells {
		return w.anyOf(at, alias.one().items, func(it item) value {
			w.Repeat(1)
			in.name = it.text()
			return w.dispatch(at, in, aliases+1)
		})
	}
	if folder, ok := shortcutFolder(name); ok {
		return w.cmdletCall(at, in.node, "Set-Location", named("Path", literal(folder)))
	}
	program, canonical, qualified := w.findCmdlet(name)
	if function, ok := w.st.vars.Get(functionPrefix + name); ok && (program == nil || canonical == name) {
		return w.anyOf(at, function.one().items, func(it item) value {
			if it.kind != kindBlock {
				return w.builtIn(at, in, program, canonical, qualified)
			}
			if at.input = in.input; in.input != nil {
				return w.withCurrent(in.input.one(), func() value { return w.invoke(at, it, in.args, !in.dotted) })
			}
			return w.invoke(at, it, in.args, !in.dotted)
		})
	}
	return w.builtIn(at, in, program, canonical, qualified)
}

// shortcutFolder gives where PowerShell's own functions cd.., cd\, cd~ and D: lead.
func shortcutFolder(name string) (folder string, ok bool) {
	if len(name) == len("d:") && model.HasDrive(name) {
		return name + "/", true
	}
	folder, ok = strings.CutPrefix(name, "cd")
	return folder, ok && grammar.FitsList(`.. \ ~`, folder)
}

// findCmdlet resolves an alias or a name such as Microsoft.PowerShell.Management\Remove-Item.
func (w *walker) findCmdlet(name string) (p *grammar.Program, canonical string, foreign bool) {
	switch name {
	case "?":
		name = "where-object"
	case "%":
		name = "foreach-object"
	}
	module, rest, ok := strings.Cut(name, `\`)
	if ok && strings.Contains(rest, "-") && !strings.HasPrefix(module, ".") {
		shortName := strings.TrimPrefix(module, "microsoft.powershell.")
		isOwnModule := shortName != module && grammar.FitsList("core management utility security archive", shortName)
		name, foreign = rest, !isOwnModule
	}
	p, canonical, _ = w.Catalogue.Builtin(model.PowerShell, name)
	return p, canonical, foreign
}

func (w *walker) builtIn(at place, in invocation, program *grammar.Program, canonical string, foreign bool) value {
	name := strings.ToLower(in.name.Text)
	if program == nil || program.Style != grammar.Cmdlet {
		return w.native(at, in, false)
	}
	if foreign {
		w.distrust(at, in.node, "a module of that name could hold anything")
	}
	words := cmdletWords(in.args)
	lists := w.Catalogue.Lists()
	if grammar.FitsList(lists.CmdAliases, name) && slices.ContainsFunc(words, isCmdSwitch) {
		// PowerShell refuses cmd's switches, so this is cmd's text under the wrong label.
		in.args = append([]argument{{value: literal("/c")}, {value: textOf(in.name)}}, in.args...)
		in.name = model.Literal("cmd")
		w.distrust(at, in.node, "these are cmd's switches")
		return w.native(at, in, true)
	}
	call, plainly := program.Bind(words)
	if grammar.FitsList(lists.UnixAliases, name) && (!plainly || meansProgram(name, call, words)) {
		return w.native(at, in, true)
	}
	return w.cmdlet(at, in, program, canonical)
}

func isCmdSwitch(word model.Word) bool {
	return grammar.FitsList("/s /q /f /b /y /a /a:* /s/q /q/s", strings.ToLower(word.Text))
}

// meansProgram reports whether arguments that a cmdlet would take could mean more to a Unix program.
func meansProgram(name string, call model.Call, words []model.Word) bool {
	switch name {
	case "curl", "wget":
		return !slices.ContainsFunc(words, func(word model.Word) bool {
			return !word.Value && len(word.Text) > len("-ab") && word.Text[0] == '-'
		})
	case "ps", "kill":
		return slices.ContainsFunc(words, func(word model.Word) bool {
			return grammar.FitsList("-? -?? aux* ax* e ew*", word.Text)
		})
	case "sort", "diff":
		return call.Has("-OutVariable") || slices.ContainsFunc(words, func(word model.Word) bool {
			isBlock := strings.HasPrefix(word.Text, "{")
			return word.Known() && !isBlock && strings.ContainsAny(word.Text, `./\~`)
		})
	}
	return false
}

func (w *walker) arguments(at place, nodes []syntax.Node) (args []argument) {
	for _, node := range nodes {
		switch node := node.(type) {
		case *syntax.Flag:
			arg := argument{name: node.Name, attached: node.Value != nil}
			if arg.attached {
				arg.value, arg.commas = w.evaluate(at, node.Value), isTightList(node.Value)
			}
			args = append(args, arg)
		case *syntax.Verbatim:
			for _, word := range engine.SplitCommandLine(w.expandPercents(at, node.Text)) {
				args = append(args, argument{value: textOf(word), splat: word.Splits})
			}
		case *syntax.Text:
			args = append(args, argument{value: literal(node.Value), bare: node.Bare})
		default:
			v := w.evaluate(at, node)
			if variable, ok := node.(*syntax.Variable); ok && variable.Splat {
				args = append(args, splatted(v)...)
			} else {
				args = append(args, argument{value: v, commas: isTightList(node)})
			}
		}
	}
	return args
}

func isTightList(node syntax.Node) bool {
	list, ok := node.(*syntax.List)
	return ok && list.Items[1].Where().Start == list.Items[0].Where().End+len(",")
}

// splatted turns a table into named arguments, and an array into positional ones.
func splatted(v value) (args []argument) {
	for _, it := range v.items {
		if it.table == nil {
			args = append(args, argument{value: single(it), splat: it.many || !v.exact(), bare: true})
			continue
		}
		for i, key := range it.table.keys {
			field := it.table.fields[i]
			if len(v.items) > 1 {
				field = field.or(null())
			}
			args = append(args, named(key, field))
		}
		if it.table.open {
			args = append(args, argument{value: unknown(it.flow()), splat: true})
		}
	}
	return args
}

// expandPercents fills in %NAME%, which is all that is expanded after --%.
func (w *walker) expandPercents(at place, text string) model.Word {
	var parts []model.Word
	pieces := strings.Split(text, "%")
	for i, piece := range pieces {
		switch {
		case i%2 == 0:
			parts = append(parts, model.Literal(piece))
		case i == len(pieces)-1:
			parts = append(parts, model.Literal("%"+piece))
		default:
			parts = append(parts, w.lookUp(at, envPrefix+strings.ToLower(piece)).joined(" "))
		}
	}
	return model.Concat(parts...)
}
