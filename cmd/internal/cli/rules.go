package cli

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/permissions/decision"
)

func rulesCommand() command {
	return command{
		name:     "rules",
		operands: "[ID]",
		summary:  "List the rules and gates in force, or explain one",
		examples: []string{
			"shellgate rules", "shellgate rules git.reset-hard", "shellgate rules --format markdown > rules.md",
		},
		define: func(flags *flag.FlagSet) action {
			format := flags.String("format", "text", "the `FORMAT`: text, json, or markdown for the governance report")
			return func(operands []string) error {
				g, err := openHere()
				if err != nil {
					return err
				}
				if len(operands) > 0 && *format != "text" && *format != "json" {
					return misuse("with an id, --format is text or json")
				}
				if len(operands) > 0 {
					return explainOne(g.Policy, operands, *format == "json")
				}
				switch reports := rulebook.Entries(g.Policy); *format {
				case "text":
					err = printRules(reports)
				case "json":
					err = printJSON(reports)
				case "markdown":
					printGovernance(reports)
				default:
					err = misuse("--format is text, json or markdown")
				}
				return cmp.Or(err, reportProblems(g.Policy.Problems))
			}
		},
	}
}

func printRules(reports []rulebook.Entry) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tACTION\tMODE\tLAYER\tREASON")
	for _, r := range reports {
		reason := decision.Excerpt(cmp.Or(r.Reason, r.Description))
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", r.ID, strings.Join(r.Actions, ","), r.Mode, r.Layer, reason)
	}
	return table.Flush()
}
