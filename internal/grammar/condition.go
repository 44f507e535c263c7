package grammar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Condition is a list of terms that must all hold, such as "-f|--force" and "!--dry-run".
type Condition []string

// UnmarshalText takes a single term without brackets.
func (c *Condition) UnmarshalText(term []byte) error {
	*c = Condition{string(term)}
	return nil
}

// MayBeOne says the same to the reader of users' entries.
func (Condition) MayBeOne() {}

// Truth is a condition's result. It is Maybe when it hangs on an unresolved word.
type Truth uint8

// The results, ordered so that min is "and" and max is "or".
const (
	No Truth = iota
	Maybe
	Yes
)

// TruthOf is Yes or No.
func TruthOf(holds bool) Truth {
	if holds {
		return Yes
	}
	return No
}

// Subject is what a condition is tested on.
type Subject struct {
	Command   *model.Command
	Level     int // whose flags are meant, or model.AnyLevel
	IsPath    func(model.Word) bool
	Catalogue *Catalogue
	Wary      bool // an unresolved word does not meet a negated term, so it earns no exemption
}

// Holds tests the condition. An empty one always holds.
func (c Condition) Holds(s Subject) Truth {
	result := Yes
	for _, term := range c {
		term, negated := strings.CutPrefix(term, "!")
		found := No
		for choice := range strings.SplitSeq(term, "|") {
			found = max(found, s.test(choice))
		}
		switch {
		case negated && s.Wary:
			found = TruthOf(found != Yes)
		case negated:
			found = Yes - found
		}
		if result = min(result, found); result == No {
			break
		}
	}
	return result
}

// knownFacts are the terms that are neither a flag nor an operand.
const knownFacts = "@word @input @piped @bounded @env @remote @path @listed @common @process @namesakes @windows @late"

func (s Subject) test(choice string) Truth {
	cmd := s.Command
	name, patterns, _ := strings.Cut(choice, "=")
	switch name {
	case "--":
		if patterns == "" || !cmd.DoubleDash {
			return TruthOf(cmd.DoubleDash)
		}
		return anyFits(patterns, cmd.Operands[min(cmd.BeforeDash, len(cmd.Operands)):])
	case "$*":
		return anyFits(patterns, cmd.Operands)
	case "@word":
		return anyFits(patterns, cmd.Args)
	case "@input":
		if patterns == "" || !cmd.HasInput {
			return TruthOf(cmd.HasInput)
		}
		return anyFits(patterns, []model.Word{cmd.Input})
	case "@piped":
		return TruthOf(cmd.Piped)
	case "@bounded":
		return TruthOf(cmd.Bounded)
	case "@remote":
		return TruthOf(cmd.Remote)
	case "@listed":
		return TruthOf(slices.ContainsFunc(cmd.Operands, model.Word.MaySplit))
	case "@common":
		return s.anyName(patterns, s.Catalogue.Lists().MatchesCommonProcess)
	case "@process":
		return s.anyName(patterns, s.Catalogue.Lists().NamesCommonProcess)
	case "@late":
		return TruthOf(hasLateFlag(cmd))
	case "@windows":
		return TruthOf(mayBeWindowsProgram(cmd))
	case "@namesakes":
		return TruthOf(slices.ContainsFunc(cmd.Args, func(w model.Word) bool { return w.Flow.Has(model.Namesakes) }))
	case "@path":
		return TruthOf(s.IsPath != nil && slices.ContainsFunc(cmd.Operands, s.IsPath))
	case "@env":
		if variable, values, valued := strings.Cut(patterns, "="); valued {
			value, set := cmd.Env.Get(variable)
			return TruthOf(set && fitsAny(values, ",", value.Text))
		}
		for name := range strings.SplitSeq(patterns, ",") {
			if _, set := cmd.Env.GetAnyCase(name); set {
				return Yes
			}
		}
		return No
	}
	if number, ok := strings.CutPrefix(name, "$"); ok {
		return s.operand(number, patterns)
	}
	return s.flag(name, patterns)
}

// anyName tests the values of a flag, or with no flag the operands.
func (s Subject) anyName(flag string, test func(string) bool) Truth {
	words := s.Command.Operands
	if flag != "" {
		words = s.Command.Values(flag)
	}
	return TruthOf(slices.ContainsFunc(words, func(w model.Word) bool { return test(w.Text) }))
}

// mayBeWindowsProgram reports whether Windows' own program of the command's name could be the one that starts.
func mayBeWindowsProgram(cmd *model.Command) bool {
	typed := strings.ToLower(cmd.Typed)
	spelledForWindows := FitsList("*.exe *.com *system32*", typed)
	searchesWindowsPath := cmd.Shell != model.Bash && !cmd.Remote && !strings.HasPrefix(typed, "/")
	return spelledForWindows || searchesWindowsPath
}

func (s Subject) flag(name, patterns string) Truth {
	found := No
	for _, flag := range s.Command.Flags {
		visible := flag.Level == s.Level || flag.Level == model.AnyLevel || s.Level == model.AnyLevel
		if visible && flag.Is(name) {
			if patterns == "" {
				return Yes
			}
			found = max(found, anyFits(patterns, flag.Values))
		}
	}
	return found
}

func (s Subject) operand(number, patterns string) Truth {
	operands := s.Command.Operands
	n, _ := strconv.Atoi(number)
	for _, earlier := range operands[:max(0, min(n-1, len(operands)))] {
		if earlier.MaySplit() && n > len(operands) {
			return Maybe
		}
	}
	if n < 1 || n > len(operands) {
		return No
	}
	return anyFits(patterns, operands[n-1:n])
}

func anyFits(patterns string, words []model.Word) Truth {
	found := No
	for _, word := range words {
		if patterns == "" || fitsAny(strings.ToLower(patterns), ",", strings.ToLower(word.Text)) {
			return Yes
		}
		if word.Wild() || word.Pattern != "" {
			found = max(found, mayFit(patterns, word))
		}
	}
	return found
}

// mayFit compares the literal start of an unresolved word, or the whole of a glob.
func mayFit(patterns string, word model.Word) Truth {
	if word.MaySplit() {
		return Maybe
	}
	start := strings.ToLower(word.Text[:max(0, strings.IndexAny(word.Text, model.Hole+"*?["))])
	isWholeGlob := !word.HasHole() && !word.Listed
	for pattern := range strings.SplitSeq(strings.ToLower(patterns), ",") {
		fixed, _, _ := strings.Cut(strings.ReplaceAll(pattern, "?", "*"), "*")
		hasWildcard := fixed != pattern
		if isWholeGlob && !hasWildcard && !model.MayMatch(strings.ToLower(word.Pattern), pattern) {
			continue
		}
		wildcardTakesRest := hasWildcard && strings.HasPrefix(start, fixed)
		if strings.HasPrefix(fixed, start) || wildcardTakesRest {
			return Maybe
		}
	}
	return No
}
