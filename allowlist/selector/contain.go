package selector

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// containedIn reports whether a command has all the pattern's parts, below the pattern's wrappers.
func (p *Pattern) containedIn(cmd *model.Command) grammar.Truth {
	fits := contains(cmd, p.chain[len(p.chain)-1])
	for _, wrapper := range slices.Backward(p.chain[:len(p.chain)-1]) {
		if wrapper.Program == "env" && len(wrapper.Flags) == 0 {
			continue // It is one way to set variables, and they are matched by their values.
		}
		found := grammar.No
		for found == grammar.No && cmd.Parent != nil && fits != grammar.No {
			cmd = cmd.Parent
			found = contains(cmd, wrapper)
		}
		fits = min(fits, found)
	}
	return fits
}

func contains(cmd, pattern *model.Command) grammar.Truth {
	if !grammar.Fits(pattern.Program, cmd.Program) || cmd.Info && !pattern.Info {
		return grammar.No
	}
	words := positionals(cmd)
	for _, name := range pattern.Sub {
		switch {
		case len(words) > 0 && words[0].Wild() && mayBe(words[0].Text, name):
			return grammar.Maybe
		case len(words) == 0 || !strings.EqualFold(words[0].Text, name):
			return grammar.No
		}
		words = words[1:]
	}
	// A flag that is not known may have taken a value, or left it as an operand.
	for _, flag := range cmd.Flags {
		if flag.Unknown {
			words = append(slices.Clip(words), flag.Values...)
		}
	}
	fits := grammar.Yes
	for _, wanted := range pattern.Operands[:ownOperands(pattern)] {
		// A subcommand that is typed in capitals is read as an operand.
		isSubcommand := func(name string) bool { return strings.EqualFold(name, wanted.Text) }
		if !slices.ContainsFunc(cmd.Sub[min(len(pattern.Sub), len(cmd.Sub)):], isSubcommand) {
			fits = min(fits, among(words, wanted))
		}
	}
	for _, wanted := range pattern.Flags {
		fits = min(fits, hasFlag(cmd, wanted, words))
	}
	return fits
}

func ownOperands(cmd *model.Command) int {
	if cmd.Info {
		return len(cmd.Operands)
	}
	return cmd.Own
}

func positionals(cmd *model.Command) []model.Word {
	return append(model.Literals(cmd.Sub...), cmd.Operands...)
}

func among(words []model.Word, wanted model.Word) grammar.Truth {
	found := grammar.No
	for _, word := range words {
		switch {
		case wordFits(wanted, word), expandsTo(word, wanted):
			return grammar.Yes
		case word.Wild() && (word.Splits || mayBe(word.Text, wanted.Text)):
			found = grammar.Maybe
		}
	}
	return found
}

// expandsTo reports whether a word is a shell's glob that the wanted text fits.
func expandsTo(word, wanted model.Word) bool {
	return word.Pattern != "" && !word.Listed && grammar.Fits(word.Text, wanted.Text)
}

func wordFits(wanted, word model.Word) bool {
	if grammar.Fits(wanted.Text, word.Text) {
		return true
	}
	return word.Text != "" && grammar.Fits(path.Clean(wanted.Text), path.Clean(word.Text))
}

func sameFlag(a, b model.Flag) bool {
	first, _, _ := strings.Cut(a.Names, "|")
	sameLevel := a.Level == b.Level || a.Level == model.AnyLevel || b.Level == model.AnyLevel
	return sameLevel && b.Is(first)
}

func hasFlag(cmd *model.Command, wanted model.Flag, operands []model.Word) grammar.Truth {
	found := grammar.No
	for _, flag := range cmd.Flags {
		switch {
		case !sameFlag(wanted, flag) && !differsInDashes(wanted, flag):
		case len(wanted.Values) == 0:
			return grammar.Yes
		case flag.Unknown:
			found = max(found, among(operands, wanted.Values[0]))
		default:
			found = max(found, among(flag.Values, wanted.Values[0]))
		}
	}
	if slices.ContainsFunc(cmd.Args, mayHideFlag) {
		found = max(found, grammar.Maybe)
	}
	return found
}

// mayHideFlag reports whether a word that is not resolved could turn out to be any flag.
func mayHideFlag(word model.Word) bool {
	name, isFlag := strings.CutPrefix(word.Text, "-")
	hasOpenName := isFlag && strings.HasPrefix(strings.TrimPrefix(name, "-"), model.Hole)
	return word.Wild() && (word.Splits || hasOpenName)
}
