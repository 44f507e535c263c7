package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/target"
)

// heedWords asks about a command that nothing else explains, if its own words say that it destroys something.
func (r *run) heedWords() {
	isExplained := len(r.cmd.Concerns) > 0 || r.Last() != r.cmd
	if isExplained || r.cmd.Known && !r.hasUnknownSubcommand() {
		return
	}
	lists := r.Catalogue.Lists()
	word := r.destroyingWord(lists)
	onlyLooks := func(arg model.Word) bool { return grammar.FitsList(lists.RehearsalFlags, strings.ToLower(arg.Text)) }
	// A rule that names the word has weighed it, and found an exemption.
	namesWord := func(rule grammar.Rule) bool { return strings.Contains(strings.Join(rule.Args, " "), word) }
	if word != "" && !slices.ContainsFunc(r.cmd.Args, onlyLooks) && !slices.ContainsFunc(r.Spec.Rules, namesWord) {
		r.cmd.Raise(model.RuleSaysDestroy, word)
	}
}

// hasUnknownSubcommand is also true where an entry takes all the subcommands that it does not name with a *.
func (r *run) hasUnknownSubcommand() bool {
	operandsAreText := strings.Trim(strings.ReplaceAll(r.Spec.Operands, string(grammar.Text), ""), "*? ") == ""
	isCaughtByAll := r.Spec.Name != "" && strings.Trim(r.Spec.Name, "* ") == ""
	isUnmatched := r.Unmatched && operandsAreText
	return r.Spec.Kind != grammar.ReadOnly && (isUnmatched || isCaughtByAll)
}

func (r *run) destroyingWord(lists *grammar.Lists) string {
	const leading = 4
	name := r.cmd.Program
	isUnknownCmdlet := !r.cmd.Known && r.ctx.Shell == model.PowerShell && !r.cmd.Local
	if isUnknownCmdlet && grammar.FitsGroup(lists.DestroyingCmdlets, name) {
		return name
	}
	if isCompound := strings.ContainsAny(name, "-_"); !r.cmd.Known && isCompound && saysDestroy(lists, name) {
		return name
	}
	count, previous := 0, ""
	for _, word := range grammar.LeadingWords(r.cmd) {
		// Any other word is a path or the value of a flag.
		if word == "" || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz-_:") != "" {
			continue
		}
		if count++; count > leading || grammar.FitsList(lists.HarmlessVerbs, word) {
			break
		}
		if saysDestroy(lists, word) || emptiesData(lists, previous+" "+word) {
			return word
		}
		previous = word
	}
	return ""
}

// saysDestroy reports whether a word is such a verb, or starts or ends with one, as drop-table and db:wipe do.
func saysDestroy(lists *grammar.Lists, word string) bool {
	parts := target.Words(word)
	if len(parts) == 0 || strings.Contains(word, ".") || grammar.FitsList(lists.HarmlessVerbs, word) {
		return false
	}
	first, last := parts[0], parts[len(parts)-1]
	if grammar.FitsList(lists.HarmlessVerbs, first) {
		return false
	}
	return grammar.FitsList(lists.DestroyingVerbs, first) || grammar.FitsList(lists.DestroyingVerbs, last)
}

// emptiesData reports whether text ends in a milder verb and a word for stored data, in either order.
func emptiesData(lists *grammar.Lists, text string) bool {
	parts := target.Words(text)
	if len(parts) < 2 || grammar.FitsList(lists.HarmlessVerbs, parts[0]) {
		return false
	}
	ending := parts[len(parts)-2:]
	has := func(list string) bool { return grammar.FitsList(list, ending[0]) || grammar.FitsList(list, ending[1]) }
	return has(lists.EmptyingVerbs) && has(lists.DataWords)
}
