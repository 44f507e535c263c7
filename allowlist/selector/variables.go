package selector

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// hasVariables reports whether a command would get each variable that a pattern sets, with a value that fits.
func (p *Pattern) hasVariables(cmd, pattern *model.Command, use Use) grammar.Truth {
	fits := grammar.Yes
	for name, wanted := range pattern.Env.All() {
		value, isSure := p.subject.variable(cmd, name)
		switch {
		case wanted.HasHole(), value.HasHole() && mayBe(value.Text, wanted.Text):
			fits = min(fits, grammar.Maybe)
		case value.HasHole(), !grammar.Fits(wanted.Text, value.Text):
			return grammar.No
		case !isSure && use != ToTighten:
			fits = min(fits, grammar.Maybe)
		}
	}
	return fits
}

// variable gives the value that the line exports to a command, or else the one that the client has.
// It is not sure where something on the way could change it unseen.
func (s *Subject) variable(cmd *model.Command, name string) (value model.Word, isSure bool) {
	value, isSet := exported(cmd, name)
	isPrefix := isSet && strings.Contains(cmd.Source, name+"=")
	bearable := undisturbed
	if isSet {
		bearable = afterUnproven
	}
	isSure = isPrefix || s.doubtBefore(cmd) <= bearable
	for starter := cmd.Parent; starter != nil; starter = starter.Parent {
		outer, wasSet := exported(starter, name)
		passesThrough := wasSet == isSet && outer.Text == value.Text
		if passesThrough && !keepsEnvironment(starter) {
			isSure = false
		}
	}
	if !isSet && !cmd.Remote {
		value = model.Literal(s.Machine.Getenv(name))
	}
	return value, isSure
}

func exported(cmd *model.Command, name string) (model.Word, bool) {
	if cmd.Shell == model.Bash {
		return cmd.Env.Get(name)
	}
	return cmd.Env.GetAnyCase(name)
}

// keepsEnvironment reports whether a wrapper is known to hand on all variables, as timeout does and sudo does not.
func keepsEnvironment(starter *model.Command) bool {
	isDash := func(word model.Word) bool { return word.Text == "-" }
	mayClear := starter.Program == "env" && (len(starter.Flags) > 0 || slices.ContainsFunc(starter.Args, isDash))
	return starter.IsProven() && !mayClear
}

// shellDoubt is how far the earlier part of a line may have changed the shell's variables unseen.
type shellDoubt uint8

const (
	undisturbed   shellDoubt = iota
	afterUnproven            // what the shell inherited may have changed
	afterReload              // so may what the line itself exported
)

func (s *Subject) doubtBefore(cmd *model.Command) shellDoubt {
	if s.doubts == nil {
		s.doubts = map[*model.Command]shellDoubt{}
		doubt := undisturbed
		for _, next := range s.Script.Commands {
			s.doubts[next] = doubt
			switch {
			case reloadsVariables(next):
				doubt = afterReload
			case !next.IsProven() || next.Program == "unset":
				doubt = max(doubt, afterUnproven)
			}
		}
	}
	return s.doubts[cmd]
}

// reloadsVariables reports whether a command runs code in the shell itself, or takes an export back.
func reloadsVariables(cmd *model.Command) bool {
	runsInShell := cmd.Typed == "source" || cmd.Typed == "." || cmd.Typed == "eval"
	words := strings.Fields(cmd.Source)
	unexports := slices.Contains(words, "+x") || slices.Contains(words, "export") && slices.Contains(words, "-n")
	return runsInShell || unexports
}
