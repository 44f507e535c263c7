package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// review is the work on one event.
type review struct {
	*selector.Subject
	decision *decision.Decision
	judge    *Judge
	rules    []*policy.Rule // the judged ones that are not off
	part     state.Part[memory]
	archive  Archive
}

// Review fires the judged findings to which the judge says yes, and records what later judgements will need.
// Without a judged rule it does nothing, and it starts the judge only for an event that one has chosen.
func Review(s *selector.Subject, d *decision.Decision, m state.Memory) {
	isJudged := func(f decision.Finding) bool { return f.Source != nil && f.Source.IsJudged() }
	if KindOf(s.Event.Kind) == Call && !slices.ContainsFunc(d.Findings, isJudged) {
		return // The commonest event has nothing to record either.
	}
	var rules []*policy.Rule
	for i := range s.Policy.Rules {
		rule := &s.Policy.Rules[i]
		if rule.IsJudged() && s.Policy.ModeOfRule(rule) != policy.Off {
			rules = append(rules, rule)
		}
	}
	if len(rules) == 0 {
		return
	}
	defer func() {
		// The hook's own recovery would put an ask in the place of another rule's verdict.
		if cause := recover(); cause != nil {
			notice := fmt.Sprintf("shellgate: judged rules were passed over after an internal error: %v", cause)
			d.Notices = append(d.Notices, notice)
		}
	}()
	r := review{s, d, New(s.Machine, s.Zones.Project, s.Policy), rules, partOf(m), ArchiveIn(m.State)}
	switch kind := KindOf(s.Event.Kind); {
	case s.Event.Kind == event.SessionStart:
		r.start()
	case kind == Prompt && d.Verdict() == model.Deny:
		// What the agent's model must not see, the judge's must not either.
	case kind == Prompt:
		found := r.hear()
		if s.Event.IsFromUser() && !slices.ContainsFunc(found, refuses) {
			r.begin()
		}
		r.deliver(found)
	default:
		r.deliver(r.hear())
		if kind == Result {
			r.record()
		}
	}
}

func (r *review) start() {
	prune(string(r.archive))
	r.tellUnavailable(r.judge.Unavailable())
}

func (r *review) tellUnavailable(cause string) {
	if cause != "" {
		r.tellOnce(cause, "shellgate: judged rules do nothing, as "+cause+". Every other rule works.")
	}
}

// tellOnce repeats a notice rather than lose it, where nothing can be remembered.
func (r *review) tellOnce(subject, notice string) {
	isNews := true
	r.remember(func(m *memory) { isNews = m.isNews(subject) })
	if isNews {
		r.decision.Notices = append(r.decision.Notices, notice)
	}
}

// wants reports whether any rule will be shown that background.
func (r *review) wants(b policy.Background) bool {
	return slices.ContainsFunc(r.rules, func(rule *policy.Rule) bool {
		isReply := func(kind event.Kind) bool { return KindOf(kind) == Reply }
		return rule.Shows(b, slices.ContainsFunc(selector.Events(&rule.Selector, event.PreTool), isReply))
	})
}

func (r *review) begin() {
	prompt := ""
	if r.wants(policy.Request) {
		prompt = r.Event.Prompt
	}
	r.part.Memory.Corrections().Refund(func(by string) bool { return by == AllJudged })
	known := r.part.Load()
	hasRequest := known.Request != "" || known.RequestCut
	hasRuns := len(known.Entries) > 0 || known.RunsLost
	if prompt != "" || hasRequest || hasRuns {
		r.remember(func(m *memory) { m.Begin(prompt) })
	}
}

func (r *review) record() {
	if !r.wants(policy.Runs) {
		return
	}
	if run, isRun := entryOf(r.Subject); isRun {
		r.remember(func(m *memory) { m.add(run) })
	}
}

func outranks(f, lead *decision.Finding) bool {
	isSurer := lead.Verdict == model.NoVerdict && lead.Unsure && !f.Unsure
	return f.Verdict > lead.Verdict || isSurer
}

// pending gives one finding of each judged rule that chose the event and that nothing else has fired,
// a sure one if it can.
func (r *review) pending() (findings []*decision.Finding) {
	for _, rule := range r.rules {
		var lead *decision.Finding
		for i := range r.decision.Findings {
			if f := &r.decision.Findings[i]; f.Source == rule && (lead == nil || outranks(f, lead)) {
				lead = f
			}
		}
		if lead != nil && lead.Verdict == model.NoVerdict {
			findings = append(findings, lead)
		}
	}
	return findings
}

var (
	errPaused = errors.New("the judge asked for a pause, which is not over")
	errWhen   = errors.New("its `when` could not be worked out")
)

// hear gives each pending finding its judgement, and returns those to which the judge said yes.
func (r *review) hear() []*decision.Finding {
	pending, start := r.pending(), time.Now()
	if len(pending) == 0 {
		return nil
	}
	known := r.part.Load()
	evidence, obstacle := r.judge.Gather(r.Subject)
	if start.Before(known.PausedUntil) {
		obstacle = cmp.Or(obstacle, errPaused)
	}
	var asked []*decision.Finding
	var rules []*policy.Rule
	for _, f := range pending {
		gap := obstacle
		if f.Fault != nil {
			gap = errWhen
		}
		if gap == nil {
			gap = known.Supply(&evidence, f.Source)
		}
		if gap != nil {
			f.Judgement = new(abstain(f.Source, gap.Error()))
		} else {
			asked, rules = append(asked, f), append(rules, f.Source)
		}
	}
	if len(asked) == 0 {
		return nil
	}
	hearing := r.judge.Ask(evidence, rules, start)
	for i, f := range asked {
		if f.Judgement = &hearing.Judgements[i]; hearing.Unavailable != "" {
			f.Judgement.Evidence = "" // Nobody weighed it, so there is no reason to keep it.
		}
	}
	if asked[0].Judgement.Evidence != "" {
		r.archive.save(evidence)
	}
	if r.tellUnavailable(hearing.Unavailable); hearing.RetryAfter > 0 {
		r.remember(func(m *memory) { m.PausedUntil = time.Now().Add(hearing.RetryAfter) })
	}
	return slices.DeleteFunc(asked, func(f *decision.Finding) bool { return f.Judgement.Outcome != decision.Found })
}
