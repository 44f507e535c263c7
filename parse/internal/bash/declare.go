package bash

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

func isDeclaration(name string) bool {
	switch name {
	case "export", "local", "declare", "typeset", "readonly", "nameref":
		return true
	}
	return false
}

// declaration is one export, local, declare or readonly.
type declaration struct {
	kind, letters, source string
}

func (w *walker) declareClause(at place, st state, clause *syntax.DeclClause) result {
	d := declaration{kind: clause.Variant.Value, source: at.sourceOf(clause)}
	if st.find(d.kind+commandSuffix) != nil {
		w.suspect(at, d.source, "a function has the name of a builtin")
	}
	res := never(st)
	x := w.expansion(at, st)
	x.each(func() {
		// All the words are expanded before any variable is set.
		words := model.Literals(d.kind)
		var variables []*variable
		for _, arg := range clause.Args {
			hasValue := !arg.Naked && arg.Name != nil && arg.Value != nil
			switch {
			case hasValue && len(x.braces(arg.Value)) > 1:
				// Unlike a plain assignment, this one sets the variable once for each word.
				x.suspect("braces make several assignments of one")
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
	w.suspect(at, in.Source, "a declaration is written as an ordinary command")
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
			w.suspect(at, d.source, "what it sets is not a plain name")
			w.Last().Args = []model.Word{word} // It may come from an env file.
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
		w.suspect(at, d.source, "the variable's attributes change what an assignment does")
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
	inFunction := at.frame != nil && at.frame.function != nil
	global := d.kind == "export" || d.kind == "readonly" || strings.Contains(d.letters, "g")
	return inFunction && !global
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
