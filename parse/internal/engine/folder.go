package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// placeFolders puts the usual place of a folder that a tool has printed, as `go env GOROOT` does, into the
// arguments of a command that only looks at it. For anything else the true place matters, so the hole stays.
func (r *run) placeFolders(program *grammar.Program, prefix []string) {
	if !slices.ContainsFunc(r.cmd.Args, startsWithFolder) {
		return
	}
	trial := *r.cmd
	trial.Args = slices.Clone(trial.Args)
	for i, word := range trial.Args {
		if startsWithFolder(word) && r.staysBelow(word.Text[len(model.Hole):]) {
			trial.Args[i] = r.inUsualPlace(word)
		}
	}
	reading := r.Catalogue.Read(program, &trial, append(model.Literals(prefix...), trial.Args...), r.namesFile)
	usesOtherwise := func(arg grammar.Arg) bool {
		placed := func(word model.Word) bool { return word.Folder != "" }
		return slices.ContainsFunc(wordsOf(arg), placed) && !r.onlyLooks(reading.Spec, arg.Role)
	}
	// Only its handler can tell whether find just reads, and what it does below the usual place is never approved.
	mayRead := trial.IsProven() || reading.Spec.Handler == grammar.FindHandler
	if mayRead && !slices.ContainsFunc(reading.Args, usesOtherwise) {
		r.cmd.Args = trial.Args
	}
}

func startsWithFolder(word model.Word) bool {
	return word.Folder != "" && strings.LastIndex(word.Text, model.Hole) == 0
}

// onlyLooks reports whether an argument is read or listed, and not printed back or entered.
func (r *run) onlyLooks(spec *grammar.Program, role grammar.Role) bool {
	listsNames := spec.Handler == grammar.FdHandler || spec.Handler == "" && !r.cmd.MovesShell
	reads := role == grammar.Read || role == grammar.Search
	lists := role == grammar.Name && listsNames
	return reads || lists || spec.Handler == grammar.FindHandler
}

// staysBelow reports whether the rest of a path can't lead elsewhere, not even from the root if the tool fails.
func (r *run) staysBelow(rest string) bool {
	below, isPath := strings.CutPrefix(rest, "/")
	top, _, _ := strings.Cut(below, "/")
	switch {
	case rest == "":
		return true
	case !isPath || top == "" || strings.Contains(rest, ".."):
		return false
	case top == "bin" || top == "lib":
		return true // the system's public files
	}
	matches, complete := r.Machine.Glob("/" + top)
	return complete && len(matches) == 0
}

func (r *run) inUsualPlace(word model.Word) model.Word {
	folder := word.Folder
	if below, ok := strings.CutPrefix(folder, "~"); ok {
		folder = r.Home(r.ctx) + below
	}
	word.Text = strings.Replace(word.Text, model.Hole, folder, 1)
	word.Pattern = strings.Replace(word.Pattern, model.Hole, model.EscapeGlob(folder), 1)
	word.Splits = false
	return word
}
