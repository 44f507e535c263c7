package cli

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/target"
	"github.com/shellgate/shellgate/permissions/decision"
)

// This file is what `check --json` prints.

type checkReport struct {
	Verdict  model.Verdict   `json:"verdict"`
	Reason   string          `json:"reason"`
	Parsed   bool            `json:"parsed"`
	Commands []commandReport `json:"commands"`
	Findings []findingReport `json:"findings"`
	Saves    []string        `json:"saves"`
}

type commandReport struct {
	Program string         `json:"program"`
	Args    []string       `json:"args"`
	Target  []targetReport `json:"target,omitempty"`
}

type findingReport struct {
	Rule    model.RuleID  `json:"rule"`
	Verdict model.Verdict `json:"verdict"`
	Reason  string        `json:"reason"`
	Mode    policy.Mode   `json:"mode"`
}

func reportOf(subject *selector.Subject, d *decision.Decision) checkReport {
	account, script := d.Account(), subject.Script
	report := checkReport{
		Verdict: account.Verdict, Reason: account.Reason, Parsed: script.Parsed,
		Commands: []commandReport{}, Findings: []findingReport{}, Saves: append([]string{}, d.Saves...),
	}
	for _, cmd := range script.Commands {
		if cmd.Program == "" {
			continue
		}
		args := make([]string, len(cmd.Args))
		for i, arg := range cmd.Args {
			args[i] = arg.String()
		}
		report.Commands = append(report.Commands, commandReport{cmd.Program, args, targetsOf(subject, cmd)})
	}
	for _, f := range d.Findings {
		report.Findings = append(report.Findings, findingReport{f.Rule, f.Verdict, f.Explanation(), f.Mode})
	}
	return report
}

type targetReport struct {
	Kind     string          `json:"kind"`
	Name     string          `json:"name"`
	Source   string          `json:"source"`
	Standing target.Standing `json:"standing,omitempty"`
}

func targetsOf(subject *selector.Subject, cmd *model.Command) (reports []targetReport) {
	for _, t := range subject.Targets().Of(cmd) {
		if t.IsWorthTelling() {
			reports = append(reports, targetReport{t.Kind.Label, t.String(), model.Show(t.Source), t.Standing})
		}
	}
	return reports
}

// eventReport is what `check --event` adds to a command's report.
type eventReport struct {
	checkReport
	Event event.Kind       `json:"event"`
	Rules []rulebook.Trial `json:"rules"`
}
