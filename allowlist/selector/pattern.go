package selector

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse"
)

// Pattern is a command that a user typed into a policy, read with its program's grammar.
type Pattern struct {
	Text   string // without a last *
	Open   bool   // it had one, which takes any further arguments
	Script *model.Script
	chain  []*model.Command // the wrappers, and then the command that they start
	zones  *zone.Map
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
	p := &Pattern{zones: s.Zones}
	p.Text, p.Open = strings.CutSuffix(strings.TrimSpace(text), " *")
	line := event.Command{Text: p.Text, Shell: shell, Background: true}
	p.Script = parse.Line(line, s.Zones.Project, s.Policy.Catalogue, model.WithoutFiles(s.Machine))
	var parent *model.Command
	for _, cmd := range p.Script.Commands {
		if cmd.Parent == parent && cmd.Program != "" && !cmd.Origin.OnlyTightens() && (parent == nil || parent.Own < len(parent.Operands)) {
			p.chain, parent = append(p.chain, cmd), cmd
		}
	}
	s.patterns[key] = p
	return p
}

// PatternFor reads a pattern in the shell of the command that it is tried on. To
// PowerShell rm and curl are cmdlets or programs, so it may also be read as Bash.
func (s *Subject) PatternFor(text string, cmd *model.Command) *Pattern {
	p := s.Pattern(text, cmd.Shell)
	if cmd.Shell == model.Bash || slices.ContainsFunc(p.chain, func(part *model.Command) bool { return part.Program == cmd.Program }) {
		return p
	}
	return s.Pattern(text, model.Bash)
}

// concerns reports whether a pattern's program could be in the line, which spares reading most patterns.
func (s *Subject) concerns(text string) bool {
	first, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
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
		return len(cmd.Sub) == 0 || cmd.Shell != model.Bash || strings.EqualFold(cmd.Sub[0], sub) || len(cmd.Args) > 0 && cmd.Args[0].Text == sub
	}) || !s.Policy.Catalogue.IsOwnEntry(commands[0].Program+"/"+sub)
}

func (s *Subject) uses(shell model.Shell) bool {
	s.running("")
	return slices.Contains(s.shells, shell)
}

// commands lists the commands that fit a pattern.
func (s *Subject) commands(text string, use Use) (hits []Hit) {
	if !s.concerns(text) {
		return nil
	}
	for _, cmd := range s.Script.Commands {
		if cmd.Program == "" {
			continue
		}
		p := s.PatternFor(text, cmd)
		fits := grammar.No
		if use != ToLoosen {
			fits = p.containedIn(cmd)
			if fits != grammar.Yes && use == ToTighten && len(p.chain) == 1 {
				fits = max(fits, runsScript(cmd, p.chain[0]), s.pushesLike(cmd, p.chain[0]))
			}
		} else if p.covers(cmd, true) {
			fits = grammar.Yes
		}
		if fits != grammar.No {
			hits = append(hits, Hit{Command: cmd, Unsure: fits == grammar.Maybe})
		}
	}
	return hits
}

// containedIn reports whether a command has all the pattern's parts, below the pattern's wrappers.
func (p *Pattern) containedIn(cmd *model.Command) grammar.Truth {
	if len(p.chain) == 0 {
		return grammar.No
	}
	fits := contains(cmd, p.chain[len(p.chain)-1])
	for _, wrapper := range slices.Backward(p.chain[:len(p.chain)-1]) {
		found := grammar.No
		for found == grammar.No && cmd.Parent != nil && fits != grammar.No {
			cmd = cmd.Parent
			found = contains(cmd, wrapper)
		}
		fits = min(fits, found)
	}
	return fits
}

func contains(cmd, pattern *model.Command) grammar.Truth {
	if !grammar.Fits(pattern.Program, cmd.Program) || cmd.Info && !pattern.Info {
		return grammar.No
	}
	words := positionals(cmd)
	for _, name := range pattern.Sub {
		switch {
		case len(words) > 0 && words[0].Wild() && mayBe(words[0].Text, name):
			return grammar.Maybe
		case len(words) == 0 || !strings.EqualFold(words[0].Text, name):
			return grammar.No
		}
		words = words[1:]
	}
	// A flag that is not known may have taken a value, or left it as an operand.
	for _, flag := range cmd.Flags {
		if flag.Unknown {
			words = append(slices.Clip(words), flag.Values...)
		}
	}
	fits := grammar.Yes
	for _, wanted := range pattern.Operands[:ownOperands(pattern)] {
		fits = min(fits, among(words, wanted))
	}
	for _, wanted := range pattern.Flags {
		fits = min(fits, hasFlag(cmd, wanted, words))
	}
	return fits
}

func ownOperands(cmd *model.Command) int {
	if cmd.Info {
		return len(cmd.Operands)
	}
	return cmd.Own
}

func positionals(cmd *model.Command) []model.Word {
	return append(model.Literals(cmd.Sub...), cmd.Operands...)
}

func among(words []model.Word, wanted model.Word) grammar.Truth {
	found := grammar.No
	for _, word := range words {
		switch {
		case wordFits(wanted, word) || word.Pattern != "" && !word.Listed && grammar.Fits(word.Text, wanted.Text):
			return grammar.Yes
		case word.Wild() && (word.Splits || mayBe(word.Text, wanted.Text)):
			found = grammar.Maybe
		}
	}
	return found
}

func wordFits(wanted, word model.Word) bool {
	return grammar.Fits(wanted.Text, word.Text) || word.Text != "" && grammar.Fits(path.Clean(wanted.Text), path.Clean(word.Text))
}

func sameFlag(a, b model.Flag) bool {
	first, _, _ := strings.Cut(a.Names, "|")
	return b.Is(first) && (a.Level == b.Level || a.Level == model.AnyLevel || b.Level == model.AnyLevel)
}

func hasFlag(cmd *model.Command, wanted model.Flag, operands []model.Word) grammar.Truth {
	found := grammar.No
	for _, flag := range cmd.Flags {
		switch {
		case !sameFlag(wanted, flag) && !differsInDashes(wanted, flag):
		case len(wanted.Values) == 0:
			return grammar.Yes
		case flag.Unknown:
			found = max(found, among(operands, wanted.Values[0]))
		default:
			found = max(found, among(flag.Values, wanted.Values[0]))
		}
	}
	if slices.ContainsFunc(cmd.Args, func(w model.Word) bool {
		return w.Wild() && (w.Splits || strings.HasPrefix(w.Text, "-"+model.Hole) || strings.HasPrefix(w.Text, "--"+model.Hole))
	}) {
		found = max(found, grammar.Maybe)
	}
	return found
}
