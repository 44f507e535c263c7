package cli

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

func rulesCommand() command {
	return command{
		name:     "rules",
		summary:  "List the rules and gates in force, with their modes",
		examples: []string{"shellgate rules", "shellgate rules --format markdown > rules.md"},
		define: func(flags *flag.FlagSet) action {
			format := flags.String("format", "text", "the `FORMAT`: text, json, or markdown for the governance report")
			return func([]string) error {
				g, err := openHere()
				if err != nil {
					return err
				}
				switch reports := ruleReports(g.Policy); *format {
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

func printRules(reports []ruleReport) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tACTION\tMODE\tLAYER\tREASON")
	for _, r := range reports {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", r.ID, strings.Join(r.Actions, ","), r.Mode, r.Layer, decision.Excerpt(cmp.Or(r.Reason, r.Description)))
	}
	return table.Flush()
}

// rulesInForce lists the user's rules and gates, and then each built-in id once.
func rulesInForce(p *policy.Policy) []policy.Rule {
	builtIn := slices.Concat(p.AnalysisRules(), p.PathRules())
	placed := p.Catalogue.Rules()
	slices.SortStableFunc(placed, func(a, b grammar.Placed) int { return kinship(b) - kinship(a) })
	for _, rule := range placed {
		builtIn = append(builtIn, policy.Rule{
			ID: rule.ID, Verdict: rule.Verdict, Reason: rule.Reason, Origin: policy.Origin{Layer: rule.Layer},
		})
	}
	slices.SortStableFunc(builtIn, func(a, b policy.Rule) int { return cmp.Compare(a.ID, b.ID) })
	return slices.Concat(p.Rules, gatesAsRules(p), slices.CompactFunc(builtIn, func(a, b policy.Rule) bool { return a.ID == b.ID }))
}

// kinship counts the words of a command that its rule's id holds, so that a shared id shows the reason of its namesake.
func kinship(rule grammar.Placed) (words int) {
	for word := range strings.FieldsSeq(rule.Command) {
		if slices.Contains(strings.FieldsFunc(string(rule.ID), unicode.IsPunct), word) {
			words++
		}
	}
	return words
}

func gatesAsRules(p *policy.Policy) (rules []policy.Rule) {
	for _, gate := range p.Gates {
		rules = append(rules, policy.Rule{
			ID: gate.ID, Verdict: cmp.Or(gate.Verdict, model.Deny), Mode: gate.Mode, Origin: gate.Origin, Reason: "(gate) " + gate.Reason,
		})
	}
	return rules
}
