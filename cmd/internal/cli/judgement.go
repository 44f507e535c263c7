package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/judge"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// This file is the part of `why` that shows what a judge was asked. It asks nothing again.

// judgedRecord is a record with the evidence that its judgements rest on.
type judgedRecord struct {
	audit.Record
	Evidence *judge.Evidence `json:"evidence,omitempty"`

	lost error // why the evidence can't be shown
}

func withEvidence(g *hook.Guard, r audit.Record) judgedRecord {
	for _, rule := range r.Rules {
		if rule.Judgement != nil && rule.Judgement.Evidence != "" {
			evidence, err := judge.ArchiveIn(g.Folders.State).Load(rule.Judgement.Evidence)
			if err != nil {
				return judgedRecord{Record: r, lost: err}
			}
			return judgedRecord{Record: r, Evidence: &evidence}
		}
	}
	return judgedRecord{Record: r}
}

// lastJudgedBy finds the last record in which a rule was judged.
func lastJudgedBy(g *hook.Guard, id model.RuleID) (r audit.Record, found bool) {
	// With a log that can't be read, the rule itself is explained.
	r, found, _ = audit.In(g.Folders.State).Last(func(r audit.Record) bool {
		isNamed := func(rule audit.Rule) bool { return rule.Judgement != nil && rule.ID == id }
		return slices.ContainsFunc(r.Rules, isNamed)
	})
	return r, found
}

func hasJudgedFinding(r audit.Record) bool {
	return slices.ContainsFunc(r.Rules, func(rule audit.Rule) bool {
		return rule.Judgement != nil && rule.Judgement.Outcome == decision.Found
	})
}

func explainJudgement(j *decision.Judgement) {
	if j == nil {
		return
	}
	printField("question", j.Question)
	if len(j.Probabilities) > 0 {
		probabilities := joinProbabilities(j.Probabilities)
		printField("answer", fmt.Sprintf("yes with probability %s; the threshold is %g", probabilities, j.Threshold))
	}
	printField("outcome", string(j.Outcome))
	printField("cause", j.Cause)
	printField("model", j.Model)
}

func joinProbabilities(values []float64) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = strconv.FormatFloat(value, 'f', -1, 64)
	}
	return strings.Join(texts, ", ")
}

// maxShown is how many characters of a text are printed without --json.
const maxShown = 4000

func (r judgedRecord) explainEvidence() {
	if r.lost != nil {
		fmt.Printf("\nThe evidence can't be shown: %v.\n", r.lost)
	}
	e := r.Evidence
	if e == nil {
		return
	}
	fmt.Println("\nevidence")
	text := e.Text
	if letters := []rune(text); len(letters) > maxShown {
		more := len(letters) - maxShown
		text = fmt.Sprintf("%s\n[%d more characters; --json prints them]", string(letters[:maxShown]), more)
	}
	printField("request", e.Request)
	for _, run := range e.Runs {
		what := cmp.Or(run.Command, "changed "+run.Changed)
		printField("run", strings.TrimSpace(fmt.Sprintf("%s (%s)\n%s", what, run.Status, run.Output)))
	}
	printField(policy.Printable(string(e.Kind)), text)
}
