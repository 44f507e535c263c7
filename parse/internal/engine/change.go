package engine

import (
	"slices"
	"strings"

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
	if r.seemsToDeploy() {
		r.cmd.Aim, r.cmd.Changes = &model.Aim{From: []string{r.Catalogue.Lists().UnknownTargets}}, true
		return
	}
	hasOwnTarget := r.cmd.Aim != nil && len(r.Spec.Target.From) > 0
	switch {
	case hasOwnTarget:
		r.cmd.Changes = r.Changes && r.doesMoreThanRead()
	case r.ctx.Remote:
		onlyStartsOthers := r.Last() != r.cmd && r.code != codeMayChange
		r.cmd.Changes = r.doesMoreThanRead() && !onlyStartsOthers && !r.onlyFetches()
	}
}

// seemsToDeploy reports whether a program that nothing explains says in its own words that it deploys or migrates.
func (r *run) seemsToDeploy() bool {
	// A trusted entry knows better what its words mean.
	isExplained := r.cmd.Known || r.cmd.SetAsideBy != model.BuiltInLayer || r.Last() != r.cmd
	if isExplained {
		return false
	}
	lists, words := r.Catalogue.Lists(), grammar.LeadingWords(r.cmd)
	onlyLooks := func(word string) bool {
		return grammar.FitsList(lists.HarmlessVerbs, word) || grammar.FitsList(lists.ReadingVerbs, word)
	}
	rehearses := func(arg model.Word) bool { return grammar.FitsList(lists.RehearsalFlags, strings.ToLower(arg.Text)) }
	deploys := func(word string) bool { return grammar.FitsList(lists.DeployingVerbs, word) }
	isExempt := slices.ContainsFunc(words, onlyLooks) || slices.ContainsFunc(r.cmd.Args, rehearses)
	return slices.ContainsFunc(words, deploys) && !isExempt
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
