package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/parse/internal/lang"
	"github.com/shellgate/shellgate/parse/internal/lang/jq"
)

// The environment, and a dump that has one in it, can't be looked at. So a filter on
// one is judged by what it asks for: the names alone, or something known to be plain.

const wholeEnvironment = model.Environment | model.Dump

// narrowEnvironment takes the marks off what is left of an environment once its credentials are filtered out.
func (r *run) narrowEnvironment(flow *model.Flow) *model.Flow {
	if !flow.Has(model.Environment) || r.ctx.Stdin == nil {
		return flow
	}
	filters := r.filtersOnce()
	switch {
	case flow.Has(model.Dump) && r.picksPlainField(filters):
	case flow.Has(model.Dump) && r.Spec.Language == grammar.Jq && r.namesPlainFields(r.codeText()):
		r.cmd.Doubts("its filter may show more than the fields that it names")
	case redact.HidesValues(filters):
		r.cmd.Doubts("a value that spans lines would be shown")
	case r.picksPlainLines(filters, flow.Has(model.Dump)):
		r.cmd.Doubts("the lines that match could hold a credential")
	default:
		return flow
	}
	return flow.Only(^wholeEnvironment)
}

// narrowToKeys takes the mark off a stored secret of which jq prints only the names.
func (r *run) narrowToKeys(flow *model.Flow) *model.Flow {
	if !flow.Has(model.Credential) {
		return flow
	}
	if field, ok := firstOf[model.Field](r.filtersOnce()); !ok || !field.KeysOnly {
		return flow
	}
	r.cmd.Doubts("an error could quote the start of a credential")
	return flow.Only(^model.Credential)
}

func (r *run) codeText() (text string) {
	for _, arg := range r.With(grammar.Code) {
		text += arg.Word.Text + " "
	}
	return text
}

// picksPlainLines reports whether this is `grep PATH`, and not `grep TOKEN` or `grep STRIPE`.
func (r *run) picksPlainLines(filters []model.Filter, isDump bool) bool {
	var patterns []string
	isOfWindows := r.Spec.Style == grammar.Cmdlet || r.Spec.Style == grammar.Windows
	if match, ok := firstOf[model.Match](filters); ok {
		if match.Inverted || !isDump && r.mayFindCredential(match) {
			return false
		}
		patterns = match.Choices
		if isDump && strings.Contains(strings.ToUpper(strings.Join(patterns, " ")), "ENV") {
			return false
		}
	} else if isOfWindows && r.Spec.Output == grammar.PrintsMatches && !r.UnknownFlag {
		for _, arg := range r.With(grammar.Text) {
			// Where-Object is first told which property to compare.
			if !strings.EqualFold(arg.Word.Text, "name") {
				patterns = append(patterns, arg.Word.Text)
			}
		}
	}
	for choice := range strings.SplitSeq(strings.Join(patterns, "|"), "|") {
		if !r.namesPlainVariable(choice) {
			return false
		}
	}
	return true
}

func firstOf[F model.Filter](filters []model.Filter) (first F, ok bool) {
	if len(filters) > 0 {
		first, ok = filters[0].(F)
	}
	return first, ok
}

// mayFindCredential tries a pattern on the guard's own variables, which the agent's shell has too.
func (r *run) mayFindCredential(match model.Match) bool {
	if showsNeighbours := match.Before+match.After > 0; showsNeighbours {
		return true
	}
	lines := []string{"Q_PASSWD=7j7j7j7j"} // for a pattern that any line fits
	if !r.ctx.Remote {
		lines = append(lines, r.Machine.Environ()...)
	}
	environment := redact.Examine(strings.Join(lines, "\n"), redact.Private)
	return environment.Shows("", []model.Filter{match}) != redact.Withheld
}

// namesPlainVariable judges one choice of a pattern. A service's name is not plain: its variables are mostly its keys.
func (r *run) namesPlainVariable(choice string) bool {
	choice = strings.NewReplacer(`\b`, " ", `\s`, " ", `\w`, " ").Replace(choice)
	name, starts := strings.CutPrefix(choice, "^")
	name, ends := strings.CutSuffix(name, "=")
	if starts && ends && lang.IsName(name) {
		return !redact.SecretName(name)
	}
	words := strings.FieldsFunc(strings.ToUpper(choice), func(c rune) bool { return c < 'A' || c > 'Z' })
	known := r.Catalogue.Lists()
	isPlain := func(word string) bool { return grammar.FitsList(known.PlainVariables, word) }
	return slices.ContainsFunc(words, isPlain) && !slices.ContainsFunc(words, soundsSecret)
}

func soundsSecret(word string) bool { return redact.SecretName("API_" + word) }

func (r *run) picksPlainField(filters []model.Filter) bool {
	field, ok := firstOf[model.Field](filters)
	return ok && (field.KeysOnly || r.isPlainField(field.Path))
}

// isPlainField reports whether a path into a dump leads neither to its environment nor to a part that has that in it.
func (r *run) isPlainField(path []string) bool {
	known := r.Catalogue.Lists()
	last := len(path) - 1
	for last >= 0 && path[last] == "" {
		last--
	}
	if last < 0 || grammar.FitsList(known.DumpSections, strings.ToUpper(path[last])) {
		return false
	}
	// After a section, [] stands for each of its fields.
	for i, step := range path[:last+1] {
		name := strings.ToUpper(step)
		opensSection := step == "" && i > 0 && grammar.FitsList(known.DumpSections, strings.ToUpper(path[i-1]))
		if strings.HasPrefix(name, "ENV") || soundsSecret(name) || opensSection {
			return false
		}
	}
	return true
}

// namesPlainFields reports whether a filter or a template names some fields, and only plain ones.
func (r *run) namesPlainFields(text string) bool {
	named := false
	for i := strings.IndexByte(text, '.'); i >= 0; i = strings.IndexByte(text, '.') {
		path, rest := jq.Path(text[i:])
		if strings.HasPrefix(rest, "..") {
			return false
		}
		if slices.ContainsFunc(path, func(step string) bool { return step != "" }) {
			if named = true; !r.isPlainField(path) {
				return false
			}
		}
		text = rest
	}
	return named
}

// printedDump is the flow of a command that prints a whole description of something, with its environment.
func (r *run) printedDump() *model.Flow {
	if template, ok := r.traits.Find(grammar.Template); ok && r.isPlainTemplate(template.Value) {
		return nil
	}
	return &model.Flow{Marks: wholeEnvironment}
}

// isPlainTemplate reports whether a Go template prints only plain fields.
func (r *run) isPlainTemplate(template model.Word) bool {
	if !template.Known() || !r.namesPlainFields(template.Text) {
		return false
	}
	depth := 0 // of blocks in which the dot is no longer the whole
	for action := range strings.SplitSeq(template.Text, "{{") {
		action, _, _ = strings.Cut(action, "}}")
		words := strings.FieldsFunc(action, func(c rune) bool { return strings.ContainsRune(" \t\n-()|,", c) })
		switch {
		case slices.Contains(words, "$"), depth <= 0 && slices.Contains(words, "."):
			return false
		case slices.Contains(words, "range") || slices.Contains(words, "with"):
			depth++
		case slices.Contains(words, "end") || slices.Contains(words, "else"):
			depth--
		}
	}
	return true
}
