package suggest

import (
	"slices"
	"strings"
	"unicode"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// sends reports whether a command may pass something to another machine. Those are approved one by one, by a person.
func sends(catalogue *grammar.Catalogue, cmd *model.Command) bool {
	isSent := func(effect model.Effect) bool { return effect.Op == model.Send || effect.Path.Remote }
	if cmd.Remote || len(cmd.URLs) > 0 || slices.ContainsFunc(cmd.Effects, isSent) {
		return true
	}
	lists := catalogue.Lists()
	return grammar.FitsList(lists.CloudClients, cmd.Program) ||
		usesNetwork(catalogue, cmd) || says(cmd, lists.OutwardWords)
}

func usesNetwork(catalogue *grammar.Catalogue, cmd *model.Command) bool {
	program, _, _ := catalogue.Find(cmd.Program)
	if program == nil {
		return false
	}
	namesNoFile := func(model.Word) bool { return false }
	return catalogue.Read(program, &model.Command{Program: cmd.Program}, cmd.Args, namesNoFile).Spec.Network
}

// says reports whether one of the listed words is in the name of a program, its subcommand, a task or a script.
func says(cmd *model.Command, list string) bool {
	names := append([]string{cmd.Program}, cmd.Sub...)
	for _, operand := range cmd.Operands {
		// A path, as in `go test ./release`, only names what is worked on.
		if !strings.ContainsAny(operand.Text, "/.") || len(cmd.Runs) > 0 {
			names = append(names, operand.Text)
		}
	}
	separates := func(c rune) bool { return !unicode.IsLetter(c) }
	words := strings.FieldsFunc(strings.ToLower(strings.Join(names, " ")), separates)
	return slices.ContainsFunc(words, func(word string) bool { return grammar.FitsList(list, word) })
}
