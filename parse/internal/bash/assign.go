package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// assign sets a variable. Every way of doing so comes here, since a variable such as PATH changes what later commands run.
func (w *walker) assign(at place, st state, source string, v *variable) state {
	earlier := st.find(v.name)
	switch {
	case earlier != nil && earlier.readonly:
		v = v.or(earlier)
	case earlier != nil && earlier.exported || slices.ContainsFunc(at.Env, func(b engine.Binding) bool { return b.Name == v.name }):
		v.exported = true
	case earlier == nil && len(st.vars) >= maxVariables:
		w.distrust(at, source, "the line has too many variables and functions to follow")
	}
	if isSetByShell(v.name) {
		v = v.widened()
	}
	w.Assign(at.context(st), source, engine.Binding{Name: v.name, Value: v.certain()}, v.exported)
	return st.with(v)
}

// assignNamed sets the variable that a builtin's argument names to one of the words.
func (w *walker) assignNamed(at place, st state, cmd *model.Command, name model.Word, words ...model.Word) state {
	if !syntax.ValidName(name.Text) {
		cmd.Suspects("what it sets is not a plain name")
		return st
	}
	v := scalar(name.Text, words[0])
	return w.assign(at, st, cmd.Source, v.or(&variable{values: valuesOf(words[1:])}))
}

// assignments walks a command that only sets variables. Its status is that of its last substitution.
func (w *walker) assignments(x *expansion, assigns []*syntax.Assign) result {
	for _, assign := range assigns {
		if v := x.assigned(assign); v != nil {
			x.st = w.assign(x.at, x.st, x.at.sourceOf(assign), v)
			delete(x.picked, v.name)
		}
	}
	if x.status == nil {
		return succeeds(x.st)
	}
	return result{ok: x.st.reachedAs(x.status.ok), failed: x.st.reachedAs(x.status.failed)}
}

// assigned resolves the variable that an assignment makes.
func (x *expansion) assigned(assign *syntax.Assign) *variable {
	if assign.Name == nil {
		return nil
	}
	name := assign.Name.Value
	var items []model.Word
	if assign.Array != nil {
		for _, element := range assign.Array.Elems {
			x.arithmetic(element.Index)
			if element.Index != nil {
				x.distrust("the order of an array's elements is not followed")
				items = append(items, x.assignedText(element.Value))
			} else {
				items = append(items, x.fields(element.Value)...)
			}
		}
	} else {
		items = []model.Word{x.assignedText(assign.Value)}
	}
	earlier := x.st.find(name)
	switch {
	case assign.Index != nil:
		x.arithmetic(assign.Index)
		x.distrust("the order of an array's elements is not followed")
		fallthrough
	case assign.Append && assign.Array != nil:
		if earlier != nil {
			items = slices.Concat(x.lookup(name).items, items)
		}
	case assign.Append:
		items[0] = model.Concat(x.scalar(name), items[0])
		fallthrough
	case assign.Array == nil:
		if earlier != nil && slices.ContainsFunc(earlier.values, func(val value) bool { return len(val.items) > 1 }) {
			x.distrust("it sets only the first element of an array")
		}
	}
	if !x.w.Expand(x.at.Context, len(items)-1, 0) {
		items = []model.Word{anyWords(nil)}
	}
	return list(name, items)
}

func isDeclaration(name string) bool {
	return name == "export" || name == "local" || name == "declare" || name == "typeset" || name == "readonly" || name == "nameref"
}

// declaration is one export, local, declare or readonly.
type declaration struct {
	kind, letters, source string
}

