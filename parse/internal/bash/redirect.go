package bash

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// redirects is what a statement's redirects open.
type redirects struct {
	stdin  *engine.Stream
	reads  []model.Effect
	writes []destination
	model.Streams

	captured bool // its input goes into variables, and is shown only where they are
	toFile   bool // standard output goes to a file, or nowhere
	toAgent  bool // it goes to another descriptor, which the agent may see
	mixed    bool // errors go where the output goes
	fallible bool // a file may fail to open
}

type destination struct {
	op     model.Op
	word   model.Word
	stdout bool
}

// redirected walks a statement that has redirects.
func (w *walker) redirected(at place, st state, stmt *syntax.Stmt) result {
	r := redirects{captured: readsIntoVariables(stmt)}
	x := w.expansion(at, st)
	var inputs []*engine.Stream
	x.each(func() {
		r.stdin, r.Streams = nil, at.Streams
		for _, redirect := range stmt.Redirs {
			x.redirect(&r, redirect)
		}
		if st = merge(st, x.st); r.stdin != nil {
			inputs = append(inputs, r.stdin)
		}
	})
	inner := at
	if inner.Streams = r.Streams; r.stdin != nil {
		inner.In = nil
	}
	switch {
	case r.toAgent:
		inner.Piped, inner.Captured = false, false
	case r.toFile:
		inner.Piped, inner.Captured = true, false
	}
	if len(inputs) == 0 {
		inputs = append(inputs, at.Stdin)
	}
	var res result
	for i, input := range inputs {
		inner.Stdin = input
		next := w.command(inner, st, stmt)
		if i > 0 {
			next = res.or(next)
		}
		res = next
	}
	w.deliver(at, st, stmt, r, &res)
	res.out = res.out.Then(x.feedSinks())
	if r.fallible {
		// The command may not have started, which proves no failure of its own.
		unstarted := st
		if res.cmd != nil && !res.failed.dead {
			unstarted.after = res.failed.after
		}
		res.failed = merge(res.failed, unstarted)
	}
	return res
}

// deliver records the files that the redirects read and write.
func (w *walker) deliver(at place, st state, stmt *syntax.Stmt, r redirects, res *result) {
	ctx := at.context(st)
	cmd := res.cmd
	if cmd == nil {
		cmd = w.Note(ctx, at.source(stmt.Redirs[0].Pos(), stmt.Redirs[len(stmt.Redirs)-1].Word.End()))
	}
	movesStream := r.stdin != nil || r.toFile
	if cmd.Program == "exec" && len(cmd.Operands) == 0 && movesStream {
		cmd.Suspects("it redirects the commands that follow")
	}
	cmd.Effects = append(cmd.Effects, r.reads...)
	if r.mixed && res.cmd == nil {
		res.out = res.out.Sometimes()
	}
	for _, to := range r.writes {
		content := engine.Opaque(nil)
		if to.stdout {
			content = res.out
		}
		w.WriteTo(ctx, cmd, to.op, to.word, content)
	}
	if (r.toFile || r.toAgent) && at.Piped {
		// zsh copies the output to both the file and the pipe.
		res.out = engine.Stream{Text: model.Word{Flow: res.out.Text.Flow}}.Sometimes()
		if !res.out.Text.Flow.Has(model.Downloaded | model.Decoded) {
			res.out = engine.Stream{}
		}
	}
}

