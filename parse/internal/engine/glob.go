package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// checkGlob doubts a glob that a file named like a flag fits.
func (r *run) checkGlob(arg grammar.Arg) {
	word := arg.Word
	startsWithWildcard := word.Pattern != "" && !word.Listed && strings.ContainsAny(word.Text[:1], "*?[")
	takesNoFlag := r.FlagSafe || r.cmd.DoubleDash
	if !startsWithWildcard || takesNoFlag || !r.cmd.IsUnderstood() {
		return
	}
	for _, p := range Paths(r.ctx, model.Word{Text: "-*", Pattern: "-*"}) {
		if matches, complete := r.Machine.Glob(p.Name); !p.Remote && (len(matches) > 0 || !complete) {
			r.cmd.Doubts("a file whose name starts with a dash would be read as a flag")
		}
	}
}

// checkSpill doubts a glob whose further matches would take the next role: "uniq *" overwrites the second file.
func (r *run) checkSpill(arg grammar.Arg) {
	if !arg.Single || arg.Word.Pattern == "" || !r.cmd.IsUnderstood() {
		return
	}
	spills := func(p model.Path) bool {
		// Listed names may come one at a time, and more of them are harmless unless one is written.
		if arg.Word.Listed {
			return r.Spec.Takes(grammar.Write)
		}
		matches, complete := r.Machine.Glob(p.Name)
		return p.Remote || len(matches) > 1 || !complete
	}
	if slices.ContainsFunc(Paths(r.ctx, arg.Word), spills) {
		r.cmd.Doubts("a glob gives several words where one is expected")
	}
}

// mayMatchFiles reports whether a word could be replaced by file names.
// A glob that fits none, as in jq .items[0], stays as it is.
func (r *run) mayMatchFiles(word model.Word) bool {
	mayMatch := func(p model.Path) bool {
		if p.Remote || p.Unresolved() {
			return true
		}
		matches, complete := r.Machine.Glob(p.Name)
		return len(matches) > 0 || !complete
	}
	return word.Pattern != "" && (word.Listed || slices.ContainsFunc(Paths(r.ctx, word), mayMatch))
}
