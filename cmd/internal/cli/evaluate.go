package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"github.com/natefinch/atomic"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/evaluate"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/judge"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

type evaluateOptions struct {
	live, compare, asJSON bool
	replay, out           string
}

func evaluateCommand() command {
	return command{
		name:     "evaluate",
		operands: "RULE CASES",
		summary:  "Try a judged rule on labelled cases",
		examples: []string{
			"shellgate evaluate judge.test-claim cases.jsonl --live --out report.json",
			"shellgate evaluate judge.test-claim cases.jsonl --replay report.json",
			"shellgate evaluate --compare before.json after.json",
		},
		define: func(flags *flag.FlagSet) action {
			var o evaluateOptions
			flags.BoolVar(&o.live, "live", false, "ask the judge, which may send the cases off this machine")
			flags.StringVar(&o.replay, "replay", "", "take the answers from this `REPORT`")
			flags.StringVar(&o.out, "out", "", "save the report to this `FILE`")
			flags.BoolVar(&o.compare, "compare", false, "compare two reports, given in place of RULE and CASES")
			flags.BoolVar(&o.asJSON, "json", false, "print JSON")
			return here(o.run)
		},
	}
}

func (o *evaluateOptions) run(g *hook.Guard, operands []string) error {
	makesReport := o.live || o.replay+o.out != ""
	switch {
	case o.compare && (len(operands) != 2 || makesReport):
		return misuse("--compare takes two reports, the earlier first, and no flag but --json")
	case o.compare:
		return o.compareReports(operands[0], operands[1])
	case len(operands) != 2:
		return misuse("give a rule's id and a file of cases")
	case o.live == (o.replay != ""):
		return misuse("give either --replay REPORT, or --live to ask the judge")
	}
	if err := checkReportPlace(o.out); err != nil {
		return err
	}
	report, err := o.evaluate(g, operands[0], operands[1])
	if err != nil {
		return err
	}
	if o.asJSON {
		err = printJSON(report)
	} else {
		err = printEvaluation(report)
	}
	if o.out != "" {
		data, failure := json.MarshalIndent(report, "", "  ")
		err = cmp.Or(failure, atomic.WriteFile(o.out, bytes.NewReader(append(data, '\n'))), err)
	}
	if err == nil && report.Matched() < len(report.Cases) {
		return exitStatus(exitFailed)
	}
	return err
}

// checkReportPlace fails before any request is paid for, and keeps a slip from replacing the cases.
func checkReportPlace(name string) error {
	if name == "" {
		return nil
	}
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Dir(name))
	} else if err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) {
		_, err = evaluate.ReadReport(name)
	}
	if err != nil {
		return fmt.Errorf("--out takes a new file or an earlier report: %w", err)
	}
	return nil
}

func (o *evaluateOptions) evaluate(g *hook.Guard, id, file string) (*evaluate.Report, error) {
	rule, err := judgedRule(g, id)
	if err != nil {
		return nil, err
	}
	cases, err := evaluate.ReadCases(file)
	if err != nil {
		return nil, err
	}
	asked := judge.New(g.Machine, g.Folders.Project, g.Policy)
	trial, err := evaluate.Prepare(rule, asked, cases, g.Folders.Project, g.Subject)
	if err != nil {
		return nil, err
	}
	if o.live {
		return trial.Live()
	}
	saved, err := evaluate.ReadReport(o.replay)
	if err != nil {
		return nil, err
	}
	return trial.Replay(saved)
}

func judgedRule(g *hook.Guard, id string) (*policy.Rule, error) {
	if err := reportProblems(g.Policy.Problems); err != nil {
		return nil, err
	}
	isNamed := func(rule policy.Rule) bool { return string(rule.ID) == id && rule.IsJudged() }
	at := slices.IndexFunc(g.Policy.Rules, isNamed)
	switch {
	case at >= 0:
		return &g.Policy.Rules[at], nil
	case len(g.Policy.Untrusted) > 0:
		untrusted := g.Policy.Untrusted[0]
		return nil, fmt.Errorf("no judged rule has the id %q; one in %s needs `shellgate trust`", id, untrusted)
	}
	return nil, fmt.Errorf("no judged rule has the id %q; `shellgate rules` lists them, "+
		"and a starter rule needs `use` under [judge]", id)
}

func printEvaluation(report *evaluate.Report) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RESULT\tCASE\tEXPECTED\tGOT\tPROBABILITY")
	for _, r := range report.Cases {
		mark, detail := "ok", joinProbabilities(r.Probabilities)
		if !r.Matches() {
			mark = "MISMATCH"
		}
		if r.Skipped {
			detail = "(not chosen by the selector)"
		} else if r.Cause != "" {
			detail = cmp.Or(detail, "none") + " (" + decision.Excerpt(r.Cause) + ")"
		}
		outcome := decision.Excerpt(string(r.Outcome))
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", mark, decision.Excerpt(r.ID), r.Expect, outcome, detail)
	}
	fmt.Fprintln(table, "\n"+summariseEvaluation(report))
	return table.Flush()
}

func summariseEvaluation(r *evaluate.Report) string {
	return policy.Printable(fmt.Sprintf("%d of %s as labelled: %s (%.8s) with %s",
		r.Matched(), model.Count(len(r.Cases), "case"), r.Rule, r.RuleHash, r.Model))
}

func (o *evaluateOptions) compareReports(earlier, later string) error {
	before, err := evaluate.ReadReport(earlier)
	if err != nil {
		return err
	}
	after, err := evaluate.ReadReport(later)
	if err != nil {
		return err
	}
	differences := evaluate.Compare(before, after)
	if o.asJSON {
		err = printJSON(differences)
	} else {
		fmt.Printf("before   %s\nafter    %s\n", summariseEvaluation(before), summariseEvaluation(after))
		for _, d := range differences {
			change := fmt.Sprintf("%-8s %s: %s -> %s",
				d.Change, d.ID, cmp.Or(d.Before, "absent"), cmp.Or(d.After, "absent"))
			fmt.Println(decision.Excerpt(change))
		}
	}
	isWorse := func(d evaluate.Difference) bool { return d.Change == evaluate.Worse }
	if err == nil && slices.ContainsFunc(differences, isWorse) {
		return exitStatus(exitFailed)
	}
	return err
}
