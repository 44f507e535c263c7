package cli

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/report"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

const reportFile = "shellgate-report.html"

func reportCommand() command {
	return command{
		name:     "report",
		operands: "[FILE...]",
		summary:  "Write one page that shows the log and the rules in force",
		examples: []string{
			"shellgate report",
			"shellgate report --html week.html --since 7d --project .",
			"shellgate report --html team.html collected/",
		},
		define: func(flags *flag.FlagSet) action {
			var filter audit.Filter
			const usage = "write the page to this `FILE`, or to standard output with -; " + reportFile + " by default"
			name := flags.String("html", reportFile, usage)
			filterFlags(flags, &filter)
			return func(files []string) error { return writeReport(*name, audit.Query{Filter: filter, Files: files}) }
		},
	}
}

func writeReport(name string, query audit.Query) error {
	if name == "" {
		return misuse("name the file to write, as in --html report.html")
	}
	g, err := openHere()
	if err != nil {
		return err
	}
	r := reportOn(g.Policy)
	r.Project = cmp.Or(query.Project, g.Folders.Project)
	skipped, err := query.Read(audit.In(g.Folders.State), r.Add)
	if noteSkipped(skipped); err != nil {
		return err
	}
	page, err := r.Page(time.Now())
	if err != nil {
		return err
	}
	if name == "-" {
		_, err = os.Stdout.Write(page)
	} else if err = os.WriteFile(name, page, state.FileMode); err == nil {
		fmt.Println("Wrote", name)
	}
	return err
}

func reportOn(p *policy.Policy) *report.Report {
	r := &report.Report{}
	for _, gate := range p.Gates {
		r.Gates = append(r.Gates, report.Rule{
			ID: gate.ID, Verdict: cmp.Or(gate.Verdict, model.Deny),
			Mode:  p.ModeOf(gate.ID, gate.Origin.Layer, gate.Mode),
			Layer: gate.Origin.Layer.String(), Reason: gate.Reason,
		})
	}
	for _, rule := range rulebook.InForce(p) {
		if slices.ContainsFunc(r.Gates, func(gate report.Rule) bool { return gate.ID == rule.ID }) {
			continue
		}
		r.Rules = append(r.Rules, report.Rule{
			ID: rule.ID, Verdict: rule.Verdict, Mode: p.ModeOf(rule.ID, rule.Origin.Layer, rule.Mode),
			Layer: rule.Origin.Layer.String(), Reason: cmp.Or(rule.Reason, rule.Description),
		})
	}
	return r
}
