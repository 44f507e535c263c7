package cli

import (
	"flag"
	"fmt"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/manage"
	"github.com/shellgate/shellgate/hook"
)

func modeCommand() command {
	return command{
		name:     "mode",
		operands: "ID enforce|warn|audit|off",
		summary:  "Set the mode of a rule or gate, keeping the file's comments",
		examples: []string{"shellgate mode git.reset-hard warn", "shellgate mode 'starter.*' audit --project"},
		define: func(flags *flag.FlagSet) action {
			forUser := flags.Bool("user", false, "edit your own policy")
			forProject := flags.Bool("project", false, "edit the project's policy")
			return here(func(g *hook.Guard, operands []string) error {
				if len(operands) != 2 || *forUser && *forProject {
					return misuse("give an id and a mode, and at most one of --user and --project")
				}
				change := manage.ModeChange{Pattern: operands[0], Layers: []policy.Layer{policy.User, policy.Project}}
				if err := change.Mode.UnmarshalText([]byte(operands[1])); err != nil {
					return misuse(err.Error())
				}
				if *forUser {
					change.Layers = change.Layers[:1]
				} else if *forProject {
					change.Layers = change.Layers[1:]
				}
				news, err := change.Apply(g)
				for _, line := range news {
					fmt.Println(line)
				}
				return reportFaults(err)
			})
		},
	}
}
