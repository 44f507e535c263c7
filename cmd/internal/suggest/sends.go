package suggest

import (
	"slices"
	"strings"
	"unicode"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// outwardWords in a subcommand, a task or a script's name say that work leaves the machine,
// whatever the program: `docker push`, `make deploy`, `./release.sh`.
const outwardWords = "push publish deploy release upload send apply submit ship promote"

// cloudClients act on another machine with nearly every subcommand.
const cloudClients = "aws gcloud gsutil kubectl oc helm terraform tofu pulumi fly flyctl heroku vercel netlify wrangler ansible*"

// sends reports whether a command may pass something to another machine. Those are approved one by one, by a person.
func sends(catalogue *grammar.Catalogue, cmd *model.Command) bool {
	isSent := func(effect model.Effect) bool { return effect.Op == model.Send || effect.Path.Remote }
	if cmd.Remote || len(cmd.URLs) > 0 || slices.ContainsFunc(cmd.Effects, isSent) {
		return true
	}
	return grammar.FitsList(cloudClients, cmd.Program) || usesNetwork(catalogue, cmd) || saysOutward(cmd)
}

func usesNetwork(catalogue *grammar.Catalogue, cmd *model.Command) bool {
	program, _, _ := catalogue.Find(cmd.Program)
	if program == nil {
		return false
	}
	namesNoFile := func(model.Word) bool { return false }
	return catalogue.Read(program, &model.Command{Program: cmd.Program}, cmd.Args, namesNoFile).Spec.Network
}

func saysOutward(cmd *model.Command) bool {
	names := append([]string{cmd.Program}, cmd.Sub...)
	for _, operand := range cmd.Operands {
		// A path, as in `go test ./release`, only names what is worked on.
		if !strings.ContainsAny(operand.Text, "/.") || len(cmd.Runs) > 0 {
			names = append(names, operand.Text)
		}
	}
	words := strings.FieldsFunc(strings.ToLower(strings.Join(names, " ")), func(c rune) bool { return !unicode.IsLetter(c) })
	return slices.ContainsFunc(words, func(word string) bool { return grammar.FitsList(outwardWords, word) })
}
