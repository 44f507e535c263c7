package bash

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// assign sets a variable. Every way of doing so comes here, since one such as PATH changes what later commands run.
func (w *walker) assign(at place, st state, source string, v *variable) state {
	earlier := st.find(v.name)
	switch {
	case earlier != nil && earlier.readonly:
		v = v.or(earlier)
	case earlier != nil && earlier.exported || at.Env.Has(v.name):
		v.exported = true
	case earlier == nil && !at.Remote && w.Machine.Getenv(v.name) != "":
		v.exported = true // The shell inherited it.
	}
	if isSetByShell(v.name) {
		v = v.widened()
	}
	if word, ok := engine.CredentialIn(at.Origin, engine.Binding{Name: v.name, Value: v.certain()}); ok {
		marked := *v
		marked.values = valuesOf([]model.Word{word})
		v = &marked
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
				x.suspect("the order of an array's elements is not followed")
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
		x.suspect("the order of an array's elements is not followed")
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
			x.suspect("it sets only the first element of an array")
		}
	}
	if !x.w.Expand(x.at.Context, len(items)-1, 0) {
		items = []model.Word{anyWords(nil)}
	}
	return list(name, items)
}
