package engine

import (
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// noteStaging records what `git add` or `git commit` would put into the repository.
func (r *run) noteStaging() {
	has := r.traits.Has
	if !has(grammar.Stages) && !has(grammar.Commits) {
		return
	}
	staging := model.Staging{Commits: has(grammar.Commits)}
	staging.Untracked, staging.Ignored = has(grammar.StagesUntracked), has(grammar.StagesIgnored)
	for _, operand := range r.cmd.Operands {
		staging.Pathspecs = append(staging.Pathspecs, r.pathspecsOf(operand)...)
	}
	if len(r.cmd.Operands) == 0 && has(grammar.StagesAll) || len(staging.Pathspecs) > limit.Looks {
		staging.Pathspecs = []string{":/"}
	}
	r.cmd.Stages = &staging
}

// pathspecsOf gives what git gets for a word. One that is not known could be anything below the working folder.
func (r *run) pathspecsOf(word model.Word) (specs []string) {
	word = r.ShellPath(r.ctx, word)
	switch {
	case word.Known():
		return []string{word.Text}
	case word.Listed || word.HasHole():
		return []string{"."}
	}
	for _, p := range Paths(r.ctx, word) {
		matches, _ := r.Machine.Glob(p.Name)
		specs = append(specs, matches...)
	}
	return specs
}
