package proof

import (
	"regexp"
	"slices"

	"github.com/shellgate/shellgate/internal/model"
)

// report is what a runner's own summary says.
type report struct {
	ending
	overrules   bool // it counts for more than an exit status of 0
	passedAbove bool // a passing summary stands somewhere in the output
}

func (r Run) readSummary(shown *screen) report {
	summaries := r.summaries(shown)
	if len(summaries) == 0 {
		return report{}
	}
	for _, summary := range summaries {
		if shown.showsFailure(summary.Failed) {
			return report{ending: ending{how: failed}, overrules: summary.ExitsZero}
		}
	}
	if r.Outer.Task != nil && shown.showsFailure(shown.lists.TaskFailure) {
		return report{ending: ending{how: failed}}
	}
	var result report
	own, obstacle := shown.outputOf(r.Outer)
	for _, summary := range summaries {
		result.passedAbove = result.passedAbove || occurs(`(?:`+summary.Passed+`)$`, shown.text)
		if obstacle != "" || !occurs(`(?:`+summary.Passed+`)\z`, own.text) {
			continue
		}
		isAllSeen := own.isWhole && !own.mayBeClipped
		if summary.Ran != "" && isAllSeen && own.saysEmpty(summary) {
			return report{ending: ending{how: empty}, overrules: true}
		}
		if result.obstacle = r.doubtAbout(summary, own); result.obstacle == "" {
			return report{ending: ending{how: passed}, passedAbove: true}
		}
	}
	switch {
	case obstacle != "":
		result.obstacle = obstacle
	case own.isWhole && !result.passedAbove && slices.ContainsFunc(summaries, own.saysEmpty):
		result.how, result.overrules = empty, true
	case result.obstacle == "":
		result.obstacle = "its output does not end in the whole summary of a run in which tests passed"
	}
	return result
}

func (o output) saysEmpty(summary *model.Summary) bool {
	someRan := summary.Ran != "" && occurs(summary.Ran, o.text)
	return summary.Empty != "" && !someRan && occurs(summary.Empty, o.text)
}

// summaries lists those that the run may end with.
func (r Run) summaries(shown *screen) (all []*model.Summary) {
	if !r.Outer.Class.Has(model.Tests) {
		return nil
	}
	if r.Outer.Summary != nil {
		return []*model.Summary{r.Outer.Summary}
	}
	known := r.Outer.Task != nil && !r.Outer.Task.Named.Has(model.Tests) && len(r.held) > 0
	for _, cmd := range r.held {
		if cmd.Summary != nil && !slices.Contains(all, cmd.Summary) {
			all = append(all, cmd.Summary)
		}
		isOtherTask := cmd.Task != nil && !cmd.Task.Named.Has(model.Tests)
		known = known && (cmd.Summary != nil || isOtherTask)
	}
	if known && len(all) > 0 {
		return all
	}
	return shown.Policy.Catalogue.Summaries()
}

// doubtAbout says why a passing summary at the end may not speak for the whole run, or gives "".
func (r Run) doubtAbout(summary *model.Summary, own output) string {
	goesOn := r.unvouched() != nil || r.Outer.Summary == nil && r.runsSeveral()
	switch {
	case slices.ContainsFunc(r.held, func(cmd *model.Command) bool { return cmd.Out != r.Outer.Out }):
		return "its script filters the runner's output"
	case (summary.Whole || goesOn) && !own.isWhole:
		return "a failure could stand in the part of its output that was cut off"
	case summary.Repeats && (own.mayBeClipped || r.isTimeLimited()):
		return "its output would end the same way if it had been cut short"
	}
	return ""
}

func (r Run) runsSeveral() bool {
	several := func(cmd *model.Command) bool { return cmd.Task != nil && cmd.Task.Several && cmd.Summary == nil }
	return several(r.Outer) || slices.ContainsFunc(r.held, several)
}

func (r Run) isTimeLimited() bool {
	return r.Outer.Bounded || slices.ContainsFunc(r.held, func(cmd *model.Command) bool { return cmd.Bounded })
}

func occurs(expression, text string) bool {
	found, _ := regexp.MatchString("(?m)"+expression, text) // The catalogue's check finds a broken one.
	return found
}

// showsFailure needs no whole output, but the words must not be the line's own.
func (s *screen) showsFailure(expression string) bool {
	return occurs(expression, s.text) && !slices.ContainsFunc(s.commands, func(cmd *model.Command) bool {
		return cmd.Prints != nil && occurs(expression, cmd.Prints.Text) && !followsFailure(cmd)
	})
}

// followsFailure reports whether a command runs only after another has failed, as in `test || echo FAIL`.
func followsFailure(cmd *model.Command) bool { return cmd.After != nil && !cmd.After.Succeeded }
