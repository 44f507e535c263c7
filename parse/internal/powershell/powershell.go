// Package powershell walks PowerShell text the way the shell would run it,
// without running anything. It keeps what is known of variables, functions and
// the working folder, follows objects through pipelines, and hands each command
// to the engine. A .NET call that touches the machine is handed on as the cmdlet
// that does the same, so rules need to know only one spelling.
//
// Code is harmless only where that is proven: a method, cast or assignment that
// is in none of the lists here keeps the line from being approved.
package powershell

import (
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// walker analyses one PowerShell process.
type walker struct {
	*engine.Engine
	st state

	startDirs  []string // where .NET resolves paths, whatever Set-Location does
	namespaces []string
	closures   []*closure
	byBody     map[*syntax.Block]*closure
	outerVars  map[string]bool // those that were assigned with script: or global:

	exits         exits
	leaves        int  // how often break, return, exit or throw was reached
	mutations     int  // of hashtables, which the state does not show
	natives       int  // programs started so far; after one, a client may report $LASTEXITCODE instead of $?
	lastWasCmdlet bool // the last command did not set $LASTEXITCODE
	takesFirst    bool // the last stage may stop those before it
	mayAbort      bool // an error may end the script early
}

// place is where a statement stands. Unlike state, it is not changed by what runs before it.
type place struct {
	engine.Context
	text    string // what the syntax tree's offsets refer to
	jumps   *state // gathers the states at break and continue
	returns *state
	catches *state // gathers the states in which an error may be caught
	outer   *state // the script's own scope, inside a function
	input   *value // what is piped to the function
}

// Interpret analyses text as a new PowerShell process would run it.
func Interpret(e *engine.Engine, ctx engine.Context, text string, args []model.Word) engine.Result {
	w := &walker{Engine: e, startDirs: ctx.Dirs, byBody: map[*syntax.Block]*closure{}, outerVars: map[string]bool{}}
	w.st = state{env: ctx.Env, dirs: ctx.Dirs, after: ctx.After}
	w.st.last, w.st.native = w.neutral(), w.neutral()
	at := place{Context: ctx}
	if ctx.Stdin != nil {
		k := kindText
		if ctx.Stdin.Names != nil && ctx.Origin.OnlyTightens() {
			k = kindFile // from another stage of a pipeline that was labelled as Bash
		}
		at.input = new(fromStream(*ctx.Stdin, k))
	}
	out := w.script(at, text, args)
	if !w.st.dead {
		w.exits.add(w.st.last, true, true)
	}
	result := engine.Result{Out: out.toStream(), Succeeded: w.exits.succeeded, Failed: w.exits.failed}
	if !w.exits.canSucceed {
		result.Succeeded = ctx.After
	}
	if !w.exits.canFail || w.mayAbort {
		result.Failed = ctx.After
	}
	w.unusedCode(at)
	return result
}

// script walks a whole text in the current scope. args start with its name.
func (w *walker) script(at place, text string, args []model.Word) value {
	at.text = text
	body, err := syntax.Parse(text)
	if err != nil {
		w.Reject(w.context(at), text, err)
	}
	w.noteDocuments(at, body)
	if len(args) > 0 {
		w.setScriptPath(at, args[0])
		args = args[1:]
	}
	return w.enter(at, &closure{body: body, text: text, origin: at.Origin}, scriptArguments(args))
}

// inline is the interpreter for Invoke-Expression and dot-sourcing, which share our variables.
func (w *walker) inline(at place) engine.Interpreter {
	return func(e *engine.Engine, ctx engine.Context, text string, args []model.Word) engine.Result {
		if ctx.Shell != model.PowerShell {
			return e.Shells[ctx.Shell](e, ctx, text, args)
		}
		at.Context, at.input = ctx, nil
		before := w.st
		out := w.script(at, text, args)
		if w.st.dead {
			w.st = before
		}
		return engine.Result{Out: out.toStream(), Succeeded: ctx.After, Failed: ctx.After}
	}
}

func (w *walker) setScriptPath(at place, name model.Word) {
	if paths := engine.Paths(w.context(at), w.ShellPath(at.Context, name)); len(paths) == 1 {
		w.st.set("pscommandpath", textOf(model.Literal(paths[0].Name)))
		w.st.set("psscriptroot", textOf(model.Literal(model.CleanPath(paths[0].Name+"/.."))))
	}
}

// context is what the engine needs to know of a command that starts here.
func (w *walker) context(at place) engine.Context {
	ctx := at.Context
	ctx.Dirs, ctx.After = w.st.dirs, w.st.after
	ctx.Env = w.st.env
	return ctx
}

// charge counts work that grows with the number of items.
func (w *walker) charge(size int) {
	const perStep = 8
	w.Repeat(size / perStep)
}

// captured is the place of code whose output becomes a value.
func (at place) captured() place {
	at.Piped, at.Captured, at.Out = true, true, &model.Channel{}
	return at
}

func (at place) source(node syntax.Node) string {
	span := node.Where()
	end := min(span.End, len(at.text))
	return strings.TrimSpace(at.text[min(span.Start, end):end])
}

func (w *walker) note(at place, node syntax.Node) *model.Command {
	return w.Note(w.context(at), at.source(node))
}

// distrust keeps the line from being approved.
func (w *walker) distrust(at place, node syntax.Node, why string) {
	w.note(at, node).Suspects(why)
}

// show records that a value reaches the agent.
func (w *walker) show(at place, node syntax.Node, v value) {
	if flow := v.flow(); flow != nil {
		w.Show(w.note(at, node), engine.Opaque(flow))
	}
}
