package cli

import (
	"flag"
	"fmt"

	"github.com/shellgate/shellgate/allowlist/schema"
)

func schemaCommand() command {
	return command{
		name:     "schema",
		summary:  "Print the JSON Schema of a policy file, for editors",
		examples: []string{"shellgate schema > ~/.config/shellgate/schema.json"},
		define: func(*flag.FlagSet) action {
			return func([]string) error {
				_, err := fmt.Print(schema.JSON)
				return err
			}
		},
	}
}
