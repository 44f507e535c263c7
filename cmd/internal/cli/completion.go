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
		described := completion.Command{Name: c.name, Summary: c.summary, Operand: completion.Value{IsPath: namesPath(c.operands)}}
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
	return strings.Contains(placeholder, "FILE") || strings.Contains(placeholder, "DIR") || strings.Contains(placeholder, "PATH")
}

// choicesIn finds the list in a usage such as "the SHELL: bash or powershell; bash by default".
func choicesIn(usage string) []string {
	_, list, _ := strings.Cut(usage, ": ")
	list, _, _ = strings.Cut(list, ";")
	choices := strings.Split(strings.ReplaceAll(list, " or ", ", "), ", ")
	if len(choices) < 2 || slices.ContainsFunc(choices, func(choice string) bool { return strings.Contains(choice, " ") }) {
		return nil
	}
	return choices
}
