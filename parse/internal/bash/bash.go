// Package bash walks Bash text the way the shell would run it, without running
// anything. It keeps what is known of variables, functions and the working
// directory, resolves each command's words, and hands them to the engine.
//
// Where the text allows several outcomes, all are kept and all are analysed.
// Where zsh would read the text differently, the line is suspect, so that it is
// never approved.
package bash

import (
	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// walker analyses one shell process and its subshells.
type walker struct {
	*engine.Engine
	parser    *syntax.Parser
	functions []*function // in the order of their definitions
	byBody    map[*syntax.Stmt]*function
	jobs      int // started in the background and not waited for
	leaves    int // how often exit or return was reached
	// outermost is the client's own shell. A client may eval the line in an && list, where errexit does nothing.
	outermost bool
}

// place is where a statement stands. Unlike state, it is not changed by what runs before it.
type place struct {
	engine.Context
	text      string // what the syntax tree's offsets refer to
	shell     *shell
	loop      *loop
	frame     *frame
	forks     int  // pipes and background jobs around it
	zsh       bool // the shell is known to be zsh
	previous  previous
	condition bool // its failure does not end a shell with errexit
}

// result is how a statement can end.
type result struct {
	ok, failed state
	out        engine.Stream
	cmd        *model.Command // set for a simple command
	stages     []model.Status // set for a pipeline
}

// either is the state after a statement, whatever its status.
func (r result) either() state { return merge(r.ok, r.failed) }

// or is the result when one of two paths is taken.
func (r result) or(other result) result {
	return result{
		ok: merge(r.ok, other.ok), failed: merge(r.failed, other.failed),
		out: r.out.Sometimes().Then(other.out.Sometimes()), cmd: other.cmd,
	}
}

// add allows for further ways in which the statement can end.
func (r *result) add(other result) {
	r.ok, r.failed = merge(r.ok, other.ok), merge(r.failed, other.failed)
}

func (r result) forEngine() engine.Result {
	return engine.Result{Out: r.out, Succeeded: r.ok.after, Failed: r.failed.after}
}

// anyStatus is the result of something that may succeed or fail.
func anyStatus(st state) result { return result{ok: st, failed: st} }

func succeeds(st state) result { return result{ok: st, failed: st.unreachable()} }

func fails(st state) result { return result{ok: st.unreachable(), failed: st} }

// never is the result of something after which nothing runs.
func never(st state) result { return anyStatus(st.unreachable()) }

// shell is a process: it has its own exits and traps.
type shell struct {
	exits endings
	traps []trap
}

type trap struct {
	ctx  engine.Context
	text string
}

// setTrap is an [engine.Interpreter] that keeps its text for the shell's end.
func (s *shell) setTrap(_ *engine.Engine, ctx engine.Context, text string, _ []model.Word) engine.Result {
	s.traps = append(s.traps, trap{ctx, text})
	return engine.Result{Succeeded: ctx.After, Failed: ctx.After}
}

// Interpret analyses text as a new Bash process would run it.
func Interpret(e *engine.Engine, ctx engine.Context, text string, args []model.Word) engine.Result {
	w := &walker{Engine: e, outermost: ctx.Parent == nil}
	st := state{owner: &process{engine: e, inherited: ctx.Env}, env: ctx.Env, dirs: ctx.Dirs, after: ctx.After}
	st.xtrace = ctx.Traced
	if len(args) > 0 {
		st = st.with(scalar("0", args[0])).with(list(positional, args[1:]))
	}
	res := w.process(place{Context: ctx, zsh: startsZsh(e, ctx)}, st, func(at place, st state) result {
		res := w.program(at, st, text)
		w.uncalledFunctions(at, res.either())
		return res
	})
	return res.forEngine()
}

// process runs body as a shell of its own, which ends with its traps.
func (w *walker) process(at place, st state, body func(place, state) result) result {
	at.shell, at.loop = &shell{exits: noEndings(st)}, nil
	if at.frame != nil {
		at.frame = at.frame.inSubshell(st)
	}
	jobs, leaves := w.jobs, w.leaves
	res := body(at, st)
	ends := func() {
		res.add(at.shell.exits.merged())
		if at.frame != nil {
			res.add(at.frame.returns.merged())
		}
	}
	ends()
	for _, t := range at.shell.traps {
		inTrap := at
		inTrap.Context = t.ctx
		end := res.either()
		end.dead = false
		res.out = res.out.Then(w.program(inTrap, end, t.text).out.Sometimes())
	}
	ends()
	w.jobs, w.leaves = max(jobs, w.jobs), leaves
	return res
}

// subshell runs statements whose changes to the shell do not last.
func (w *walker) subshell(at place, st state, stmts ...*syntax.Stmt) result {
	res := w.process(at, st, func(at place, st state) result { return w.list(at, st, stmts) })
	return result{ok: st.reachedAs(res.ok), failed: st.reachedAs(res.failed), out: res.out}
}

// context is what the engine needs to know of a command that starts here.
func (at place) context(st state) engine.Context {
	ctx := at.Context
	ctx.Dirs, ctx.After, ctx.Env = st.dirs, st.after, st.env
	ctx.Traced = st.xtrace
	return ctx
}

// source is the text between two positions.
func (at place) source(from, to syntax.Pos) string {
	end := min(int(to.Offset()), len(at.text))
	return at.text[min(int(from.Offset()), end):end]
}

func (at place) sourceOf(node syntax.Node) string { return at.source(node.Pos(), node.End()) }

// suspect keeps the line from being approved.
func (w *walker) suspect(at place, source, why string) {
	w.Note(at.Context, source).Suspects(why)
}
