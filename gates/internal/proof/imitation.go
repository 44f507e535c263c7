package proof

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// imitation says why a run is not the real work, whichever way it ends.
func (r Run) imitation(lists *grammar.Lists) string {
	cmd := r.Command
	if cmd == nil {
		return ""
	}
	isAnyonesFile := cmd.Local && !cmd.Installed
	isNamesake := isAnyonesFile && cmd.Known && len(r.Trigger.Runs) > 0
	switch idle := r.idleWord(lists); {
	case r.onlyPrintsHelp(lists):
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

// onlyPrintsHelp goes further than Info, which is set only where the command surely does nothing else.
func (r Run) onlyPrintsHelp(lists *grammar.Lists) bool {
	isHelp := func(word string) bool { return grammar.FitsList(lists.HelpFlags, word) }
	isAskedFor := slices.ContainsFunc(strings.Fields(strings.Join(r.Trigger.Command, " ")), isHelp)
	_, takesValue := r.Command.Value("-h")
	isTyped := !takesValue && slices.ContainsFunc(r.Command.Args, func(arg model.Word) bool { return isHelp(arg.Text) })
	return (r.Command.Info || isTyped) && !isAskedFor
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
