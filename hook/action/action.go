// Package action does what rules ask for beyond a verdict: it runs validators, checks and mends
// written files, and gives the model context. It works on the findings that survived overrides.
package action

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Validate runs the validators and the checks of written files, by priority, and fires the findings that fail them.
func Validate(s *selector.Subject, d *decision.Decision) {
	for _, found := range byRule(d) {
		first := found[0]
		if first.Source.RunsValidator() && first.Verdict == model.NoVerdict {
			runValidators(s, d, first)
		}
		if first.Source.Check != nil && s.Event.Kind.IsAfterTool() {
			checkWritten(s, d, found)
		}
		if first.Fault != nil && s.Event.Kind != event.PreTool && first.Mode != policy.Audit {
			notify(d, first.Source, fmt.Errorf("its `when` could not be worked out: %w", first.Fault))
		}
	}
}

// byRule groups the findings of the policy's rules, which come in order of priority. A sure one leads its group.
func byRule(d *decision.Decision) (groups [][]*decision.Finding) {
	for i := range d.Findings {
		f, last := &d.Findings[i], len(groups)-1
		switch {
		case f.Source == nil:
		case last < 0 || groups[last][0].Source != f.Source:
			groups = append(groups, []*decision.Finding{f})
		case groups[last][0].Unsure && !f.Unsure:
			groups[last] = append([]*decision.Finding{f}, groups[last]...)
		default:
			groups[last] = append(groups[last], f)
		}
	}
	return groups
}

func runValidators(s *selector.Subject, d *decision.Decision, f *decision.Finding) {
	rule := f.Source
	for _, job := range []machine.Job{{Script: rule.Script}, {Program: rule.Run}} {
		if job.Script == "" && len(job.Program) == 0 {
			continue
		}
		job.Stdin = validatorInput(s.Event)
		switch result, err := run(s, rule, job); {
		case err != nil && rule.Fail == policy.FailOpen:
			if f.Detail = "Its validator gave no answer."; f.Mode != policy.Audit {
				notify(d, rule, fmt.Errorf("its validator was passed over: %w", err))
			}
		case errors.Is(err, policy.ErrUntrustedCode):
			f.Unsure = true // A person can mend this, so it asks.
			f.Fire(fmt.Sprintf("Its validator was not run: %v.", err))
			return
		case err != nil:
			f.Fire(fmt.Sprintf("Its validator gave no answer: %v.", err))
			return
		case result.ExitCode != 0:
			f.Fire(fmt.Sprintf("Its validator failed with exit code %d.", result.ExitCode))
			f.Output = result.Output()
			return
		}
	}
}

// validatorInput is the client's event, with Claude Code's names for what every client has.
func validatorInput(ev *event.Event) []byte {
	if ev.Client == event.Claude && ev.Raw != nil {
		return ev.Raw
	}
	fields := map[string]json.RawMessage{}
	_ = json.Unmarshal(ev.Raw, &fields) // It was decoded before.
	for name, text := range map[string]string{
		"hook_event_name": string(ev.Kind), "session_id": ev.Session, "cwd": ev.Dir, "tool_name": ev.Tool,
		"prompt": ev.Prompt, "last_assistant_message": ev.Reply,
	} {
		if text != "" {
			fields[name], _ = json.Marshal(text) // Strings always encode.
		}
	}
	if json.Valid(ev.Input) {
		fields["tool_input"] = ev.Input
	}
	data, _ := json.Marshal(fields) // Its parts are valid.
	return data
}

// defaultOutput is the bytes kept of each stream, which the model has to read.
const defaultOutput = event.MaxContext

// run starts one of a rule's programs within the rule's limits.
func run(s *selector.Subject, rule *policy.Rule, job machine.Job) (machine.Result, error) {
	job.Timeout, job.MaxOutput = time.Duration(rule.Timeout), cmp.Or(rule.MaxOutput, defaultOutput)
	dir := rule.Scope.From(s.Zones.Project)
	planned := policy.Job{Scope: rule.Scope, Dir: dir, Script: job.Script, Program: job.Program}
	if err := s.Policy.MayStart(planned); err != nil {
		return machine.Result{}, err
	}
	return machine.RunFor(s.Machine, rule.ID, dir, job)
}

// notify tells the person of something that a rule could not do.
func notify(d *decision.Decision, rule *policy.Rule, err error) {
	d.Notices = append(d.Notices, fmt.Sprintf("shellgate [%s]: %v", rule.ID, err))
}
