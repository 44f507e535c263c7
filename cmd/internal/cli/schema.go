package cli

import (
	"flag"
	"fmt"

	"github.com/shellgate/shellgate/allowlist/schema"
)

func schemaCommand() command {
	return command{
		name:     "schema",
		summary:  "Print the JSON Schema of a policy file or of a program's entry, for editors",
		examples: []string{"shellgate schema > ~/.config/shellgate/schema.json", "shellgate schema --program"},
		define: func(flags *flag.FlagSet) action {
			forProgram := flags.Bool("program", false, "print that of a file in programs/")
			return func([]string) error {
				text := schema.JSON
				if *forProgram {
					text = schema.ProgramJSON
				}
				_, err := fmt.Print(text)
				return err
			}
		},
	}
}
