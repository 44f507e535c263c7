package bash

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
)

type function struct {
	body   *syntax.Stmt
	text   string // what the body's offsets refer to
	origin model.Origin
	called bool
}

// frame is one call of a function, or of a sourced file.
type frame struct {
	caller   *frame
	function *function
	forks    int
	shadowed map[string]*variable // what its local variables hide; nil where there was nothing
	returns  endings
}

// inSubshell is the frame as a subshell has it, where return ends only the subshell.
func (f frame) inSubshell(st state) *frame {
	f.returns, f.shadowed = noEndings(st), map[string]*variable{}
	return &f
}

func (w *walker) define(at place, st state, decl *syntax.FuncDecl) result {
	// A definition in a loop must give the same function each round, or the loop would never settle.
	fn := w.byBody[decl.Body]
	if fn == nil {
		if w.byBody == nil {
			w.byBody = map[*syntax.Stmt]*function{}
		}
		fn = &function{body: decl.Body, text: at.text, origin: at.Origin}
		w.byBody[decl.Body], w.functions = fn, append(w.functions, fn)
	}
	if decl.Name == nil {
		return w.callFunction(at, st, fn, nil)
	}
	return succeeds(st.with(&variable{name: decl.Name.Value + commandSuffix, values: []value{{function: fn}}}))
}

// uncalledFunctions analyses the functions that the line does not call itself:
// the shell or an exported copy may.
func (w *walker) uncalledFunctions(at place, st state) {
	st.dead = false
	at.Bounded = true
	for i := 0; i < len(w.functions); i++ { //nolint:intrange // A function may define more.
		if fn := w.functions[i]; !fn.called && !fn.origin.OnlyTightens() {
			w.process(at, st, func(at place, st state) result {
				return w.callFunction(at, st, fn, []model.Word{anyWords(nil)})
			})
		}
	}
}

func (w *walker) callFunction(at place, st state, fn *function, args []model.Word) result {
	if w.recursesTooFar(at, fn) || !w.Deeper(&at.Context) {
		return anyStatus(st)
	}
	w.Count()
	fn.called = true
	at.text, at.loop = fn.text, nil
	if fn.origin.OnlyTightens() {
		at.Origin = fn.origin
	}
	return w.inFrame(at, st, fn, args, func(at place, st state) result { return w.statement(at, st, fn.body) })
}

// inFrame runs body with its own arguments and local variables. Nil args keep the caller's.
func (w *walker) inFrame(at place, st state, fn *function, args []model.Word, body func(place, state) result) result {
	at.frame = &frame{
		caller: at.frame, function: fn, forks: at.forks,
		shadowed: map[string]*variable{}, returns: noEndings(st),
	}
	if fn != nil || len(args) > 0 {
		at.frame.shadowed[positional] = st.find(positional)
		st = st.with(list(positional, args))
	}
	res := body(at, st)
	restore := func(st state) state {
		for name, hidden := range at.frame.shadowed {
			if st = st.without(name); hidden != nil {
				st = st.with(hidden)
			}
		}
		return st
	}
	res.add(at.frame.returns.merged())
	return result{ok: restore(res.ok), failed: restore(res.failed), out: res.out}
}

// recursesTooFar stops at a function's second call of itself, and finds a fork bomb.
func (w *walker) recursesTooFar(at place, fn *function) bool {
	calls := 0
	for f := at.frame; f != nil; f = f.caller {
		if f.function != fn {
			continue
		}
		if calls++; calls < 2 {
			continue
		}
		note := w.Note(at.Context, place{text: fn.text}.sourceOf(fn.body))
		note.Suspects("a function calls itself")
		if at.forks > f.forks && !hasCondition(fn.body) {
			note.Raise(model.RuleForkLoop, "")
		}
		return true
	}
	return false
}

// hasCondition reports whether anything in a function could end its recursion.
func hasCondition(body *syntax.Stmt) bool {
	for node := range nodesOf(body) {
		switch node := node.(type) {
		case *syntax.IfClause, *syntax.CaseClause, *syntax.ForClause, *syntax.WhileClause:
			return true
		case *syntax.BinaryCmd:
			if !isPipe(node.Op) {
				return true
			}
		}
	}
	return false
}

// leave handles exit and return.
func (w *walker) leave(at place, st state, name string, args []model.Word) result {
	target := &at.shell.exits
	if name == "return" {
		if at.frame == nil {
			return anyStatus(st)
		}
		target = &at.frame.returns
	}
	w.leaves++
	status := ""
	if len(args) == 1 && isNumber(args[0].Text) && len(args[0].Text) <= 2 {
		status = args[0].Text
	}
	if strings.Trim(status, "0") == "" {
		target.ok.add(st)
	}
	if status != "0" {
		target.failed.add(st)
	}
	if len(args) > 1 {
		return anyStatus(st)
	}
	return never(st)
}
