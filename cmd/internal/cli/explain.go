package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/internal/model"
)

// explainOne explains the rule or gate that the operand names.
func explainOne(p *policy.Policy, operands []string, asJSON bool) error {
	if len(operands) > 1 {
		return misuse("give one id at most")
	}
	found := rulebook.Explain(p, model.RuleID(operands[0]))
	switch {
	case len(found) == 0:
		return fmt.Errorf("no rule or gate has the id %q; `shellgate rules` lists them", operands[0])
	case asJSON:
		return printJSON(found)
	}
	printExplanations(found)
	return nil
}

// maxWays keeps a rule that a hundred programs share within a screen.
const maxWays = 12

func printExplanations(explanations []rulebook.Explanation) {
	for _, e := range explanations {
		fmt.Println(paint(e.Verdict, printable(strings.TrimSpace(e.Verdict.String()+" "+string(e.ID)))))
		ways := e.Applies
		if more := len(ways) - maxWays; more > 0 {
			ways = append(ways[:maxWays:maxWays], fmt.Sprintf("and %d more", more))
		}
		printField("about", e.Description)
		printField("applies", strings.Join(ways, "\n"))
		printField("does", strings.Join(e.Actions, ", "))
		printField("says", e.Reason)
		printField("overrides", strings.Join(e.Overrides, ", "))
		printField("mode", string(e.Mode))
		printField("from", cmp.Or(e.File, e.Layer))
		printField("justified", e.Justification)
		printGovernanceFields(e.Governance)
	}
	first := explanations[0]
	if first.UseIn != "" {
		fmt.Printf("\nIt is not in use. In a policy, `use = [%q]` under [%s] turns it on.\n", first.ID, first.UseIn)
		return
	}
	fmt.Printf("\n`shellgate mode %s warn` makes it only warn.\n", printable(string(first.ID)))
}

func printGovernanceFields(g *policy.Governance) {
	if g == nil {
		return
	}
	printField("purpose", g.Reason)
	printField("author", g.Author)
	printField("created by", g.CreatedBy)
	printField("ticket", g.Ticket)
	printField("tags", strings.Join(g.Tags, ", "))
	printField("confidence", string(g.Confidence))
	printField("reviewed", string(g.LastReviewed))
}
