package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/internal/repository"
)

// printedCommit is the flow of a commit's id for which git can be asked the same, as after `git merge-base A B`.
func (r *run) printedCommit() *model.Flow {
	dir, isKnown := r.ctx.onlyLocalDir()
	if !r.traits.Has(grammar.NamesCommit) || r.switched || !isKnown {
		return nil
	}
	query := model.CommitQuery{Dir: dir, Args: slices.Clone(r.cmd.Sub)}
	for _, word := range r.cmd.Operands {
		if !word.Known() || strings.HasPrefix(word.Text, "-") {
			return nil
		}
		query.Args = append(query.Args, word.Text)
	}
	if slices.ContainsFunc(r.cmd.Flags, func(flag model.Flag) bool { return flag.Unknown }) {
		return nil
	}
	return &model.Flow{Commit: &query}
}

// revisionOf spells a revision for a call of our own. If git can't tell which commit the line works out, HEAD
// stands in for it.
func (r *run) revisionOf(dir string, word model.Word) string {
	if !word.HasHole() {
		return word.Text
	}
	if word.Flow != nil && word.Flow.Commit != nil && strings.Count(word.Text, model.Hole) == 1 {
		output, _ := r.Machine.Git(word.Flow.Commit.Dir, word.Flow.Commit.Args...)
		if ids := strings.Fields(output); len(ids) == 1 {
			return strings.Replace(word.Text, model.Hole, ids[0], 1)
		}
	}
	r.doubtHistory(dir)
	if _, file, namesFile := strings.Cut(word.Text, ":"); namesFile {
		return "HEAD:" + file
	}
	return "HEAD"
}

// doubtHistory is for a command that may show any commit's content: it is approved only if none holds a credential.
func (r *run) doubtHistory(dir string) {
	if r.cmd.IsProven() && r.historyMayHoldSecret(dir) {
		r.cmd.Doubts("there is no telling which commits it shows, and one could hold a secret")
	}
}

func (r *run) historyMayHoldSecret(dir string) bool {
	changes, isWhole := repository.History(r.Machine, dir, limit.PatchedCommits)
	bytes := 0
	return !isWhole || slices.ContainsFunc(changes, func(change repository.Change) bool {
		bytes += len(change.Text)
		return bytes > limit.LookedBytes || redact.Examine(change.Text, redact.Private).HoldsCredential()
	})
}

func (r *run) searchesGit() bool {
	return r.traits.Has(grammar.Matches) && r.Spec.Takes(grammar.Revision)
}

// takeMatches records the lines that `git grep` shows of commits and of the index, which are not those on the disk.
func (r *run) takeMatches() {
	if !r.searchesGit() || r.showsNoLines() || !r.mayReadHistory() {
		return
	}
	match, isKnown := firstOf[model.Match](r.filtersOnce())
	if !isKnown {
		match = model.Match{Pattern: model.Pattern{Choices: []string{""}}}
	}
	for dir, top := range r.checkouts() {
		changes, ok := repository.Grep(r.Machine, dir, match, r.searchedRevisions(dir))
		holdsSecret := func(change repository.Change) bool {
			return redact.Examine(change.Shown, redact.Private).HoldsCredential()
		}
		switch {
		case !ok:
		case isKnown:
			r.takeChanges(top, changes)
		case len(changes) > limit.Looks || slices.ContainsFunc(changes, holdsSecret):
			r.cmd.Doubts("there is no telling whether it shows a secret of that revision")
		}
	}
}

// searchedRevisions are the words of `git grep` that say where it searches.
func (r *run) searchedRevisions(dir string) (args []string) {
	if r.cmd.Has("--cached") {
		args = append(args, "--cached")
	}
	first := len(r.cmd.Operands) - len(r.With(grammar.Revision)) // after the pattern
	for i := first; i < len(r.cmd.Operands); i++ {
		word, isPath := r.cmd.Operands[i], r.cmd.DoubleDash && i >= r.cmd.BeforeDash
		if isPath && i == max(first, r.cmd.BeforeDash) {
			args = append(args, "--")
		}
		switch {
		case isPath || word.Pattern != "":
			args = append(args, r.pathspecsOf(word)...)
		case !strings.HasPrefix(word.Text, "-"):
			args = append(args, r.revisionOf(dir, word))
		}
	}
	return args
}
