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
	if r.Spec.Output == grammar.PrintsNames || r.Spec.Output == grammar.PrintsSummary || glob.HasHole() || strings.HasPrefix(glob.Text, "!") {
		return
	}
	r.touch(model.Search, model.Listing(model.Literal("."), "**/"+glob.Text))
}

// checkDump finds listed files that are printed whole with a .env among them. A search shows only the lines asked for.
func (r *run) checkDump(op model.Op, word model.Word) {
	if op != model.Read || !word.Listed || r.ctx.Piped || r.Spec.Output != grammar.PrintsCopy && r.Spec.Output != grammar.PrintsLines {
		return
	}
	for _, p := range Paths(r.ctx, word) {
		folder, _ := p.Split()
		if name := folder + "/.env"; doublestar.MatchUnvalidated(p.Name, name) && r.Machine.Kind(name) == model.RegularFile && r.usesFind() {
			r.cmd.Doubts("the files that it prints may include .env")
		}
	}
}

// usesFind reports whether the names may come from find, which unlike git and rg lists ignored files too.
func (r *run) usesFind() bool {
	recent := r.script.Commands[max(0, len(r.script.Commands)-nearby):]
	return slices.ContainsFunc(recent, func(cmd *model.Command) bool { return cmd.Program == "find" })
}
