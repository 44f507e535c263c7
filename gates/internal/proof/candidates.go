package proof

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/model"
)

const (
	flawNamesake   = "it is a local file that only has the program's name"
	flawUnresolved = "one of its words is not known before it runs"
)

// Candidates lists the runs that a recorder could count, however they end, or else their look-alikes.
func Candidates(s *selector.Subject, trigger *policy.Trigger) (runs []Run) {
	byPattern := trigger.Selector
	if byPattern.Runs = nil; len(trigger.Command) > 0 || len(trigger.Runs) == 0 {
		for _, hit := range s.Select(&byPattern, selector.ToLoosen) {
			runs = append(runs, patternRun(hit, trigger))
		}
	}
	if len(trigger.Runs) > 0 {
		runs = append(runs, classRuns(s, trigger)...)
	}
	for i := range runs {
		runs[i].Flaw = runs[i].imitation(s.Policy.Catalogue.Lists())
	}
	if len(runs) > 0 {
		return runs
	}
	return lookAlikes(s, trigger)
}

func patternRun(hit selector.Hit, trigger *policy.Trigger) Run {
	run := Run{Hit: hit, Trigger: trigger, Outer: holderOf(hit.Command)}
	if run.Outer != hit.Command {
		run.held = []*model.Command{hit.Command}
	}
	return run
}

// classRuns takes a task for one run, however many runners it holds.
func classRuns(s *selector.Subject, trigger *policy.Trigger) (runs []Run) {
	byClass, classes := trigger.Selector, selector.Classes(&trigger.Selector)
	byClass.Command = nil
	for _, hit := range s.Select(&byClass, selector.ToTighten) {
		if holderOf(hit.Command) != hit.Command {
			continue
		}
		run := Run{Hit: hit, Trigger: trigger, Outer: hit.Command}
		if task := hit.Command.Task; task != nil {
			run.held = slices.DeleteFunc(slices.Clone(task.Holds), func(cmd *model.Command) bool {
				return !cmd.Class.Has(classes)
			})
		}
		runs = append(runs, run)
	}
	return runs
}

// holderOf is the task in the line that holds a command, or else the command itself.
func holderOf(cmd *model.Command) *model.Command {
	holder := cmd
	for inner := cmd; inner != nil && (inner.Origin.OnlyTightens() || inner.Remote); inner = inner.Parent {
		if inner.Parent != nil && inner.Parent.Task != nil {
			holder = inner.Parent
		}
	}
	return holder
}

func lookAlikes(s *selector.Subject, trigger *policy.Trigger) (runs []Run) {
	if len(trigger.Command) == 0 {
		return nil
	}
	for _, hit := range s.Select(&policy.Selector{Command: trigger.Command}, selector.ToTighten) {
		run := Run{Hit: hit, Trigger: trigger, Outer: hit.Command}
		switch {
		case hit.Command.Local:
			run.Flaw = flawNamesake
		case slices.ContainsFunc(hit.Command.Args, model.Word.Wild):
			run.Flaw, run.IsLookAlike = flawUnresolved+"; spell them out", hit.Command.IsProven()
		default:
			run.Flaw, run.IsLookAlike = "it is not a form of the command that this gate accepts", true
		}
		runs = append(runs, run)
	}
	for _, cmd := range s.Script.Commands {
		spells := func(pattern string) bool { return strings.Contains(cmd.Prints.Text, pattern) }
		if len(runs) == 0 && cmd.Prints != nil && slices.ContainsFunc(trigger.Command, spells) {
			const flaw = "it only prints the command"
			return []Run{{Hit: selector.Hit{Command: cmd}, Trigger: trigger, Outer: cmd, Flaw: flaw, IsLookAlike: true}}
		}
	}
	return runs
}
