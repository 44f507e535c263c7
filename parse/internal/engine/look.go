package engine

import (
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// recordLooks notes the places that a command tells of beyond the files that it reads.
func (r *run) recordLooks() {
	// Only the reading of find's expression tells which of its words are folders.
	if r.cmd.Info || r.Spec.Handler == grammar.FindHandler {
		return
	}
	for _, arg := range r.With(grammar.Name) {
		// A flag's value is a file that the program consults, such as a key, and not its subject.
		isSubject := arg.Operand || r.Spec.Style == grammar.Cmdlet
		staysInCheckout := r.Root.Handler == grammar.GitHandler && arg.Word.Wild()
		if isSubject && !staysInCheckout {
			r.look(r.Spec.Shows, arg.Word)
		}
	}
	if r.worksOnItsFolder() {
		r.look(r.Spec.Shows, model.Literal("."))
	}
	for _, arg := range r.With(grammar.Text) {
		// The shell lists a folder to expand a glob. The ? in an address is none.
		if arg.Word.Pattern != "" && !arg.Word.Listed && !r.Spec.Network {
			r.look(model.ShowsFacts, arg.Word)
		}
	}
}

// worksOnItsFolder is true of a command that is given nothing else, and of any subcommand: git has its whole checkout.
func (r *run) worksOnItsFolder() bool {
	readsFile := len(r.With(grammar.Read, grammar.Search)) > 0
	readsInput := r.cmd.HasInput && r.Spec.Stdin != ""
	isGivenContent := r.Spec.Shows == model.ShowsDetails && (readsFile || readsInput)
	return len(r.cmd.Sub) > 0 || len(r.cmd.Looks) == 0 && !isGivenContent
}

func (r *run) look(shows model.Sight, word model.Word) {
	if shows == model.ShowsFacts && word.Pattern == "" || word.Text == "" {
		return
	}
	for _, p := range r.locate(word) {
		r.cmd.Looks = append(r.cmd.Looks, model.Look{Path: p, Shows: shows})
	}
}
