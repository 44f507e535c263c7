package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
)

// maxWays keeps a rule that a hundred programs share within a screen.
const maxWays = 12

func printExplanations(explanations []rulebook.Explanation, asJSON bool) error {
	if asJSON {
		return printJSON(explanations)
	}
	for _, e := range explanations {
		fmt.Println(paint(e.Verdict, policy.Printable(strings.TrimSpace(e.Verdict.String()+" "+string(e.ID)))))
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
	if first := explanations[0]; first.UseIn != "" {
		fmt.Printf("\nIt is not in use. In a policy, `use = [%q]` under [%s] turns it on.\n", first.ID, first.UseIn)
	} else if first.Mode == policy.Enforce && first.Verdict.Stops() {
		fmt.Printf("\n`shellgate mode %s warn` makes it only warn.\n", policy.Printable(string(first.ID)))
	}
	return nil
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
