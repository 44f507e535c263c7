// Package cmd walks the text of cmd.exe the way it would run, without running
// anything, and hands each command to the engine.
package cmd

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/cmd/syntax"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// walker analyses one cmd process.
type walker struct {
	*engine.Engine
	args    []model.Word // of a batch file, from its name; nil for cmd /c
	text    string       // of a batch file, in lower case
	env     model.Env
	visited []string    // every folder so far, any of which popd or goto may return to
	flow    *model.Flow // of the variables in the current statement
	jumps   bool        // exit or goto was seen, so the last status may not be the process's
}

// place is where a statement stands.
type place struct {
	engine.Context
	loops    []loopVariable
	optional bool // it may not run
}

// position is what is known between two statements.
type position struct {
	dirs  []string
	after *model.Outcome
}

func (p position) or(other position) position {
	return position{dirs: engine.UniteDirs(p.dirs, other.dirs), after: model.Common(p.after, other.after)}
}

// result is how a statement can end.
type result struct {
	ok, failed position
	out        engine.Stream
}

func (r result) either() position { return r.ok.or(r.failed) }

func anyStatus(p position) result { return result{ok: p, failed: p} }

// Interpret analyses text as cmd /c or, given args, as a batch file.
func Interpret(e *engine.Engine, ctx engine.Context, text string, args []model.Word) engine.Result {
	w := &walker{Engine: e, args: args, env: ctx.Env, visited: ctx.Dirs}
	if args != nil {
		w.text = strings.ToLower(text)
	}
	res := w.lines(place{Context: ctx}, position{dirs: ctx.Dirs, after: ctx.After}, text)
	if w.jumps {
		res.ok.after, res.failed.after = ctx.After, ctx.After
	}
	return engine.Result{Out: res.out, Succeeded: res.ok.after, Failed: res.failed.after}
}

func (w *walker) lines(at place, from position, text string) result {
	res := anyStatus(from)
	parser := syntax.NewParser(text, func(line string) string { return w.expand(at, res.either(), line) })
	for {
		node, err := parser.Next()
		switch {
		case errors.Is(err, io.EOF):
			return res
		case err != nil:
			w.Repeat(1)
			w.Reject(at.Context, text, err)
		default:
			res = w.then(at, res, node)
		}
	}
}

// then walks a statement that runs whatever the status of the one before.
func (w *walker) then(at place, before result, node syntax.Node) result {
	res := w.statement(at, before.either(), node)
	res.out = before.out.Then(res.out)
	return res
}

func (w *walker) context(at place, from position) engine.Context {
	ctx := at.Context
	ctx.Dirs, ctx.After, ctx.Env = from.dirs, from.after, w.env
	return ctx
}

func (w *walker) statement(at place, from position, node syntax.Node) result {
	w.Repeat(1)
	if command, ok := node.(*syntax.Command); ok {
		body := func(at place) result { return w.command(at, from, command) }
		return w.redirected(at, from, command.Source, command.Redirects, body)
	}
	if !w.Deeper(&at.Context) {
		return anyStatus(from)
	}
	switch node := node.(type) {
	case *syntax.Join:
		return w.join(at, from, node)
	case *syntax.Block:
		return w.redirected(at, from, "(…)", node.Redirects, func(at place) result {
			res := anyStatus(from)
			for _, inner := range node.Body {
				res = w.then(at, res, inner)
			}
			return res
		})
	case *syntax.If:
		at.optional = true
		then, otherwise := w.statement(at, from, node.Then), w.statement(at, from, node.Else)
		out := then.out.Sometimes().Then(otherwise.out.Sometimes())
		return result{then.ok.or(otherwise.ok), then.failed.or(otherwise.failed), out}
	case *syntax.For:
		return w.loop(at, from, node)
	}
	return anyStatus(from)
}

func (w *walker) join(at place, from position, node *syntax.Join) result {
	if node.Operator == "|" {
		return w.pipeline(at, from, node.Items)
	}
	res := w.statement(at, from, node.Items[0])
	at.optional = at.optional || node.Operator != "&"
	for _, item := range node.Items[1:] {
		switch node.Operator {
		case "&&":
			next := w.statement(at, res.ok, item)
			res = result{next.ok, res.failed.or(next.failed), res.out.Then(next.out.Sometimes())}
		case "||":
			next := w.statement(at, res.failed, item)
			res = result{res.ok.or(next.ok), next.failed, res.out.Then(next.out.Sometimes())}
		default:
			res = w.then(at, res, item)
		}
	}
	return res
}

// pipeline runs each stage in a cmd of its own, which reads the stage's text a second time.
func (w *walker) pipeline(at place, from position, stages []syntax.Node) (res result) {
	piped := at.Piped
	at.optional = true
	for i, stage := range stages {
		at.Piped = piped || i < len(stages)-1
		if command, ok := stage.(*syntax.Command); !ok || hasBareOperator(command.Rest) {
			w.Note(w.context(at, from), "").Suspects("cmd reads the stages of a pipeline twice")
		}
		res = w.statement(at, from, stage)
		at.Stdin = new(res.out)
	}
	res.ok.dirs, res.failed.dirs = from.dirs, from.dirs
	return res
}

func (w *walker) redirected(
	at place, from position, source string, redirects []syntax.Redirect, body func(place) result,
) result {
	var reads []model.Effect
	for _, redirect := range redirects {
		if redirect.Operator == "<" && redirect.Target != "" {
			stream, effects := w.ReadFrom(w.context(at, from), w.path(at, from, redirect.Target))
			at.Stdin, reads = &stream, append(reads, effects...)
		}
		at.Piped = at.Piped || takesOutput(redirect)
	}
	if reads != nil {
		w.Note(w.context(at, from), source).Effects = reads
	}
	res := body(at)
	for _, redirect := range redirects {
		if redirect.Operator == "<" || redirect.Target == "" {
			continue
		}
		op, content := model.Write, engine.Opaque(nil)
		if redirect.Operator == ">>" {
			op = model.Edit
		}
		if takesOutput(redirect) {
			content = res.out
		}
		ctx := w.context(at, from)
		w.WriteTo(ctx, w.Note(ctx, source), op, w.path(at, from, redirect.Target), content)
	}
	if slices.ContainsFunc(redirects, takesOutput) {
		res.out = engine.Stream{}
	}
	return res
}

func takesOutput(redirect syntax.Redirect) bool {
	return redirect.Stream == '1' && redirect.Operator != "<" && redirect.Target != ""
}

func (w *walker) path(at place, from position, text string) model.Word {
	return w.ShellPath(w.context(at, from), w.fill(at, w.word(text)))
}
