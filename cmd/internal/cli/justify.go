package cli

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
)

func justifyCommand() command {
	return command{
		name:     "justify",
		operands: "ID REASON",
		summary:  "Record in the log why work goes on despite an advisory rule",
		examples: []string{"shellgate justify shell-header 'A vendored script, kept as it came' --by lead"},
		define: func(flags *flag.FlagSet) action {
			approver := flags.String("by", "", "`WHO` approved it")
			return here(func(g *hook.Guard, operands []string) error {
				if len(operands) != 2 || strings.TrimSpace(operands[1]) == "" {
					return misuse("give a rule's id, and the reason in quotes")
				}
				return justify(g, operands[0], operands[1], *approver)
			})
		},
	}
}

func justify(g *hook.Guard, id, reason, approver string) error {
	rules := rulebook.InForce(g.Policy)
	i := slices.IndexFunc(rules, func(rule policy.Rule) bool { return string(rule.ID) == id })
	if i < 0 {
		return rulebook.Unknown(id)
	}
	rule := &rules[i]
	mode := g.Policy.ModeOf(rule.ID, rule.Origin.Layer, rule.Mode)
	if mode == policy.Enforce && rule.Outcome().Stops() {
		return fmt.Errorf("%s is enforced, and a justification lifts nothing", id)
	}
	record := audit.Justification(g.Folders.Project, rule, mode, reason, approver)
	if err := audit.In(g.Folders.State).Append(record); err != nil {
		return err
	}
	fmt.Println("Recorded as", record.ID)
	return nil
}
