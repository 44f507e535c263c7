package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang/jq"
)

// refine adds to a command's output what its entry's `yields`, or its filter, makes certain.
func (r *run) refine(out Stream) Stream {
	if r.cmd.Local || r.cmd.IsSuspect() {
		return out
	}
	in, yields := r.input(), r.yields()
	switch {
	case yields.Folder != "" && !r.ctx.Remote:
		return Stream{Text: model.Word{Text: model.Hole + "\n", Folder: yields.Folder}}
	case yields.Token && r.Spec.Output == grammar.PrintsSecret:
		return tokens(out.Text.Flow.Only(anySecret))
	case yields.Token, r.picksTokens(in, yields):
		return tokens(out.Text.Flow.Only(model.Namesakes))
	case yields.KeepsTokens && in.isTokens():
		return tokens(out.Text.Flow)
	case yields.KeepsTokens && r.Spec.Output == grammar.PrintsLines:
		out.afterToken = in.afterToken
	case yields.AfterToken != "":
		out.afterToken = yields.AfterToken
	case yields.TokenFields != "" && len(r.With(grammar.Code)) == 0:
		out.tokenFields = yields.TokenFields
	}
	return out
}

func tokens(flow *model.Flow) Stream {
	return Stream{Text: model.Word{Text: model.Hole, Plain: true, Flow: flow}}
}

func (s Stream) isTokens() bool { return s.Text.Text == model.Hole && s.Text.Plain }

// yields is what the entry says of the output, if that holds for this call.
func (r *run) yields() grammar.Yields {
	yields := r.Spec.Yields
	if yields == (grammar.Yields{}) && r.Root != nil && r.cmd.Has("--json") {
		yields = grammar.Yields{Flags: r.Root.Yields.Flags, TokenFields: r.Root.Yields.TokenFields}
	}
	if yields == (grammar.Yields{}) || !yields.HoldsFor(r.cmd) || r.mayNameFiles() {
		return grammar.Yields{}
	}
	return yields
}

// mayNameFiles reports whether a filter reads several files, as it then puts their names before the lines.
func (r *run) mayNameFiles() bool {
	if r.Spec.Stdin != grammar.Read && !r.Spec.Takes(grammar.Search) {
		return false
	}
	files := 0
	for _, effect := range r.cmd.Effects {
		if files++; !effect.Path.IsOneFile() || r.isFolder(effect.Path) {
			return true
		}
	}
	return files > 1 || len(r.With(grammar.Read, grammar.Search)) > 1
}

// picksTokens reports whether a filter leaves nothing but tokens of its input.
func (r *run) picksTokens(in Stream, yields grammar.Yields) bool {
	if r.Spec.Language == grammar.Jq {
		filters := r.With(grammar.Code)
		fields := strings.Fields(yields.TokenFields + " " + in.tokenFields)
		printsMore := r.Spec.Network && yields.TokenFields == ""
		onlyFilters := len(filters) == 1 && !printsMore && r.cmd.IsProven()
		return onlyFilters && jq.PrintsTokens(filters[0].Word.Text, fields)
	}
	separator := in.afterToken
	if in.isTokens() {
		separator = " "
	}
	return separator != "" && keepsFirstField(r.filtersOnce(), separator)
}

// keepsFirstField reports whether filters drop each line's end, from the first separator on, and add nothing.
func keepsFirstField(filters []model.Filter, separator string) bool {
	changesLines := func(filter model.Filter) bool { return filter != model.Reorder{} }
	if len(filters) == 0 || slices.ContainsFunc(filters[1:], changesLines) {
		return false
	}
	switch first := filters[0].(type) {
	case model.Columns:
		return first == model.Columns{Delimiter: separator, From: 1, To: 1}
	case model.FirstWord:
		return separator == " "
	case model.Substitute:
		return first.With == "" && slices.Equal(first.Choices, []string{separator + ".*"})
	default:
		return false
	}
}
