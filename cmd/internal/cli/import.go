package cli

import (
	"flag"
	"fmt"
	"os"

	"github.com/shellgate/shellgate/cmd/internal/importer"
)

func importCommand() command {
	return command{
		name:     "import",
		operands: "FILE|DIR...",
		summary:  "Print RuleZ rules, Markdown rules or Claude Code's permissions as TOML",
		examples: []string{
			"shellgate import .claude/hooks.yaml > .shellgate/rules/imported.toml",
			"shellgate import ~/.config/opencode/rules .opencode/rules",
			"shellgate import ~/.claude/settings.json",
		},
		define: func(flags *flag.FlagSet) action {
			priorities := flags.String("priorities", "", "the rule-priorities.yml `FILE` of the Markdown rules")
			return func(operands []string) error {
				if len(operands) == 0 {
					return misuse("give a file, or folders of Markdown rules")
				}
				result, err := importer.Import(operands, *priorities)
				if err != nil {
					return err
				}
				for _, note := range result.Notes {
					fmt.Fprintln(os.Stderr, note)
				}
				_, err = fmt.Print(result.TOML)
				return err
			}
		},
	}
}
