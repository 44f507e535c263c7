package engine

import (
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// TraceAssignment records that a shell prints the value that it gives a variable.
func (e *Engine) TraceAssignment(ctx Context, source string, value model.Word) {
	if value.Flow.Has(anySecret | model.FromFile) {
		e.trace(e.Note(ctx, source), value)
	}
}

// trace records that a command's words are printed before it runs, as under `set -x` or with `curl -v`.
func (e *Engine) trace(cmd *model.Command, words ...model.Word) {
	for _, word := range words {
		if word.Flow.Has(anySecret) {
			cmd.Raise(model.RuleSecretTraced, word.Flow.Label)
		}
		e.showFiles(cmd, word.Flow)
	}
}

// traceCommand applies tracing, be it the shell's or the command's own.
func (r *run) traceCommand(prefix []Binding) {
	if !r.ctx.Traced && !r.traits.Has(grammar.Traces) {
		return
	}
	r.trace(r.cmd, r.cmd.Args...)
	for _, binding := range prefix {
		if r.ctx.Traced {
			r.trace(r.cmd, binding.Value)
		}
	}
	if r.ctx.Traced && r.inline != nil {
		// A file that is sourced is traced line by line.
		for _, arg := range r.With(grammar.Script) {
			r.touch(model.Read, arg.Word)
		}
	}
}
