package engine

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/internal/repository"
)

// takePatch records the lines that a diff or a log shows of each file. Only git can tell which they are.
func (r *run) takePatch() {
	if r.cmd.Info || r.traits.Has(grammar.Compares) || r.showsNoChanges() {
		return
	}
	for dir, top := range r.checkouts() {
		for _, subcommand := range r.patchSubcommands() {
			changes, commits := repository.Patch(r.Machine, dir, subcommand, r.patchArguments(dir))
			r.takeChanges(top, changes)
			if commits > limit.PatchedCommits {
				r.cmd.Doubts("it shows more commits than are looked at for a secret")
			}
		}
		if r.mayChooseOtherCommits() {
			r.doubtHistory(dir)
		}
	}
}

// mayChooseOtherCommits reports whether a log has a flag that our own call lacks, as --not or --invert-grep.
func (r *run) mayChooseOtherCommits() bool {
	return r.cmd.Sub[0] == "log" && slices.ContainsFunc(r.cmd.Flags, func(flag model.Flag) bool {
		return flag.Unknown && !grammar.FitsList(r.Catalogue.Lists().LayoutFlags, flag.Names)
	})
}

// showsNoChanges covers what the entries' forms can't say.
func (r *run) showsNoChanges() bool {
	switch {
	case len(r.cmd.Sub) == 0:
		return true
	case r.cmd.Sub[0] == "status":
		return !r.cmd.Has("-v")
	case r.cmd.Sub[0] == "show":
		return len(r.cmd.Operands) > 0 && !slices.ContainsFunc(r.cmd.Operands, isCommit)
	default:
		return false
	}
}

// isCommit tells a revision from the REV:PATH of one file. A commit's message or time may have a colon in it too.
func isCommit(word model.Word) bool {
	return !strings.Contains(word.Text, ":") || grammar.FitsList(":/* *}", word.Text)
}

func (r *run) takeChanges(top string, changes []repository.Change) {
	bytes := 0
	for i, change := range changes {
		if bytes += len(change.Shown); i == limit.Looks || bytes > limit.LookedBytes {
			r.cmd.Doubts("it shows more changes than are looked at for a secret")
			return
		}
		r.takeChange(top, change)
	}
}

func (r *run) takeChange(top string, change repository.Change) {
	if change.Shown == "" {
		return
	}
	// The marks before the lines are gone, so a filter that follows can't be tried on them.
	view := model.View{Text: change.Shown, Patch: true, Filters: notUnderstood()}
	isNamed := func(word model.Word) bool { return path.Base(word.Text) == path.Base(change.Name) }
	if !r.ctx.Origin.OnlyTightens() && !slices.ContainsFunc(r.cmd.Operands, isNamed) {
		view.Reach = &model.Reach{Exclusion: r.Spec.Exclusion}
	}
	r.takeView(model.Read, model.Literal(top+"/"+change.Name), view)
}

// patchSubcommands start the calls of our own that print at least what the command would.
func (r *run) patchSubcommands() [][]string {
	switch verb := r.cmd.Sub[0]; verb {
	case "status":
		return [][]string{{"diff", "--cached"}, {"diff"}}
	case "log", "format-patch":
		return [][]string{{"log", repository.CommitMark, "--max-count=" + strconv.Itoa(limit.PatchedCommits+1)}}
	case "show":
		return [][]string{{verb, repository.CommitMark}}
	default:
		return [][]string{r.cmd.Sub}
	}
}

// patchArguments are those of the command's words that choose the changes. No other flag of the line reaches git.
func (r *run) patchArguments(dir string) (args []string) {
	// A search may go through all history for its few commits, so their number bounds nothing.
	searches := r.cmd.HasAny("-S -G")
	for _, flag := range r.cmd.Flags {
		isIdleCount := searches && (flag.Is("-n") || flag.Is("-NUM"))
		if spelled, ok := r.patchFlag(flag); ok && !isIdleCount {
			args = append(args, spelled)
		}
	}
	for i, word := range r.cmd.Operands {
		isPath := r.cmd.DoubleDash && i >= r.cmd.BeforeDash
		if isPath && i == r.cmd.BeforeDash {
			args = append(args, "--")
		}
		switch {
		case word.HasHole() && !isPath:
			args = append(args, r.revisionOf(dir, word))
		case !isPath && !strings.HasPrefix(word.Text, "-") && r.isStartOfSeries(word):
			args = append(args, word.Text+"..")
		case isPath || word.Wild():
			args = append(args, r.pathspecsOf(word)...)
		case !strings.HasPrefix(word.Text, "-"):
			args = append(args, r.ShellPath(r.ctx, word).Text)
		}
	}
	return args
}

// isStartOfSeries reports whether a revision stands for all the commits after it, as it does to format-patch.
func (r *run) isStartOfSeries(word model.Word) bool {
	return r.cmd.Sub[0] == "format-patch" && !r.cmd.Has("-NUM") && !strings.Contains(word.Text, "..")
}

// takeBlob records what git prints for REV:PATH, if that has a credential which the file on the disk may have lost.
func (r *run) takeBlob(revision, file model.Word) {
	if revision.Pattern != "" || file.HasHole() || strings.HasPrefix(revision.Text, "-") {
		return
	}
	for dir, top := range r.checkouts() {
		text, _ := r.Machine.Git(dir, "cat-file", "blob", r.revisionOf(dir, revision))
		if text = text[:min(len(text), limit.SecretBytes)]; !redact.Examine(text, redact.Private).HoldsCredential() {
			continue
		}
		if grammar.FitsList("./* ../*", file.Text) {
			top = dir
		}
		view := model.View{Text: text, Patch: true}
		if r.traits.Has(grammar.Matches) {
			view.Filters = r.filtersOnce()
		}
		r.takeView(model.Read, model.Literal(path.Join(top, file.Text)), view)
	}
}

// takeObject records a file that is asked for by the id of its content.
func (r *run) takeObject(id model.Word) {
	const shortestID = 4
	isID := len(id.Text) >= shortestID && strings.Trim(id.Text, "0123456789abcdef") == ""
	if grammar.FitsList("show cat-file", r.cmd.Sub[0]) && (isID || id.HasHole()) {
		r.takeBlob(id, model.Literal("object"))
	}
}

// patchFlag spells a listed flag of the subcommand as one word.
func (r *run) patchFlag(flag model.Flag) (spelled string, ok bool) {
	listed := strings.Fields(r.Catalogue.Lists().PatchFlags)
	at := slices.IndexFunc(listed, flag.Is)
	if at < 0 || flag.Level == 0 || slices.ContainsFunc(flag.Values, model.Word.HasHole) {
		return "", false
	}
	name := listed[at]
	switch {
	case len(flag.Values) == 0:
		return name, true
	case flag.Is("-n") || flag.Is("-NUM"):
		count, err := strconv.Atoi(flag.Values[0].Text)
		return "--max-count=" + strconv.Itoa(count), err == nil && 0 <= count && count <= limit.PatchedCommits
	case strings.HasPrefix(name, "--"):
		return name + "=" + flag.Values[0].Text, true
	default:
		return name + flag.Values[0].Text, true
	}
}
