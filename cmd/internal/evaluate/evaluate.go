// Package evaluate tries a judged rule on labelled cases, as the hook would judge them.
package evaluate

import (
	"errors"
	"fmt"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/hook/judge"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Trial is a rule with its cases, each ready to be put to the judge.
type Trial struct {
	rule  *policy.Rule
	judge *judge.Judge
	cases []prepared
}

type prepared struct {
	Result   // whole if the judge is not needed
	evidence *judge.Evidence
}

// Prepare does all that needs no judge. The cases are taken to happen in dir.
func Prepare(
	rule *policy.Rule, j *judge.Judge, cases []Case, dir string, analyse func(*event.Event) *selector.Subject,
) (*Trial, error) {
	t := &Trial{rule: rule, judge: j}
	for _, c := range cases {
		ev, err := c.event(rule, dir)
		if err != nil {
			return nil, err
		}
		subject, history := analyse(ev), c.history()
		evidence, gap := j.Gather(subject)
		if gap == nil {
			gap = history.Supply(&evidence, rule)
		}
		p := prepared{Result: Result{ID: c.ID, Expect: c.Expect, Evidence: evidence.Hash()}}
		switch {
		case len(subject.Match(&rule.Selector, selector.UseOf(rule))) == 0:
			p.Outcome, p.Skipped = decision.Clear, true
		case gap != nil:
			p.Outcome, p.Cause = decision.Unknown, gap.Error()
		default:
			p.evidence = &evidence
		}
		t.cases = append(t.cases, p)
	}
	return t, nil
}

func (t *Trial) newReport() *Report {
	return &Report{Version: state.Version, Rule: t.rule.ID, RuleHash: hashOf(t.rule), Model: t.judge.Model}
}

// Live asks the judge about each case in turn. It stops at a fault that every case would meet.
func (t *Trial) Live() (*Report, error) {
	report := t.newReport()
	var pause time.Duration
	for _, p := range t.cases {
		if p.evidence != nil {
			time.Sleep(pause)
			hearing := t.judge.Ask(*p.evidence, []*policy.Rule{t.rule}, time.Now())
			if hearing.Unavailable != "" {
				return nil, errors.New(hearing.Unavailable)
			}
			j := hearing.Judgements[0]
			p.Outcome, p.Probabilities, p.Cause = j.Outcome, j.Probabilities, j.Cause
			p.AnsweredBy, pause = j.Model, hearing.RetryAfter
		}
		report.Cases = append(report.Cases, p.Result)
	}
	return report, nil
}

// Replay takes the judge's answers from a report, which must be of this model, this rule and this evidence.
// The labels are today's.
func (t *Trial) Replay(saved *Report) (*Report, error) {
	stale := func(format string, args ...any) error {
		return fmt.Errorf("the report does not fit: %s; make a new one with --live", fmt.Sprintf(format, args...))
	}
	report := t.newReport()
	switch {
	case saved.Rule != report.Rule:
		return nil, stale("it is of the rule %q", saved.Rule)
	case saved.Model != report.Model:
		return nil, stale("it is of the model %q, and the policy names %q", saved.Model, report.Model)
	case saved.RuleHash != report.RuleHash:
		return nil, stale("the rule's selector, question, threshold or evidence has changed")
	}
	results := saved.byID()
	for _, p := range t.cases {
		switch was, found := results[p.ID]; {
		case !found:
			return nil, stale("it lacks the case %q", p.ID)
		case was.Evidence != p.Evidence || was.Skipped != p.Skipped:
			return nil, stale("the evidence of the case %q has changed", p.ID)
		case p.evidence != nil:
			was.Expect = p.Expect
			p.Result = was
		}
		report.Cases = append(report.Cases, p.Result)
	}
	return report, nil
}
