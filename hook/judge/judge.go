// Package judge decides the rules that no pattern can, by putting their questions to
// another program. The guard itself stays offline, and an answer can only tighten:
// whatever goes wrong gives [decision.Unknown], which changes no verdict.
//
// [Review] is the hook's stage. It gathers [Evidence], has a [Judge] ask about it,
// and delivers what is found. docs/judge.md is the manual.
package judge

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook/judge/protocol"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Judge is the judge program with its settings.
type Judge struct {
	Model string

	machine     model.Machine
	project     string
	settings    policy.Judge
	policy      *policy.Policy
	deadline    time.Duration
	maxRequests int
}

// New gives the judge of a policy, for work in a project.
func New(m model.Machine, project string, p *policy.Policy) *Judge {
	settings := p.Judge
	deadline := cmp.Or(time.Duration(settings.Deadline), policy.DefaultJudgeDeadline)
	j := &Judge{
		Model: cmp.Or(settings.Model, policy.DefaultJudgeModel), machine: m, project: project, settings: settings,
		policy:      p,
		deadline:    min(deadline, policy.MaxJudgeDeadline),
		maxRequests: policy.DefaultJudgeRequests,
	}
	if settings.MaxRequests != nil {
		j.maxRequests = min(max(*settings.MaxRequests, 1), policy.MaxJudgeRequests)
	}
	return j
}

// Hearing is what came of asking about one piece of evidence.
type Hearing struct {
	Judgements  []decision.Judgement // one for each rule
	Unavailable string               // a fault that lasts until a person acts
	RetryAfter  time.Duration        // how long the judge wants to be left alone
}

// Unavailable says why the judge can't answer at all, or "". Nothing leaves the machine.
func (j *Judge) Unavailable() string {
	if response := j.callAll([]protocol.Request{{}}, time.Now())[0]; !response.timedOut {
		return response.Error
	}
	return ""
}

// Ask puts the rules' questions in one request for each chunk of the evidence. The deadline counts from start.
func (j *Judge) Ask(evidence Evidence, rules []*policy.Rule, start time.Time) (h Hearing) {
	ids, questions := make([]string, len(rules)), map[string]string{}
	for i, rule := range rules {
		// Two layers may each have a rule of one id.
		if ids[i] = string(rule.ID); questions[ids[i]] != "" {
			ids[i] += fmt.Sprintf("#%d", i+1)
		}
		questions[ids[i]] = rule.Question
	}
	states, err := evidence.chunks(roomFor(j.Model, questions), j.maxRequests)
	if err != nil {
		for _, rule := range rules {
			h.Judgements = append(h.Judgements, abstain(rule, err.Error()))
		}
		return h
	}
	requests := make([]protocol.Request, len(states))
	for i, state := range states {
		// Retries count as requests, so each chunk has its share, and one retry at most.
		requests[i] = protocol.Request{State: state, Questions: questions, Attempts: min(j.maxRequests/len(states), 2)}
	}
	responses := j.callAll(requests, start)
	for _, response := range responses {
		if response.NeedsUser {
			h.Unavailable = response.Error
		}
		pauseMs := min(response.RetryAfterMs, maxPause.Milliseconds())
		h.RetryAfter = max(h.RetryAfter, time.Duration(pauseMs)*time.Millisecond)
	}
	hash := evidence.Hash()
	for i, rule := range rules {
		judgement := weigh(rule, ids[i], responses)
		judgement.Evidence = hash
		h.Judgements = append(h.Judgements, judgement)
	}
	return h
}

// maxPause is the longest that a judge may ask to be left alone.
const maxPause = 10 * time.Minute

// abstain is the judgement of a rule that got no answer.
func abstain(rule *policy.Rule, cause string) decision.Judgement {
	return decision.Judgement{
		Question: rule.Question, Threshold: rule.Cutoff(), Outcome: decision.Unknown, Cause: cause,
	}
}

// weigh gives an outcome only if every chunk was answered, and all on one side of the threshold.
func weigh(rule *policy.Rule, id string, responses []reply) decision.Judgement {
	j := abstain(rule, "")
	for _, response := range responses {
		j.Model = cmp.Or(j.Model, response.Model)
		switch yes := response.Answers[id]; {
		case response.Error != "":
			j.Cause = cmp.Or(j.Cause, response.Error)
		case yes == nil:
			j.Cause = cmp.Or(j.Cause, "the judge left the question unanswered")
		case *yes < 0 || *yes > 1:
			j.Cause = cmp.Or(j.Cause, fmt.Sprintf("the judge answered %g, which is no probability", *yes))
		default:
			j.Probabilities = append(j.Probabilities, *yes)
		}
	}
	switch {
	case j.Cause != "":
	case slices.Min(j.Probabilities) >= j.Threshold:
		j.Outcome = decision.Found
	case slices.Max(j.Probabilities) < j.Threshold:
		j.Outcome = decision.Clear
	default:
		j.Cause = "the chunks disagree"
	}
	return j
}
