package ui

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/manage"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/model"
)

func rulesInForce(g *hook.Guard, _ nothing) ([]rulebook.Entry, error) {
	return rulebook.Entries(g.Policy), nil
}

func explainRule(g *hook.Guard, q struct{ ID model.RuleID }) ([]rulebook.Explanation, error) {
	return rulebook.Explain(g.Policy, q.ID), nil
}

type modeChoice struct {
	ID   string
	Mode policy.Mode
}

func setMode(g *hook.Guard, q modeChoice) ([]string, error) {
	return manage.ModeChange{Pattern: q.ID, Mode: q.Mode, Layers: []policy.Layer{policy.User, policy.Project}}.Apply(g)
}
