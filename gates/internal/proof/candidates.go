package proof

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/grammar"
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

// imitation says why a run is not the real work, whichever way it ends.
func (r Run) imitation(lists *grammar.Lists) string {
	cmd := r.Command
	if cmd == nil {
		return ""
	}
	isNamesake := len(r.Trigger.Runs) > 0 && cmd.Local && !cmd.Installed && cmd.Known
	switch idle := r.idleWord(lists); {
	case asksForHelp(cmd) && !slices.ContainsFunc(r.Trigger.Command, isHelpPattern):
		return "it only prints help"
	case idle != "":
		return "with `" + idle + "` it succeeds without doing the work"
	case r.Outer.Remote:
		return "it runs on another machine, or in a container that is not the project's"
	case r.Outer.Origin.OnlyTightens():
		return "it is inside " + r.Outer.Origin.String() + ", where its exit status can't be seen; run it directly"
	case r.Outer.Background:
		return "it runs in the background; run it in the foreground"
	case isNamesake && !r.isNamedByPattern():
		return flawNamesake
	case r.Unsure:
		return flawUnresolved + "; spell them out"
	case r.Outer.Env.Has("PATH"):
		return "the line changes PATH, so it may be another program"
	}
	return ""
}

func (r Run) isNamedByPattern() bool {
	return slices.ContainsFunc(r.Trigger.Command, func(pattern string) bool {
		return strings.HasPrefix(pattern, r.Command.Typed)
	})
}

// idleWord gives the argument that keeps a run from doing its work, unless the recorder asks for it.
func (r Run) idleWord(lists *grammar.Lists) string {
	if !r.Trigger.NamesCommands() {
		return ""
	}
	word := idleWordOf(r.Outer, lists)
	works := func(cmd *model.Command) bool { return cmd.Task == nil && idleWordOf(cmd, lists) == "" }
	if word == "" && !slices.ContainsFunc(r.held, works) {
		for _, cmd := range r.held {
			word = max(word, idleWordOf(cmd, lists))
		}
	}
	flag, _, _ := strings.Cut(word, "=")
	if slices.ContainsFunc(r.Trigger.Command, func(pattern string) bool { return r.asksFor(pattern, flag) }) {
		return ""
	}
	return word
}

// asksFor reports whether a pattern has the flag, in any of its spellings.
func (r Run) asksFor(pattern, spelling string) bool {
	flag, _ := r.Command.Flag(spelling)
	return slices.ContainsFunc(strings.Fields(pattern), func(word string) bool {
		name, _, _ := strings.Cut(word, "=")
		return name == spelling || flag.Is(name)
	})
}

func idleWordOf(cmd *model.Command, lists *grammar.Lists) string {
	for _, arg := range cmd.Args {
		if cmd.Idle == "" && grammar.FitsList(lists.IdleWords, arg.Text) {
			flag, _, _ := strings.Cut(arg.Text, "=")
			return flag
		}
	}
	return cmd.Idle
}

// asksForHelp goes further than Info, which is set only where the command surely does nothing else.
func asksForHelp(cmd *model.Command) bool {
	if _, valued := cmd.Value("-h"); valued {
		return cmd.Info
	}
	return cmd.Info || slices.ContainsFunc(cmd.Args, func(arg model.Word) bool { return isHelpFlag(arg.Text) })
}

func isHelpPattern(pattern string) bool {
	return slices.ContainsFunc(strings.Fields(pattern), isHelpFlag)
}

func isHelpFlag(text string) bool {
	return text == "-h" || text == "-help" || text == "--help" || text == "--version"
}

// distrustsStatus says why the run's own success would prove nothing, or gives "".
func (r Run) distrustsStatus() string {
	if r.hasUnknownWord() {
		return flawUnresolved
	}
	if cmd := r.unvouched(); cmd != nil {
		return cmd.Origin.String() + " goes on even if `" + cmd.Source + "` fails"
	}
	return ""
}

// hasUnknownWord reports whether run time could make a test runner idle.
func (r Run) hasUnknownWord() bool {
	if r.Outer == nil || len(r.Trigger.Runs) == 0 {
		return false
	}
	return slices.ContainsFunc(r.Outer.Operands, model.Word.MayBeFlag) ||
		slices.ContainsFunc(r.Outer.Args, model.Word.MaySplit)
}

// unvouched gives a runner that may fail though the task that holds it succeeds, or nil.
func (r Run) unvouched() *model.Command {
	if len(r.held) == 0 {
		return nil
	}
	vouched := map[*model.Command]bool{}
	addVouched(vouched, r.Outer)
	for _, cmd := range r.held {
		if !vouched[cmd] {
			return cmd
		}
	}
	return nil
}

func addVouched(vouched map[*model.Command]bool, cmd *model.Command) {
	if vouched[cmd] {
		return
	}
	if vouched[cmd] = true; cmd.Task == nil {
		return
	}
	for known := cmd.Task.OnSuccess; known != nil; known = known.Before {
		if known.Succeeded {
			addVouched(vouched, known.Command)
		}
	}
}
