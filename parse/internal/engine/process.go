package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
)

// picksOneProgram reports whether a filter of a list of processes keeps only those
// of an uncommon name, as "grep my-server" does and "grep node" does not.
func (r *run) picksOneProgram() bool {
	if r.Spec.Stdin != grammar.Read {
		return false
	}
	return slices.ContainsFunc(r.Args, func(arg grammar.Arg) bool {
		pattern := arg.Word.Text
		switch {
		case arg.Role == grammar.Code:
			// Of awk and sed, what stands between slashes or else before the action picks the lines.
			pattern, _, _ = strings.Cut(pattern, "{")
			if parts := strings.Split(pattern, "/"); len(parts) > 2 {
				pattern = parts[1]
			} else if !strings.Contains(pattern, "==") {
				return false
			}
		case !r.isPattern(arg):
			return false
		}
		return arg.Word.HasHole() || !r.Catalogue.Lists().MatchesCommonProcess(pattern)
	})
}

// isPattern reports whether an argument picks the lines that a search keeps.
func (r *run) isPattern(arg grammar.Arg) bool {
	searches := r.traits.Has(grammar.Matches) || r.Spec.Output == grammar.PrintsMatches
	picks := arg.Role == grammar.Text && (arg.Operand || r.cmd.Has("--regexp"))
	return searches && picks && !r.cmd.Has("-v")
}
