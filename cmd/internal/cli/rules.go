package cli

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/model"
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
			format := choiceFlag(flags, "format", "the `FORMAT`: %s; markdown is the governance report",
				textFormat, textFormat, jsonFormat, markdownFormat)
			return here(func(g *hook.Guard, ids []string) error {
				if len(ids) > 0 {
					return explainByID(g.Policy, ids, *format)
				}
				return cmp.Or(listRules(rulebook.Entries(g.Policy), *format), reportProblems(g.Policy.Problems))
			})
		},
	}
}

type rulesFormat string

const (
	textFormat     rulesFormat = "text"
	jsonFormat     rulesFormat = "json"
	markdownFormat rulesFormat = "markdown"
)

func explainByID(p *policy.Policy, ids []string, format rulesFormat) error {
	if len(ids) > 1 || format == markdownFormat {
		return misuse("give one id at most, and with it a --format of text or json")
	}
	found := rulebook.Explain(p, model.RuleID(ids[0]))
	if len(found) == 0 {
		return rulebook.Unknown(ids[0])
	}
	return printExplanations(found, format == jsonFormat)
}

func listRules(entries []rulebook.Entry, format rulesFormat) error {
	switch format {
	case jsonFormat:
		return printJSON(entries)
	case markdownFormat:
		printGovernance(entries)
		return nil
	default:
		return printRules(entries)
	}
}

func printRules(reports []rulebook.Entry) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tACTION\tMODE\tLAYER\tREASON")
	for _, r := range reports {
		reason := decision.Excerpt(cmp.Or(r.Reason, r.Description))
		if r.IsGate {
			reason = "(gate) " + reason
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", r.ID, strings.Join(r.Actions, ","), r.Mode, r.Layer, reason)
	}
	return table.Flush()
}
