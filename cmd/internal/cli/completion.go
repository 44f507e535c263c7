package cli

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/cmd/internal/completion"
)

func completionCommand() command {
	return command{
		name:     "completion",
		operands: "bash|zsh|fish|powershell",
		summary:  "Print the script with which a shell completes these commands",
		examples: []string{
			`eval "$(shellgate completion bash)"`,
			`eval "$(shellgate completion zsh)"`,
			"shellgate completion fish | source",
			"shellgate completion powershell | Out-String | Invoke-Expression",
		},
		define: func(*flag.FlagSet) action {
			return func(operands []string) error {
				for _, shell := range completion.Shells() {
					if slices.Equal(operands, []string{shell.Name}) {
						_, err := fmt.Print(shell.Script(completions()))
						return err
					}
				}
				return misuse("name one shell: bash, zsh, fish or powershell")
			}
		},
	}
}

// completions reads what can be completed out of the help, so that the two never differ.
func completions() (all []completion.Command) {
	for _, c := range commands() {
		operand := completion.Value{IsPath: namesPath(c.operands)}
		described := completion.Command{Name: c.name, Summary: c.summary, Operand: operand}
		if choices := strings.Split(c.operands, "|"); len(choices) > 1 && c.operands == strings.ToLower(c.operands) {
			described.Operand.Choices = choices
		}
		flags, _ := c.flags()
		flags.VisitAll(func(f *flag.Flag) {
			value, usage := flag.UnquoteUsage(f)
			option := completion.Flag{Name: f.Name, Summary: usage}
			if value != "" {
				option.Value = &completion.Value{IsPath: namesPath(value), Choices: choicesIn(usage)}
			}
			described.Flags = append(described.Flags, option)
		})
		described.Flags = append(described.Flags, completion.Flag{Name: "help", Summary: "show the flags and examples"})
		all = append(all, described)
	}
	return all
}

func namesPath(placeholder string) bool {
	holds := func(word string) bool { return strings.Contains(placeholder, word) }
	return holds("FILE") || holds("DIR") || holds("PATH")
}

// choicesIn finds the list in a usage such as "the SHELL: bash or powershell; bash by default".
func choicesIn(usage string) []string {
	_, list, _ := strings.Cut(usage, ": ")
	list, _, _ = strings.Cut(list, ";")
	choices := strings.Split(strings.ReplaceAll(list, " or ", ", "), ", ")
	isPhrase := func(choice string) bool { return strings.Contains(choice, " ") }
	if len(choices) < 2 || slices.ContainsFunc(choices, isPhrase) {
		return nil
	}
	return choices
}
