package cli

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/grant"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func whyCommand() command {
	return command{
		name:     "why",
		operands: "[ID|RULE]",
		summary:  "Explain a rule or a past decision, by default the last refusal",
		examples: []string{"shellgate why", "shellgate why git.reset-hard", "shellgate why 7k2m9x4qv0bd --json"},
		define: func(flags *flag.FlagSet) action {
			asJSON := flags.Bool("json", false, "print the record as JSON")
			return here(func(g *hook.Guard, ids []string) error { return why(g, ids, *asJSON) })
		},
	}
}

func why(g *hook.Guard, ids []string, asJSON bool) error {
	if len(ids) == 1 {
		id := model.RuleID(ids[0])
		if r, found := lastJudgedBy(g, id); found {
			return printRecord(withEvidence(g, r), asJSON)
		}
		if found := rulebook.Explain(g.Policy, id); len(found) > 0 {
			return printExplanations(found, asJSON)
		}
	}
	r, err := findRecord(g, ids, func(r audit.Record) bool { return r.Verdict.Stops() || hasJudgedFinding(r) })
	if err != nil {
		return err
	}
	return printRecord(withEvidence(g, r), asJSON)
}

func printRecord(r judgedRecord, asJSON bool) error {
	if asJSON {
		return printJSON(r)
	}
	explainRecord(r.Record)
	r.explainEvidence()
	return nil
}

// findRecord finds the record that the operand names, or else the last refusal. One in this
// project comes first, as agents may be at work in several.
func findRecord(g *hook.Guard, operands []string, isRefusal func(audit.Record) bool) (audit.Record, error) {
	log := audit.In(g.Folders.State)
	if len(operands) > 1 {
		return audit.Record{}, misuse("give one id at most")
	}
	if len(operands) == 1 {
		r, found, err := log.Last(func(r audit.Record) bool { return strings.EqualFold(string(r.ID), operands[0]) })
		if err == nil && !found {
			err = fmt.Errorf("no decision has the id %q, and no rule; see `shellgate log` and `rules`", operands[0])
		}
		return r, err
	}
	r, found, err := log.Last(func(r audit.Record) bool { return isRefusal(r) && r.Project == g.Folders.Project })
	if err == nil && !found {
		r, found, err = log.Last(isRefusal)
	}
	if err == nil && !found {
		err = errors.New("the log holds no refusal")
	}
	return r, err
}

func explainRecord(r audit.Record) {
	if r.Verdict != model.NoVerdict {
		fmt.Println(paint(r.Verdict, r.Verdict.String()))
	}
	printField("call", r.Subject())
	printField("in", r.Dir)
	printField("when", r.Time.Local().Format(time.DateTime))
	printField("event", strings.TrimSpace(string(r.Client)+" "+string(r.Event)))
	printField("result", string(r.Result))
	printField("off", strings.Join(r.Switches, ", "))
	printField("snapshot", r.Snapshot)
	printField("grant", string(r.Grant))
	printField("id", string(r.ID))
	for _, rule := range r.Rules {
		explainRule(rule)
	}
	if summary := summarise(r); summary != "" {
		fmt.Println("\n" + policy.Printable(summary))
	}
}

func explainRule(rule audit.Rule) {
	heading := strings.TrimSpace(rule.Verdict.String() + " " + ruleLabel(rule))
	fmt.Println("\n" + paint(rule.Verdict, policy.Printable(heading)))
	printField("part", rule.Part)
	printField("found in", rule.File)
	printField("path", rule.Path)
	printField("reason", rule.Reason)
	explainJudgement(rule.Judgement)
	printField("layer", rule.Layer)
	printField("justified", rule.Justification)
	printGovernanceFields(rule.Governance)
}

func summarise(r audit.Record) string {
	switch {
	case r.Event != event.PreTool:
		return ""
	case r.Grant != "":
		return "A grant let it through."
	case r.Verdict == model.Allow:
		return "Every part was read-only, on the allow list or approved work."
	case r.Verdict == model.Pass:
		return "No rule stopped it, so the client's own permissions decided."
	}
	var lines []string
	onlyAsked := len(r.Rules) > 0 && r.Rules[0].Verdict == model.Ask
	if onlyAsked && r.Unattended && r.Verdict == model.Deny {
		lines = append(lines, "It needed approval, and nobody could be asked.")
	}
	if _, err := grant.For(r, time.Time{}); err == nil {
		lines = append(lines, fmt.Sprintf("`shellgate grant %s` lets it through once.", r.ID))
	}
	return strings.Join(lines, "\n")
}
