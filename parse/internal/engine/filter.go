package engine

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang"
	"github.com/shellgate/shellgate/parse/internal/lang/awk"
	"github.com/shellgate/shellgate/parse/internal/lang/jq"
	"github.com/shellgate/shellgate/parse/internal/lang/sed"
)

// notUnderstood is the filters of a command that may print any of its input, in any form.
func notUnderstood() []model.Filter { return []model.Filter{model.Other{}} }

// lineFilters says what the command does to the lines that it reads. One that passes them on as they are has none.
func (r *run) lineFilters() []model.Filter {
	isAsItSeems := !r.cmd.Local && !r.cmd.IsSuspect() && !slices.ContainsFunc(r.cmd.Args, model.Word.MaySplit)
	if r.traits.Has(grammar.PrintsMore) || !isAsItSeems {
		return notUnderstood()
	}
	var filters []model.Filter
	switch {
	case r.Spec.Output == grammar.PrintsCopy && len(r.traits.Given) == 0 && !r.onlyRedirectingFlags():
		return []model.Filter{model.Other{KeepsLines: true}}
	case r.UnknownFlag:
		return notUnderstood()
	case r.traits.Has(grammar.Matches):
		filters = r.matchFilter()
	case r.traits.Has(grammar.FirstLines):
		filters = r.headFilter()
	case r.traits.Has(grammar.Cuts):
		filters = r.cutFilter()
	case r.traits.Has(grammar.Scripted):
		filters = r.scriptFilters()
	case r.traits.Has(grammar.SameLines):
		filters = []model.Filter{model.Reorder{}}
	case r.Spec.Output != grammar.PrintsCopy || !r.onlyRedirectingFlags():
		return notUnderstood()
	}
	if r.traits.Has(grammar.Reshapes) {
		filters = append(filters, model.Other{})
	}
	return filters
}

func (r *run) dialect() model.Dialect {
	given, _ := r.traits.Find(grammar.BasicSyntax, grammar.ExtendedSyntax, grammar.PerlSyntax, grammar.FixedSyntax)
	switch given.Trait {
	case grammar.ExtendedSyntax:
		return model.ExtendedRegexp
	case grammar.PerlSyntax:
		return model.PerlRegexp
	case grammar.FixedSyntax:
		return model.FixedText
	default:
		return model.BasicRegexp
	}
}

// patterns are the values of the flags that give one, or else the first operand.
func (r *run) patterns() []model.Word {
	if given := r.traits.Values(grammar.Pattern); len(given) > 0 {
		return given
	}
	for _, arg := range r.With(grammar.Text) {
		if arg.Operand {
			return []model.Word{arg.Word}
		}
	}
	return nil
}

func (r *run) matchFilter() []model.Filter {
	has := r.traits.Has
	match := model.Match{Inverted: has(grammar.Inverts), OnlyMatch: has(grammar.OnlyMatch)}
	match.Numbered = has(grammar.Numbers)
	match.Dialect, match.WholeWord, match.WholeLine = r.dialect(), has(grammar.WholeWord), has(grammar.WholeLine)
	for _, pattern := range r.patterns() {
		if pattern.HasHole() || r.mayMatchFiles(pattern) {
			return []model.Filter{model.UnknownMatch{}}
		}
		if match.Choices = append(match.Choices, pattern.Text); r.Spec.Style == grammar.Windows {
			match.Choices = strings.Fields(pattern.Text) // To findstr each word is a pattern.
		}
	}
	var knowsBefore, knowsAfter bool
	match.Before, knowsBefore = r.largest(grammar.LinesBefore)
	match.After, knowsAfter = r.largest(grammar.LinesAfter)
	// A word's edges are only guessed, on the side of more matches, which would be too few lines when inverted.
	isGuess := match.Inverted && match.WholeWord
	knowsPatterns := len(match.Choices) > 0 && !has(grammar.OtherPattern)
	knowsContext := knowsBefore && knowsAfter
	if !knowsPatterns || !knowsContext || isGuess {
		return []model.Filter{model.UnknownMatch{}}
	}
	match.IgnoreCase = has(grammar.IgnoresCase) || has(grammar.SmartCase) && !hasCapital(match.Choices)
	// An -o that prints context, or nothing, is not worth knowing better.
	match.OnlyMatch = match.OnlyMatch && match.Before+match.After == 0
	var isCertain bool
	if match.Named, isCertain = r.namesEachLine(); !isCertain || match.WholeWord {
		return []model.Filter{match, model.Other{}}
	}
	return []model.Filter{match}
}

// hasCapital reports whether a pattern has an upper-case letter that is no escape, such as \S.
func hasCapital(patterns []string) bool {
	text := strings.Join(patterns, " ")
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case 'A' <= c && c <= 'Z':
			return true
		}
	}
	return false
}