func (w *walker) declareClause(at place, st state, clause *syntax.DeclClause) result {
	d := declaration{kind: clause.Variant.Value, source: at.sourceOf(clause)}
	if st.find(d.kind+commandSuffix) != nil {
		w.distrust(at, d.source, "a function has the name of a builtin")
	}
	res := never(st)
	x := w.expansion(at, st)
	x.each(func() {
		// All the words are expanded before any variable is set.
		words := model.Literals(d.kind)
		var variables []*variable
		for _, arg := range clause.Args {
			switch {
			case !arg.Naked && arg.Name != nil && arg.Value != nil && len(x.braces(arg.Value)) > 1:
				// Unlike a plain assignment, this one sets the variable once for each word.
				x.distrust("braces make several assignments of one")
				variables = append(variables, x.assigned(arg).widened())
			case !arg.Naked:
				variables = append(variables, x.assigned(arg))
			case arg.Name != nil:
				x.arithmetic(arg.Index)
				words = append(words, model.Literal(arg.Name.Value))
			default:
				words = append(words, x.fields(arg.Value)...)
			}
		}
		res = res.or(w.declare(at, x.st, d, words, variables))
	})
	return res
}

// declareWords handles a declaration that the parser took for a command, such as "command export X=1".
func (w *walker) declareWords(at place, st state, in engine.Invocation) result {
	w.distrust(at, in.Source, "a declaration is written as an ordinary command")
	return w.declare(at, st, declaration{kind: in.Words[0].Text, source: in.Source}, in.Words, nil)
}

func (w *walker) declare(at place, st state, d declaration, words []model.Word, variables []*variable) result {
	var names []string
	operands := len(words) - 1
	for _, word := range words[1:] {
		name, _, hasValue := strings.Cut(word.Text, "=")
		switch {
		case word.Known() && (strings.HasPrefix(name, "-") || strings.HasPrefix(name, "+")):
			d.letters += name
			operands--
		case !syntax.ValidName(name):
			w.distrust(at, d.source, "what it sets is not a plain name")
			st = w.expand(at, st, func(x *expansion) { x.evaluate(strings.ReplaceAll(name, model.Hole, "")) })
		case hasValue:
			variables = append(variables, scalar(name, word.From(len(name)+1)))
		default:
			names = append(names, name)
		}
	}
	if len(variables) == 0 && (strings.ContainsAny(d.letters, "pfF") || operands == 0) {
		// With nothing to set, it prints variables, which the catalogue judges.
		ran := w.Run(at.context(st), engine.Invocation{Words: words, Source: d.source})
		return result{ok: st, failed: st, out: ran.Out, cmd: ran.Command}
	}
	if strings.Trim(d.letters, "-xrgaA") != "" || d.kind == "nameref" {
		w.distrust(at, d.source, "the variable's attributes change what an assignment does")
	}
	for _, name := range names {
		v := *inherited(name)
		if earlier := st.find(name); earlier != nil {
			v = *earlier
		}
		if d.isLocal(at) {
			v.values = []value{{}}
		}
		variables = append(variables, &v)
	}
	for _, v := range variables {
		st = w.declareOne(at, st, d, v)
	}
	return succeeds(st)
}

func (d declaration) isLocal(at place) bool {
	return at.frame != nil && at.frame.function != nil && d.kind != "export" && d.kind != "readonly" && !strings.Contains(d.letters, "g")
}

func (w *walker) declareOne(at place, st state, d declaration, v *variable) state {
	if d.isLocal(at) {
		if _, saved := at.frame.shadowed[v.name]; !saved {
			at.frame.shadowed[v.name] = st.find(v.name)
		}
	} else if d.kind == "local" {
		// Outside a function, Bash refuses this and zsh does not.
		v = v.or(scalar(v.name, model.Unknown(nil)))
	}
	// With these attributes, Bash reads a value in parentheses as an array, and expands it again.
	if items := v.values[0].items; strings.ContainsAny(d.letters, "aAi") && len(items) == 1 {
		if text := items[0]; hidesCode(text) || strings.HasPrefix(text.Text, "(") || text.MayBeFlag() {
			st = w.expand(at, st, func(x *expansion) { x.evaluate(text.Text) })
		}
	}
	v.exported = v.exported || d.kind == "export" || strings.Contains(d.letters, "x")
	v.readonly = d.kind == "readonly" || strings.Contains(d.letters, "r")
	return w.assign(at, st, d.source, v)
}
