package selector

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// Covered lists the commands that an allow entry covers whole.
func (s *Subject) Covered(entry policy.Entry) (commands []*model.Command) {
	if !s.concerns(entry.Pattern) {
		return nil
	}
	scope := entry.Origin.Scope
	for _, cmd := range s.Script.Commands {
		if cmd.Program == "" || !s.runsHere(cmd) || !s.staysIn(scope, cmd) {
			continue
		}
		if entry.Repository != "" && !s.isInRepository(entry.Repository, cmd) {
			continue
		}
		if p := s.PatternFor(entry.Pattern, cmd); p.covers(cmd, scope, p.Open) {
			commands = append(commands, cmd)
		}
	}
	return commands
}

// runsHere reports whether a command runs in the project. Elsewhere `make test` is somebody else's code.
func (s *Subject) runsHere(cmd *model.Command) bool {
	return !slices.ContainsFunc(cmd.Dirs, func(dir string) bool {
		_, inside := s.Zones.Relative(dir)
		return strings.Contains(dir, model.Hole) || !inside && dir != model.CleanPath(s.Event.Dir)
	})
}

// WhollyChosen tells which commands of the hits a rule may approve: those that
// run in the project and, if the selector speaks of files, change none that it did not choose.
func (s *Subject) WhollyChosen(sel *policy.Selector, hits []Hit) map[*model.Command]bool {
	chosen, whole := map[*model.Effect]bool{}, map[*model.Command]bool{}
	for _, hit := range hits {
		chosen[hit.Effect] = true
	}
	for _, hit := range hits {
		if _, known := whole[hit.Command]; known || hit.Command == nil {
			continue
		}
		whole[hit.Command] = s.runsHere(hit.Command)
		for i := range hit.Command.Effects {
			effect := &hit.Command.Effects[i]
			changes := !effect.Op.Reads() || len(sel.Reads) > 0
			if speaksOfFiles(sel) && changes && !chosen[effect] {
				whole[hit.Command] = false
			}
		}
	}
	return whole
}

// Vouches reports whether the pattern spells out what makes a command suspect, as "CC=clang make" does.
func (p *Pattern) Vouches(cmd *model.Command) bool {
	if len(p.chain) == 0 {
		return false
	}
	rest, ok := strings.CutPrefix(cmd.Source, p.Text)
	startsAlike := ok && (rest == "" || rest[0] == ' ')
	if !startsAlike || cmd.Doubt != p.chain[0].Doubt {
		return false
	}
	for name := range cmd.Env.All() {
		if !p.chain[0].Env.Has(name) {
			return false
		}
	}
	return true
}

func (p *Pattern) covers(cmd *model.Command, scope policy.Scope, open bool) bool {
	if len(p.chain) == 0 || p.anyProgram {
		return false
	}
	pattern := p.chain[0]
	if cmd.Program != pattern.Program || cmd.Local != pattern.Local {
		return false
	}
	if cmd.Local && !p.sameFile(pattern, cmd, scope) || p.hasVariables(cmd, pattern, ToLoosen) != grammar.Yes {
		return false
	}
	// A word that is not resolved could be a flag that some rule refuses.
	if slices.ContainsFunc(cmd.Operands, model.Word.MayBeFlag) || slices.ContainsFunc(cmd.Args, model.Word.MaySplit) {
		return false
	}
	sameName := path.Base(cmd.Typed) == path.Base(pattern.Typed)
	isTypedAlike := sameName && startsWith(cmd.Args, pattern.Args, open) && flagsAgree(cmd, pattern)
	return isTypedAlike || coversByGrammar(cmd, pattern, open)
}

// sameFile reports whether a program that is given by its path is the one that the pattern names
// from its policy's folder, in the worktree that the command runs in.
func (p *Pattern) sameFile(pattern, cmd *model.Command, scope policy.Scope) bool {
	return !slices.ContainsFunc(cmd.Dirs, func(dir string) bool {
		wanted := model.Resolve(scope.From(p.subject.Zones.ProjectFor(dir)), model.Literal(pattern.Typed)).Name
		return !grammar.Fits(wanted, model.Resolve(dir, model.Literal(cmd.Typed)).Name)
	})
}

func startsWith(words, wanted []model.Word, open bool) bool {
	if len(words) < len(wanted) || !open && len(words) > len(wanted) {
		return false
	}
	return slices.EqualFunc(wanted, words[:len(wanted)], func(wanted, word model.Word) bool {
		// A * inside a word must not lead out of the folder that the entry names.
		fitsInside := grammar.Fits(wanted.Text, word.Text) && !strings.Contains(word.Text, "..")
		return !word.HasHole() && (wanted.Text == word.Text || fitsInside)
	})
}

// flagsAgree reports whether each flag of the pattern is given, and never with another value.
func flagsAgree(cmd, pattern *model.Command) bool {
	for _, wanted := range pattern.Flags {
		if !slices.ContainsFunc(cmd.Flags, func(flag model.Flag) bool { return sameFlag(wanted, flag) }) {
			return false
		}
	}
	hasOtherValue := func(flag model.Flag) bool { return isNamed(flag, pattern) && !isListed(flag, pattern) }
	return !slices.ContainsFunc(cmd.Flags, hasOtherValue)
}

func isNamed(flag model.Flag, pattern *model.Command) bool {
	return slices.ContainsFunc(pattern.Flags, func(wanted model.Flag) bool { return sameFlag(wanted, flag) })
}

func isListed(flag model.Flag, pattern *model.Command) bool {
	return slices.ContainsFunc(pattern.Flags, func(wanted model.Flag) bool {
		return sameFlag(wanted, flag) && startsWith(flag.Values, wanted.Values, true)
	})
}

// coversByGrammar lets flags stand in any order and spelling.
func coversByGrammar(cmd, pattern *model.Command, open bool) bool {
	unknown := func(flag model.Flag) bool { return flag.Unknown }
	if !cmd.Known || slices.ContainsFunc(pattern.Flags, unknown) || slices.ContainsFunc(cmd.Flags, unknown) {
		return false
	}
	extra := slices.ContainsFunc(cmd.Flags, func(flag model.Flag) bool { return !isNamed(flag, pattern) })
	flagsFit := (open || !extra) && flagsAgree(cmd, pattern)
	return flagsFit && startsWith(positionals(cmd), positionals(pattern), open)
}
