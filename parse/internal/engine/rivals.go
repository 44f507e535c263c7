package engine

import (
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// chooseEntry settles which entry reads the command, and keeps the others that users' files give it for later.
func (r *run) chooseEntry(in Invocation, program *grammar.Program, prefix []string) (*grammar.Program, []string) {
	if !r.Catalogue.IsTaught() {
		return program, prefix
	}
	match := grammar.Match{Program: program, Name: r.cmd.Program, Prefix: prefix}
	if in.rival != nil {
		match, r.cmd.Rereads, r.cmd.SetAsideBy = *in.rival, true, in.rival.SetAsideBy
	} else {
		match, r.rivals = r.Catalogue.Rivals(match, ProgramName(r.cmd.Typed), r.cmd, r.namesFile)
	}
	r.cmd.Program, r.cmd.Known = match.Name, match.Program != nil
	return match.Program, match.Prefix
}

// reread analyses the command once more with each of its other entries. What they find only tightens.
func (r *run) reread(ctx Context, in Invocation) {
	for _, rival := range r.rivals {
		in.rival, in.Inline = &rival, nil
		ctx.Parent, ctx.Origin = r.cmd, model.Origin{Kind: model.InEntry, Name: rival.Source()}
		if ctx.Stdin != nil {
			ctx.Stdin = new(*ctx.Stdin)
		}
		first := len(r.script.Commands)
		r.aside(func() { r.Run(ctx, in) })
		found := r.script.Commands[first:]
		for _, cmd := range found {
			cmd.Class = 0 // Such a reading proves no work.
		}
		isBare := len(found) == 1 && len(found[0].Concerns)+len(found[0].Effects) == 0 && found[0].Aim == nil
		if isBare && !rival.ForPatterns {
			r.script.Commands = r.script.Commands[:first]
		}
	}
}

// aside runs an analysis that must not change what later commands are taken to do.
func (e *Engine) aside(analyse func()) {
	before := *e
	defer func() {
		before.script, before.spent = e.script, e.spent
		*e = before
	}()
	e.forget()
	analyse()
}
