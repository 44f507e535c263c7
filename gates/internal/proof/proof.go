// Package proof decides whether a run counts for a recorder, and says why when it does not.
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
	Flaw string // why it does not count, as the end of a sentence; "" if it does
}

// Candidates lists the runs that a recorder could count, however they end, and their look-alikes.
// With anywhere, a run need not be in the project.
func Candidates(s *selector.Subject, trigger *policy.Trigger, anywhere bool) (runs []Run) {
	chosen := s.Select(&trigger.Selector, selector.ToLoosen)
	for _, hit := range chosen {
		runs = append(runs, Run{hit, imitation(s, trigger, hit, anywhere || hit.Effect != nil)})
	}
	if len(chosen) > 0 || !trigger.NamesCommands() {
		return runs
	}
	for _, hit := range s.Select(&policy.Selector{Command: trigger.Command, Runs: trigger.Runs}, selector.ToTighten) {
		flaw := "it is not a form of the command that this gate accepts"
		if hit.Command.Local {
			flaw = "it is a local file that only has the program's name"
		} else if slices.ContainsFunc(hit.Command.Args, model.Word.Wild) {
			flaw = "one of its words is not known before it runs; spell them out"
		}
		runs = append(runs, Run{hit, flaw})
	}
	for _, cmd := range s.Script.Commands {
		if len(runs) == 0 && isEcho(cmd) && slices.ContainsFunc(trigger.Command, func(pattern string) bool { return strings.Contains(echoed(cmd), pattern) }) {
			runs = append(runs, Run{selector.Hit{Command: cmd}, "it only prints the command"})
		}
	}
	return runs
}

func imitation(s *selector.Subject, trigger *policy.Trigger, hit selector.Hit, anywhere bool) string {
	cmd := hit.Command
	outside := func(dir string) bool {
		_, inside := s.Zones.Relative(s.Machine.RealPath(dir))
		return !inside && dir != s.Zones.Project || strings.Contains(dir, model.Hole)
	}
	switch {
	case cmd == nil:
		return ""
	case asksForHelp(cmd) && !slices.ContainsFunc(trigger.Command, isHelpPattern):
		return "it only prints help"
	case trigger.NamesCommands() && idleWord(trigger, cmd) != "":
		return "with `" + idleWord(trigger, cmd) + "` it succeeds without doing the work"
	case cmd.Remote:
		return "it runs on another machine or in a container"
	case cmd.Origin.OnlyTightens():
		return "it is inside " + cmd.Origin.String() + ", where its exit status can't be seen; run it directly"
	case cmd.Background:
		return "it runs in the background; run it in the foreground"
	case hit.Unsure:
		return "one of its words is not known before it runs; spell them out"
	case cmd.Env.Has("PATH"):
		return "the line changes PATH, so it may be another program"
	case !anywhere && slices.ContainsFunc(cmd.Dirs, outside):
		return "it does not run in this project's folder"
	}
	return ""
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

// Wanted is the ending that a recorder asks for.
func Wanted(trigger *policy.Trigger) policy.Ending {
	if slices.Equal(trigger.Event, []string{string(event.ToolFailure)}) {
		return cmp.Or(trigger.Result, policy.Failure)
	}
	return cmp.Or(trigger.Result, policy.Success)
}

// Before says why a run can't vouch for a later command of the line that is about to run, or "".
func Before(trigger *policy.Trigger, run, later *model.Command) string {
	switch wanted := Wanted(trigger); {
	case len(trigger.Output) > 0 || wanted == policy.AnyEnding:
		return "its output has to be seen first; run it in a call of its own"
	case !later.After.Proves(run, wanted == policy.Success):
		return "the line goes on however it ends; join the two with &&, with no pipe, or run it in a call of its own"
	}
	return ""
}

// After says why a finished tool call does not prove the ending that the recorder wants of cmd, or "".
// A nil command stands for the whole call.
func After(s *selector.Subject, trigger *policy.Trigger, cmd *model.Command) string {
	result, wanted := s.Event.Result, Wanted(trigger)
	if result.Status == event.Unfinished {
		return "it went to the background, timed out or was interrupted; let it finish in the foreground"
	}
	if flaw := ending(s, trigger, cmd, wanted); flaw != "" {
		return flaw
	}
	if !selector.Finds(trigger.Output, result.Output) {
		return "its output does not match `" + strings.Join(trigger.Output, "` or `") + "`"
	}
	return ""
}

func ending(s *selector.Subject, trigger *policy.Trigger, cmd *model.Command, wanted policy.Ending) string {
	status, succeed := s.Event.Result.Status, wanted == policy.Success
	if wanted == policy.AnyEnding {
		return ""
	}
	if status == event.Unproven {
		return withoutStatus(s, trigger, cmd, succeed)
	}
	known := s.Script.OnSuccess
	if status == event.Failed {
		known = s.Script.OnFailure
	}
	switch {
	case cmd == nil && succeed == (status == event.Succeeded), cmd != nil && known.Proves(cmd, succeed):
		return ""
	case !succeed && (cmd == nil || known.Proves(cmd, true)):
		return "it succeeded, and this gate waits for it to fail"
	case cmd == nil || known.Proves(cmd, false):
		return "it failed"
	case succeed && status == event.Failed:
		return "the line failed; run it alone"
	case cmd.Piped:
		return "a pipe or a substitution hid its exit status; run it alone, or after `set -o pipefail;`"
	}
	return "the rest of the line hid its exit status; run it alone, with no `;` or `||` after it"
}

// withoutStatus looks for other proof, where the client does not say how a call ended.
func withoutStatus(s *selector.Subject, trigger *policy.Trigger, cmd *model.Command, succeed bool) string {
	switch {
	case s.Event.Command == nil && succeed == (s.Event.Kind == event.PostTool):
		return ""
	case s.Event.Command == nil:
		return "it did not end as this gate needs"
	case len(trigger.Output) > 0:
		return ""
	}
	if marker := printedMarker(s); marker != nil && (cmd != nil && marker.After.Proves(cmd, succeed) || cmd == nil && marker.After != nil && marker.After.Succeeded == succeed) {
		return ""
	}
	if succeed {
		return "this client gives no exit status, and nothing else showed success; end the line with `&& echo shellgate-ok`"
	}
	return "this client gives no exit status, and nothing else showed failure; end the line with `|| echo shellgate-failed`"
}

// printedMarker is the echo that ends the line, if its text ends the output and nothing else in the line spells it.
func printedMarker(s *selector.Subject) *model.Command {
	commands := s.Script.Commands
	if len(commands) == 0 {
		return nil
	}
	last := commands[len(commands)-1]
	text := echoed(last)
	if !isEcho(last) || text == "" || slices.ContainsFunc(commands, func(cmd *model.Command) bool { return cmd != last && echoed(cmd) == text }) {
		return nil
	}
	output := strings.TrimSpace(s.Event.Result.Output)
	if output[strings.LastIndexByte(output, '\n')+1:] != text || strings.Count(s.Event.Command.Text, text) != 1 {
		return nil
	}
	return last
}

func isEcho(cmd *model.Command) bool {
	name := strings.ToLower(cmd.Program[strings.LastIndexByte(cmd.Program, '/')+1:])
	return name == "echo" || name == "printf" || name == "write-output" || name == "write-host"
}

func echoed(cmd *model.Command) string { return model.JoinWords(cmd.Args, " ").Text }