// largest gives the largest number that came with a trait, or 0.
func (r *run) largest(trait grammar.Trait) (largest int, known bool) {
	for _, value := range r.traits.Values(trait) {
		number, err := strconv.ParseInt(value.Text, 10, 32)
		if err != nil || number < 0 {
			return 0, false
		}
		largest = max(largest, int(number))
	}
	return largest, true
}

// namesEachLine reports whether a search prints the file's name before a line, as it does for several files.
func (r *run) namesEachLine() (named, certain bool) {
	if given, ok := r.traits.Find(grammar.NamesFiles); ok {
		return !given.Off, true
	}
	files := r.operandFiles()
	switch {
	case len(files) == 0:
		return r.searchesHere(), true
	case len(files) > 1:
		return true, true
	default:
		return slices.ContainsFunc(r.locate(files[0].Word), r.isFolder), files[0].Word.Known()
	}
}

func (r *run) operandFiles() []grammar.Arg {
	files := r.With(grammar.Read, grammar.Search, grammar.Revision)
	if r.Spec.Style == grammar.Cmdlet {
		return files
	}
	return slices.DeleteFunc(files, func(arg grammar.Arg) bool { return !arg.Operand })
}

func (r *run) headFilter() []model.Filter {
	const usual = 10
	count, known := r.largest(grammar.Count)
	if !known {
		return notUnderstood()
	}
	if !r.traits.Has(grammar.Count) {
		count = usual
	}
	filters := []model.Filter{model.LineRange{From: 1, To: count}}
	if len(r.operandFiles()) > 1 {
		filters = append(filters, model.Reorder{}) // Each file gets a title.
	}
	return filters
}

// cutFilter understands one field or one range of them.
func (r *run) cutFilter() []model.Filter {
	fields, delimiters := r.traits.Values(grammar.Fields), r.traits.Values(grammar.Delimiter)
	isOneCharacter := len(delimiters) == 1 && delimiters[0].Known() && len(delimiters[0].Text) == 1
	if len(fields) != 1 || !isOneCharacter {
		return notUnderstood()
	}
	first, last, isRange := strings.Cut(fields[0].Text, "-")
	from, errFrom := strconv.Atoi(first)
	to, errTo := strconv.Atoi(last)
	switch {
	case !isRange:
		to, errTo = from, nil
	case last == "":
		to, errTo = math.MaxInt32, nil
	}
	if cmp.Or(errFrom, errTo) != nil || from < 1 || to < from {
		return notUnderstood()
	}
	// It may drop the lines that have no delimiter.
	return []model.Filter{model.Columns{Delimiter: delimiters[0].Text, From: from, To: to}, model.Reorder{}}
}

func (r *run) scriptFilters() []model.Filter {
	var pieces []string
	for _, arg := range r.With(grammar.Code) {
		if arg.Word.HasHole() || r.mayMatchFiles(arg.Word) {
			return notUnderstood()
		}
		pieces = append(pieces, arg.Word.Text)
	}
	code := strings.Join(pieces, "\n")
	switch r.Spec.Language {
	case grammar.Sed:
		if filters, ok := sed.Filters(code, r.dialect(), r.traits.Has(grammar.Quiet)); ok {
			return filters
		}
	case grammar.Jq:
		if field, ok := jq.Field(code); ok {
			return []model.Filter{field, model.Other{}}
		}
	case grammar.Awk:
		return r.awkFilters(code)
	default:
	}
	return notUnderstood()
}

func (r *run) awkFilters(code string) []model.Filter {
	// An operand such as FS=: changes what a line or a field is.
	mayAssign := func(file grammar.Arg) bool {
		name, _, assigns := strings.Cut(file.Word.Text, "=")
		return assigns && lang.IsName(name) || file.Word.MayBeFlag()
	}
	if slices.ContainsFunc(r.operandFiles(), mayAssign) {
		return notUnderstood()
	}
	if pattern, ok := awk.Pattern(code); ok {
		found := model.Pattern{Choices: []string{pattern}, Dialect: model.ExtendedRegexp}
		return []model.Filter{model.Match{Pattern: found}}
	}
	column, ok := awk.ColumnOf(code)
	delimiters := r.traits.Values(grammar.Delimiter)
	splitsAtBlanks := len(delimiters) == 0 || len(delimiters) == 1 && delimiters[0].Text == " "
	switch {
	case !ok:
	case splitsAtBlanks && column == awk.Column{Number: 1}:
		return []model.Filter{model.FirstWord{}}
	case len(delimiters) == 1 && grammar.FitsList("= : , ;", delimiters[0].Text):
		kept := model.Columns{Delimiter: delimiters[0].Text, From: column.Number, To: column.Number}
		kept.AddsText = column.AddsText
		return []model.Filter{kept, model.Reorder{}}
	}
	return notUnderstood()
}
