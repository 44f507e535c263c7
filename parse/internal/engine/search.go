package engine

import (
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// takeFiltered records the files that a search is narrowed to, as they may be just the secrets.
func (r *run) takeFiltered(glob model.Word) {
	showsNoLines := r.Spec.Output == grammar.PrintsNames || r.Spec.Output == grammar.PrintsSummary
	excludes := strings.HasPrefix(glob.Text, "!")
	if showsNoLines || excludes || glob.HasHole() {
		return
	}
	r.touch(model.Search, model.Listing(model.Literal("."), "**/"+glob.Text))
}

// checkDump finds listed files that are printed whole with a .env among them. A search shows only the lines asked for.
func (r *run) checkDump(op model.Op, word model.Word) {
	printsWhole := r.Spec.Output == grammar.PrintsCopy || r.Spec.Output == grammar.PrintsLines
	shown := op == model.Read && !r.ctx.Piped
	if !word.Listed || !shown || !printsWhole {
		return
	}
	for _, p := range Paths(r.ctx, word) {
		folder, _ := p.Split()
		name := folder + "/.env"
		listed := doublestar.MatchUnvalidated(p.Name, name) && r.Machine.Kind(name) == model.RegularFile
		if listed && r.usesFind() {
			r.cmd.Doubts("the files that it prints may include .env")
		}
	}
}

// usesFind reports whether the names may come from find, which unlike git and rg lists ignored files too.
func (r *run) usesFind() bool {
	recent := r.script.Commands[max(0, len(r.script.Commands)-nearby):]
	return slices.ContainsFunc(recent, func(cmd *model.Command) bool { return cmd.Program == "find" })
}