func (x *expansion) redirect(r *redirects, redirect *syntax.Redirect) {
	descriptor := ""
	if redirect.N != nil {
		descriptor = redirect.N.Value
	}
	if strings.HasPrefix(descriptor, "{") {
		x.suspect("a redirect sets a variable")
	}
	feed := func(in engine.Stream) {
		switch {
		case descriptor != "" && descriptor != "0":
		case r.stdin != nil:
			// Bash reads the last input, and zsh reads them all.
			r.stdin = new(r.stdin.Sometimes().Then(in))
		default:
			r.stdin = &in
		}
	}
	switch redirect.Op {
	case syntax.Hdoc, syntax.DashHdoc:
		feed(engine.Stream{Text: x.hereDocument(redirect)})
		return
	case syntax.WordHdoc:
		feed(x.hereString(redirect.Word))
		return
	default:
	}
	for _, target := range x.fields(redirect.Word) {
		duplicates := target.Text == "-" || isNumber(strings.TrimSuffix(target.Text, "-"))
		alwaysOpens := target.Text == "/dev/null" || target.Text == "1" || target.Text == "2"
		r.fallible = r.fallible || !alwaysOpens
		switch {
		case redirect.Op == syntax.DplIn:
			feed(engine.Opaque(nil))
		case redirect.Op == syntax.DplOut && duplicates:
			r.duplicate(descriptor, target.Text)
			r.join(descriptor, r.channelOf(target.Text))
		case redirect.Op == syntax.RdrIn || redirect.Op == syntax.RdrInOut:
			ctx := x.at.context(x.st)
			ctx.Captured = ctx.Captured || r.captured && descriptor == ""
			in, effects := x.w.ReadFrom(ctx, target)
			feed(in)
			if r.reads = append(r.reads, effects...); redirect.Op == syntax.RdrInOut {
				r.writes = append(r.writes, destination{op: model.Edit, word: target, stdout: descriptor == "1"})
			}
		default:
			r.write(redirect.Op, descriptor, target)
			file := engine.ChannelTo(x.at.context(x.st), r.writes[len(r.writes)-1].op, target)
			r.join(descriptor, file)
			if redirect.Op == syntax.RdrAll || redirect.Op == syntax.AppAll || redirect.Op == syntax.DplOut {
				r.Err = file
			}
		}
	}
}

func (r *redirects) join(descriptor string, to *model.Channel) {
	switch descriptor {
	case "", "1":
		r.Out = to
	case "2":
		r.Err = to
	}
}

// channelOf is where a descriptor leads. Only the standard ones are followed.
func (r *redirects) channelOf(descriptor string) *model.Channel {
	switch descriptor {
	case "1":
		return r.Out
	case "2":
		return r.Err
	}
	return &model.Channel{}
}

func (r *redirects) duplicate(descriptor, target string) {
	switch {
	case descriptor != "" && descriptor != "1":
		r.mixed = r.mixed || target == "1"
	case target == "-":
		r.toFile = true
	case target != "1":
		r.toAgent = true
	}
}

func (r *redirects) write(op syntax.RedirOperator, descriptor string, target model.Word) {
	to := destination{op: model.Write, word: target, stdout: descriptor == "" || descriptor == "1"}
	if strings.Contains(op.String(), ">>") {
		to.op = model.Edit
	}
	r.writes, r.toFile = append(r.writes, to), r.toFile || to.stdout
}

func (x *expansion) hereString(word *syntax.Word) engine.Stream {
	text := x.text(word)
	if text.Pattern != "" {
		return engine.Lines([]model.Word{text}, text.Flow)
	}
	return engine.Stream{Text: model.Concat(text, model.Literal("\n"))}
}

func (x *expansion) hereDocument(redirect *syntax.Redirect) model.Word {
	if redirect.Hdoc == nil {
		return model.Word{}
	}
	var body model.Word
	if isQuoted(redirect.Word) {
		if body.Text = redirect.Hdoc.Lit(); body.Text == "" && len(redirect.Hdoc.Parts) > 1 {
			body = x.document(redirect.Hdoc)
		}
	} else {
		body = x.document(redirect.Hdoc)
	}
	if redirect.Op == syntax.DashHdoc {
		var text strings.Builder
		for line := range strings.Lines(body.Text) {
			text.WriteString(strings.TrimLeft(line, "\t"))
		}
		body.Text = text.String()
	}
	return body
}
