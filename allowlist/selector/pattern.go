package selector

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse"
)

// Pattern is a command that a user typed into a policy, read with its program's grammar.
type Pattern struct {
	Text       string // without a last *
	Open       bool   // it had one, which takes any further arguments
	Script     *model.Script
	subject    *Subject         // the event that it is tried on
	anyProgram bool             // it is only NAME=value
	chain      []*model.Command // the wrappers, and then the command that they start
}

type patternKey struct {
	text  string
	shell model.Shell
}

// Pattern reads a command pattern as the given shell would.
func (s *Subject) Pattern(text string, shell model.Shell) *Pattern {
	key := patternKey{text, shell}
	if p, ok := s.patterns[key]; ok {
		return p
	}
	p := &Pattern{subject: s}
	p.Text, p.Open = strings.CutSuffix(strings.TrimSpace(text), " *")
	line := event.Command{Text: p.Text, Shell: shell, Background: true}
	if p.anyProgram = onlyAssigns(p.Text); p.anyProgram {
		line.Text += " true" // A program to carry the variables.
	}
	p.Script = parse.Line(line, s.Zones.Project, s.Policy.Catalogue, model.WithoutFiles(s.Machine))
	var parent *model.Command
	for _, cmd := range p.Script.Commands {
		isTyped := cmd.Program != "" && !cmd.Origin.OnlyTightens()
		wrapsIt := parent == nil || parent.Own < len(parent.Operands)
		if cmd.Parent == parent && isTyped && wrapsIt {
			p.chain, parent = append(p.chain, cmd), cmd
		}
	}
	s.patterns[key] = p
	return p
}

// onlyAssigns reports whether a pattern is nothing but NAME=value words.
func onlyAssigns(text string) bool {
	isProgram := func(word string) bool { return strings.IndexByte(word, '=') <= 0 }
	return text != "" && !slices.ContainsFunc(strings.Fields(text), isProgram)
}

// PatternFor reads a pattern in the shell of the command that it is tried on. To
// PowerShell rm and curl are cmdlets or programs, so it may also be read as Bash.
func (s *Subject) PatternFor(text string, cmd *model.Command) *Pattern {
	p := s.Pattern(text, cmd.Shell)
	isSameProgram := func(part *model.Command) bool { return part.Program == cmd.Program }
	if cmd.Shell == model.Bash || slices.ContainsFunc(p.chain, isSameProgram) {
		return p
	}
	return s.Pattern(text, model.Bash)
}

// concerns reports whether a pattern's program could be in the line, which spares reading most patterns.
func (s *Subject) concerns(text string) bool {
	first, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
	if first == "env" {
		return true // The variables may be set in another way.
	}
	if commands := s.running(first); commands != nil {
		return s.mayHaveSubcommand(commands, rest)
	}
	if s.runsScriptNamed(first) {
		return true
	}
	if len(s.running("")) == len(s.Script.Commands) {
		return false
	}
	runs, known := s.runsAs[first]
	if !known {
		runs = strings.ContainsAny(first, `=*"'\$`) || s.runsUnderAnotherName(first)
		s.runsAs[first] = runs
	}
	return runs
}

// runsUnderAnotherName reports whether a pattern's first word is a path or an alias of a program in the line.
func (s *Subject) runsUnderAnotherName(first string) bool {
	name := strings.TrimSuffix(strings.ToLower(path.Base(first)), ".exe")
	if s.running(name) != nil || s.running(s.Policy.Catalogue.Canonical(name)) != nil {
		return true
	}
	for _, shell := range [...]model.Shell{model.PowerShell, model.Cmd} {
		if s.uses(shell) && s.running(s.Policy.Catalogue.Canonical(string(shell)+"/"+name)) != nil {
			return true
		}
	}
	return false
}

// mayHaveSubcommand spares reading `git merge`, and decoding its entry, for a line that only has `git status`.
func (s *Subject) mayHaveSubcommand(commands []*model.Command, args string) bool {
	sub, _, _ := strings.Cut(args, " ")
	return slices.ContainsFunc(commands, func(cmd *model.Command) bool {
		if len(cmd.Sub) == 0 || cmd.Shell != model.Bash {
			return true
		}
		isTypedSo := len(cmd.Args) > 0 && cmd.Args[0].Text == sub
		return isTypedSo || strings.EqualFold(cmd.Sub[0], sub)
	}) || !s.Policy.Catalogue.IsOwnEntry(commands[0].Program+"/"+sub)
}

func (s *Subject) uses(shell model.Shell) bool {
	s.running("")
	return slices.Contains(s.shells, shell)
}

// commands lists the commands that fit a pattern.
func (s *Subject) commands(text string, scope policy.Scope, use Use) (hits []Hit) {
	if !s.concerns(text) {
		return nil
	}
	for _, cmd := range s.Script.Commands {
		if cmd.Program == "" || !heeds(cmd, scope, use) {
			continue
		}
		fits := s.PatternFor(text, cmd).readLike(cmd).fits(cmd, scope, use)
		if fits != grammar.No {
			hits = append(hits, Hit{Command: cmd, Unsure: fits == grammar.Maybe})
		}
	}
	return hits
}

// fits reports whether the pattern chooses a command.
func (p *Pattern) fits(cmd *model.Command, scope policy.Scope, use Use) grammar.Truth {
	switch {
	case len(p.chain) == 0:
		return grammar.No
	case use == ToLoosen && p.covers(cmd, scope, true):
		return grammar.Yes
	case use == ToLoosen:
		return grammar.No
	}
	last, fits := p.chain[len(p.chain)-1], p.containedIn(cmd)
	if p.anyProgram {
		fits = grammar.Yes
	}
	if fits != grammar.Yes && use == ToTighten && len(p.chain) == 1 {
		fits = max(fits, runsScript(cmd, last), p.subject.pushesLike(cmd, last))
	}
	if fits == grammar.No {
		return fits
	}
	return min(fits, p.hasVariables(cmd, last, use))
}
