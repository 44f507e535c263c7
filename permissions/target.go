package permissions

import (
	"slices"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/target"
	"github.com/shellgate/shellgate/permissions/decision"
)

const ruleProduction model.RuleID = "target.production"

// guardProduction asks before a change to production. For a read, no target is looked up.
func (d *decider) guardProduction(cmd *model.Command) {
	if !target.Changes(cmd) {
		return
	}
	targets := d.Targets().Of(cmd)
	i := slices.IndexFunc(targets, func(t target.Target) bool { return t.Standing == target.Production })
	if i < 0 {
		return
	}
	t := targets[i]
	f := analysisFinding(d.Policy, ruleProduction)
	f.Command, d.flagged[cmd] = cmd, true
	f.Detail = decision.Excerpt("The "+t.Kind.Label+" is "+t.String()+", from "+t.Source) + "."
	d.Add(d.Policy, f)
}

// isExcused reports whether a rule guards nothing that matters where the command is aimed.
func (d *decider) isExcused(cmd *model.Command, rule model.RuleID) bool {
	return cmd.Aim != nil && len(cmd.Aim.From) > 0 && target.Excuses(d.Targets().Of(cmd), rule)
}
