package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// ruleReport is one rule in the governance report.
type ruleReport struct {
	ID            model.RuleID       `json:"id"`
	Verdict       model.Verdict      `json:"verdict,omitempty"`
	Actions       []string           `json:"actions"`
	Mode          policy.Mode        `json:"mode"`
	Priority      int                `json:"priority"`
	Layer         string             `json:"layer"`
	File          string             `json:"file,omitempty"`
	Description   string             `json:"description,omitempty"`
	Reason        string             `json:"reason,omitempty"`
	Overrides     []string           `json:"overrides,omitempty"`
	Justification string             `json:"justification,omitempty"`
	Governance    *policy.Governance `json:"governance,omitempty"`
}

func ruleReports(p *policy.Policy) (reports []ruleReport) {
	for _, rule := range rulesInForce(p) {
		reports = append(reports, ruleReport{
			ID: rule.ID, Verdict: rule.Outcome(), Actions: actionsOf(&rule), Mode: p.ModeOf(rule.ID, rule.Origin.Layer, rule.Mode),
			Priority: rule.Rank(), Layer: rule.Origin.Layer.String(), File: rule.Origin.Path, Description: rule.Description,
			Reason: rule.Reason, Overrides: rule.Overrides, Justification: rule.Justification, Governance: rule.Governance,
		})
	}
	return reports
}

// actionsOf names what a rule does where it matches.
func actionsOf(rule *policy.Rule) (actions []string) {
	add := func(does bool, name string) {
		if does {
			actions = append(actions, name)
		}
	}
	add(rule.Verdict != model.NoVerdict && !rule.IsConditional(), rule.Verdict.String())
	add(rule.Assert != "" || rule.RunsValidator(), "validate")
	add(rule.IsJudged(), "judge")
	add(rule.Check != nil, "check")
	add(rule.Check != nil && rule.Check.Fix, "fix")
	add(rule.Injects(), "inject")
	add(len(rule.Overrides) > 0, "override")
	add(len(actions) == 0, "log")
	return actions
}

// printGovernance gives each of the policy's own rules a section, and the built-in ones a table.
func printGovernance(reports []ruleReport) {
	fmt.Println("# Rules in force")
	isBuiltIn := func(r ruleReport) bool { return r.Layer == policy.BuiltIn.String() }
	for _, r := range slices.DeleteFunc(slices.Clone(reports), isBuiltIn) {
		g := cmp.Or(r.Governance, &policy.Governance{})
		fmt.Printf("\n## %s\n\n| Field | Value |\n|---|---|\n", markdownText(string(r.ID)))
		for _, row := range [][2]string{
			{"Description", r.Description}, {"Does", strings.Join(r.Actions, ", ")}, {"Says", r.Reason}, {"Mode", string(r.Mode)},
			{"Priority", strconv.Itoa(r.Priority)}, {"Layer", r.Layer}, {"File", r.File}, {"Overrides", strings.Join(r.Overrides, ", ")},
			{"Justification", r.Justification}, {"Author", g.Author}, {"Reason", g.Reason}, {"Confidence", string(g.Confidence)},
			{"Tags", strings.Join(g.Tags, ", ")}, {"Ticket", g.Ticket}, {"Last reviewed", string(g.LastReviewed)}, {"Created by", g.CreatedBy},
		} {
			if row[1] != "" {
				fmt.Printf("| %s | %s |\n", row[0], markdownText(row[1]))
			}
		}
	}
	fmt.Print("\n## Built-in rules\n\n| Id | Verdict | Mode | Says |\n|---|---|---|---|\n")
	for _, r := range reports {
		if isBuiltIn(r) {
			fmt.Printf("| %s | %s | %s | %s |\n", markdownText(string(r.ID)), r.Verdict, r.Mode, markdownText(r.Reason))
		}
	}
}

// markdownText keeps a policy's words from becoming a link, HTML or another cell.
func markdownText(text string) string {
	var escaped strings.Builder
	for _, c := range strings.Join(strings.Fields(text), " ") {
		if strings.ContainsRune("\\`*_[]<>|&~#$", c) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(max(c, ' '))
	}
	return escaped.String()
}
