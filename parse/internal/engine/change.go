package engine

import (
	"cmp"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// codeStanding is the worst that is known of the code that a command was given.
type codeStanding uint8

const (
	noCodeRead codeStanding = iota
	codeReads
	codeMayChange
)

// noteCode records what is known of one piece of the command's code. Only a general language has libraries.
func (r *run) noteCode(code model.Word, language grammar.Language, readOnly, general bool) {
	switch {
	case readOnly:
		r.code = max(r.code, codeReads)
	case general:
		r.code = max(r.code, r.heedLibraries(code.Text, language))
	default:
		r.code = codeMayChange
	}
}

// noteChange records whether the command changes what it is aimed at.
// On another machine that is all but a read, unless the command's entry knows better.
func (r *run) noteChange() {
	if hasOwnTarget := r.cmd.Aim != nil && len(r.Spec.Target.From) > 0; hasOwnTarget {
		r.cmd.Changes = r.Changes && r.doesMoreThanRead()
		return
	}
	switch from := r.seemsToDeployTo(); {
	case len(from) > 0:
		r.cmd.Aim = cmp.Or(r.cmd.Aim, &model.Aim{})
		r.cmd.Aim.From, r.cmd.Aim.Guessed = from, true
		r.cmd.Changes = true
	case r.ctx.Remote:
		onlyStartsOthers := r.Last() != r.cmd && r.code != codeMayChange
		r.cmd.Changes = r.doesMoreThanRead() && !onlyStartsOthers && !r.onlyFetches()
	}
}

func (r *run) doesMoreThanRead() bool {
	takesCode := len(r.With(grammar.Script)) > 0 || r.Spec.Stdin == grammar.Code && r.ctx.Stdin != nil
	if r.code == noCodeRead {
		return r.Spec.Kind != grammar.ReadOnly || takesCode
	}
	return r.code == codeMayChange
}

func (r *run) onlyFetches() bool {
	return len(r.cmd.URLs) > 0 && !r.cmd.HasAny(r.Catalogue.Lists().RequestFlags)
}
