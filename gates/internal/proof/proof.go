// Package proof decides whether a run counts for a recorder, and says why when it does not.
//
// A client reports at best how the whole line ended, and what it printed. Three things turn that into proof about
// one run: the line's syntax, an exit status that the line prints, and the runner's own summary.
package proof

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// Run is something that a recorder chose, or that looks like it.
type Run struct {
	selector.Hit
	Trigger *policy.Trigger
	// Outer is the command in the line whose end decides: the chosen one, or the task that holds it.
	// It is nil when the recorder chose the whole call.
	Outer *model.Command
	// Flaw says why it does not count, as the end of a sentence. It is "" if it does.
	Flaw string
	// IsLookAlike says that the recorder may not have been meant at all, so the flaw is no news.
	IsLookAlike bool
	// Failed says that it has ended, and is not known to have passed though something failed.
	Failed bool

	held []*model.Command // the runners in Outer's task that must pass
}

// Wanted is the ending that a recorder asks for.
func Wanted(trigger *policy.Trigger) policy.Ending {
	if slices.Equal(trigger.Event, []string{string(event.ToolFailure)}) {
		return cmp.Or(trigger.Result, policy.Failure)
	}
	return cmp.Or(trigger.Result, policy.Success)
}

// Before is the run as it would stand for a later command of a line that is about to start.
func (r Run) Before(later *model.Command) Run {
	wanted := Wanted(r.Trigger)
	switch {
	case r.Flaw != "":
	case len(r.Trigger.Output) > 0 || wanted == policy.AnyEnding || r.distrustsStatus() != "":
		r.Flaw = "its output has to be seen first; run it in a call of its own"
	case !later.After.Proves(r.Outer, wanted == policy.Success):
		r.Flaw = "the line goes on however it ends; join the two with &&, with no pipe, or run it in a call of its own"
	}
	return r
}

// After is the run as the finished call shows it.
func (r Run) After(s *selector.Subject) Run {
	result, wanted := s.Event.Result, Wanted(r.Trigger)
	switch {
	case r.Flaw != "":
		return r
	case result.Status == event.Unfinished:
		r.Flaw = "it went to the background, timed out or was interrupted; let it finish in the foreground"
		return r
	case wanted != policy.AnyEnding:
		end := r.end(s)
		r.Failed = end.how == failed || end.how == suspect
		r.Flaw = r.flawOf(s, end, wanted == policy.Success)
	}
	if r.Flaw == "" && !selector.Finds(r.Trigger.Output, result.Output) {
		r.Flaw = "its output does not match `" + strings.Join(r.Trigger.Output, "` or `") + "`"
	}
	return r
}

func (r Run) flawOf(s *selector.Subject, end ending, wantsSuccess bool) string {
	noStatus := s.Event.Result.Status == event.Unproven && s.Event.Command != nil
	switch {
	case end.how == passed && wantsSuccess, end.how == failed && !wantsSuccess:
		return ""
	case end.how == passed:
		return "it succeeded, and this gate waits for it to fail"
	case end.how == failed:
		return "it failed"
	case end.how == empty:
		return "it ran no test"
	case noStatus && len(r.Trigger.Output) > 0:
		return "" // The recorder has its own way to tell.
	}
	causes := []string{r.whatHidesStatus(s)}
	if end.obstacle != "" {
		causes = append(causes, end.obstacle)
	}
	return strings.Join(causes, ", and ") + "; " + r.advice(s, wantsSuccess)
}

func (r Run) whatHidesStatus(s *selector.Subject) string {
	status := s.Event.Result.Status
	switch {
	case status == event.Unproven:
		return "this client gives no exit status"
	case r.distrustsStatus() != "":
		return r.distrustsStatus()
	case status == event.Failed:
		return "the line failed"
	case r.Outer != nil && r.Outer.Piped && !goesToFile(r.Outer):
		return "a pipe or a substitution hid its exit status"
	}
	return "the rest of the line hid its exit status"
}

func goesToFile(cmd *model.Command) bool { return cmd.Out != nil && cmd.Out.File != "" }

// advice is the form that would count.
func (r Run) advice(s *selector.Subject, wantsSuccess bool) string {
	noStatus := s.Event.Result.Status == event.Unproven
	switch {
	case r.hasUnknownWord():
		return "spell its words out"
	case r.needsSummary():
		return "run it alone, so that its summary ends the output"
	case r.distrustsStatus() != "":
		return "run `" + r.unvouched().Source + "` directly"
	case noStatus && !wantsSuccess:
		return "run it with no pipe, and end the line with `|| echo shellgate-failed`"
	case noStatus:
		return "run it with no pipe, and end the line with `&& echo shellgate-ok`"
	case r.Outer == nil || r.Outer.Summary == nil || r.Outer.Summary.Whole:
		return "run it alone, with no pipe, `;` or `||` after it"
	case r.Outer.Shell == model.PowerShell:
		return "run it alone, or end the line with `2>&1 | Select-Object -Last 30`"
	}
	return "run it alone, or end the line with `2>&1 | tail -30`"
}
