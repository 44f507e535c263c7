package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// call walks a simple command, once for each way in which its words can resolve.
func (w *walker) call(at place, st state, stmt *syntax.Stmt, call *syntax.CallExpr) result {
	source := commandSource(at, stmt, call)
	x := w.expansion(at, st)
	var res result
	ways := 0
	x.each(func() {
		next := w.callOnce(x, source, call)
		if ways++; ways > 1 {
			next = res.or(next)
		}
		res = next
	})
	res.out = res.out.Then(x.feedSinks())
	return res
}

// commandSource is a command's text with its redirects, but not their here-documents.
func commandSource(at place, stmt *syntax.Stmt, call *syntax.CallExpr) string {
	from, to := call.Pos(), call.End()
	for _, redirect := range stmt.Redirs {
		if from.After(redirect.Pos()) {
			from = redirect.Pos()
		}
		if redirect.Word.End().After(to) {
			to = redirect.Word.End()
		}
	}
	return at.source(from, to)
}

func (w *walker) callOnce(x *expansion, source string, call *syntax.CallExpr) result {
	in := engine.Invocation{Words: x.fields(call.Args...), Source: source}
	if len(in.Words) == 0 {
		return w.assignments(x, call.Assigns)
	}
	if slices.ContainsFunc(call.Args[0].Parts, isComputed) {
		in.Doubt = model.Suspicion("the program's name is computed")
	}
	in.Substituted = len(call.Args) > 1 && slices.ContainsFunc(call.Args[1].Parts, func(part syntax.WordPart) bool {
		_, ok := part.(*syntax.CmdSubst)
		return ok
	})
	if name, ok := strings.CutPrefix(in.Words[0].Text, "="); ok && name != "" {
		in.Words[0], in.Doubt = in.Words[0].From(1), model.Suspicion("zsh reads a leading = as a program's path")
	}
	for _, assign := range call.Assigns {
		if v := x.assigned(assign); v != nil {
			in.Prefix = append(in.Prefix, engine.Binding{Name: v.name, Value: v.certain()})
		}
	}
	defined := x.lookup(in.Words[0].Text + commandSuffix)
	switch {
	case defined.function != nil:
		st := x.st
		for _, binding := range in.Prefix {
			v := scalar(binding.Name, binding.Value)
			v.exported = true
			st = w.assign(x.at, st, source, v)
		}
		res := w.callFunction(x.at, st, defined.function, in.Words[1:])
		if len(in.Prefix) > 0 {
			res.ok, res.failed = restored(res.ok, x.st, in.Prefix), restored(res.failed, x.st, in.Prefix)
		}
		return res
	case defined.alias != "" && w.Deeper(&x.at.Context):
		// Whether aliases are expanded depends on the shell's options, so the real program is judged too.
		st := x.st.without(in.Words[0].Text + commandSuffix).with(list(positional, in.Words[1:]))
		w.program(x.at, st, defined.alias+` "$@"`)
	}
	return w.run(x.at, x.st, in)
}

func restored(st, before state, bindings []engine.Binding) state {
	for _, binding := range bindings {
		st = st.without(binding.Name)
		if v := before.find(binding.Name); v != nil {
			st = st.with(v)
		}
	}
	return st
}

func isComputed(part syntax.WordPart) bool {
	switch part := part.(type) {
	case *syntax.Lit, *syntax.SglQuoted:
		return false
	case *syntax.DblQuoted:
		return slices.ContainsFunc(part.Parts, isComputed)
	default:
		return true
	}
}

// run hands a command to the engine, and then applies what a builtin does to the shell.
func (w *walker) run(at place, st state, in engine.Invocation) result {
	in.Words = withoutBuiltinPrefix(in.Words)
	// Two builtins have names that no file can have on every system.
	switch in.Words[0].Text {
	case ":":
		in.Words = slices.Concat(model.Literals("true"), in.Words[1:])
	case ".":
		in.Words = slices.Concat(model.Literals("source"), in.Words[1:])
	}
	name := in.Words[0].Text
	if isDeclaration(name) && len(in.Words) > 1 {
		return w.declareWords(at, st, in)
	}
	var inlined *inlining
	switch name {
	case "cd", "chdir", "pushd", "popd":
		in.MovesShell = true
	case "eval", "source":
		inlined = &inlining{w: w, at: at, st: st}
		in.Inline = inlined.interpret
	case "trap":
		in.Inline = at.shell.setTrap
	}
	ran := w.Run(at.context(st), in)
	res := result{ok: st, failed: st, out: ran.Out}
	if inlined != nil && inlined.ended != nil {
		res.ok, res.failed = inlined.ended.ok, inlined.ended.failed
	} else if changed, ok := w.builtin(at, st, name, ran); ok {
		res = changed
	}
	res.ok.after, res.failed.after, res.cmd = ran.Succeeded, ran.Failed, ran.Command
	return res
}

// inlining runs text in the calling shell, as eval and source do. Of several texts, any one may be meant.
type inlining struct {
	w     *walker
	at    place
	st    state
	ended *result // nil until a text was run
}

// interpret is an [engine.Interpreter]. Only source has args.
func (i *inlining) interpret(_ *engine.Engine, ctx engine.Context, text string, args []model.Word) engine.Result {
	at := i.at
	ctx.Env = at.Env
	at.Context = ctx
	body := func(at place, st state) result { return i.w.program(at, st, text) }
	var res result
	if len(args) == 0 {
		res = body(at, i.st)
	} else {
		res = i.w.inFrame(at, i.st, nil, args[1:], body)
	}
	if i.ended != nil {
		res = i.ended.or(res)
	}
	i.ended = &res
	return res.forEngine()
}

// withoutBuiltinPrefix drops the "command" of "command cd", after which cd still acts on this shell.
func withoutBuiltinPrefix(words []model.Word) []model.Word {
	rest := words
	for ; len(rest) > 1; rest = rest[1:] {
		text := rest[0].Text
		isPrefix := text == "command" || text == "builtin"
		isItsFlag := len(rest) < len(words) && (text == "--" || text == "-p")
		if !isPrefix && !isItsFlag {
			break
		}
	}
	if isBuiltin(rest[0].Text) {
		return rest
	}
	return words
}
