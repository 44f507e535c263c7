package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang"
)

// A description, such as a pod's, may have an environment in it, though its credentials are mostly kept elsewhere.
// So nobody is asked, and it is approved only when it is narrowed to fields that are known to be plain.

// printedDescription is the flow of a command that prints one, in the format that it is given.
func (r *run) printedDescription() *model.Flow {
	formats := r.traits.Values(grammar.Template)
	mayShowMore := func(format model.Word) bool { return !format.Known() || !r.selectsPlainLeaves(format.Text) }
	if len(formats) > 0 && !slices.ContainsFunc(formats, mayShowMore) {
		return nil
	}
	return &model.Flow{Marks: model.Described}
}

// narrowDescription takes the mark off a description of which jq leaves only a plain field.
func (r *run) narrowDescription(flow *model.Flow) *model.Flow {
	if !flow.Has(model.Described) {
		return flow
	}
	if field, ok := firstOf[model.Field](r.filtersOnce()); ok && (field.KeysOnly || r.isPlainLeaf(field.Path)) {
		return flow.Only(^model.Described)
	}
	return flow
}

// selectsPlainLeaves reads a JSONPath, a JMESPath, a Go template, kubectl's columns or gcloud's projection.
func (r *run) selectsPlainLeaves(format string) bool {
	format = strings.NewReplacer("[*]", "", "[]", "", "[0]", "", `\n`, "", `\t`, "").Replace(withoutConditions(format))
	if strings.ContainsAny(format, "@$*|") || strings.Contains(format, "..") {
		return false
	}
	inPath := func(c byte) bool { return lang.IsWord(c) || c == '.' || c == '-' }
	selects, previous := false, ""
	for at := 0; at < len(format); at++ {
		end := lang.Span(format, at, inPath)
		word, rest := format[at:end], format[end:]
		if at = end; word == "" {
			continue
		}
		isLabel := strings.IndexAny(rest, ":=(") == 0 && !strings.Contains(word, ".")
		isPassedThrough := previous == "range" || strings.HasSuffix(word, ".") && strings.HasPrefix(rest, "{")
		switch path := strings.Split(word, "."); {
		case isLabel, grammar.FitsList("range end json println", word):
		case isPassedThrough && !r.leadsToSettings(path):
		case r.isPlainLeaf(path):
			selects = true
		default:
			return false
		}
		previous = word
	}
	return selects
}

// withoutConditions leaves out each [?...], which chooses items and shows nothing.
func withoutConditions(text string) string {
	var kept strings.Builder
	for text != "" {
		before, rest, _ := strings.Cut(text, "[?")
		kept.WriteString(before)
		_, text, _ = strings.Cut(rest, "]")
	}
	return kept.String()
}

func (r *run) isPlainLeaf(path []string) bool {
	if len(path) == 0 || r.leadsToSettings(path) {
		return false
	}
	return grammar.FitsList(r.Catalogue.Lists().PlainFields, strings.ToLower(path[len(path)-1]))
}

func (r *run) leadsToSettings(path []string) bool {
	return slices.ContainsFunc(path, func(step string) bool {
		return grammar.FitsList(r.Catalogue.Lists().SettingsFields, strings.ToLower(step))
	})
}
