package cli

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/shellgate/shellgate/internal/decision"
	"github.com/shellgate/shellgate/internal/policy"
)

func rulesCommand() command {
	return command{
		name:     "rules",
		summary:  "List the rules in force, with their modes",
		examples: []string{"shellgate rules"},
		define: func(*flag.FlagSet) action {
			return func([]string) error {
				g, err := openHere()
				if err != nil {
					return err
				}
				table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
				fmt.Fprintln(table, "ID\tVERDICT\tMODE\tLAYER\tREASON")
				for _, rule := range rulesInForce(g.Policy) {
					mode := g.Policy.ModeOf(rule.ID, rule.Origin.Layer, rule.Mode)
					fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", rule.ID, rule.Verdict, mode, rule.Origin.Layer, decision.Excerpt(rule.Reason))
				}
				return cmp.Or(table.Flush(), reportProblems(g.Policy.Problems))
			}
		},
	}
}

// rulesInForce lists the user's rules, and then each built-in id once.
func rulesInForce(p *policy.Policy) []policy.Rule {
	builtIn := slices.Concat(p.AnalysisRules(), p.PathRules())
	for _, rule := range p.Catalogue.Rules() {
		builtIn = append(builtIn, policy.Rule{ID: rule.ID, Verdict: rule.Verdict, Reason: rule.Reason})
	}
	slices.SortStableFunc(builtIn, func(a, b policy.Rule) int { return cmp.Compare(a.ID, b.ID) })
	return slices.Concat(p.Rules, slices.CompactFunc(builtIn, func(a, b policy.Rule) bool { return a.ID == b.ID }))
}
