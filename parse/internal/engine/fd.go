package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// fd lists files like find, with its pattern taken as any name unless it is an extension.
func (r *run) fd() {
	pattern := "*"
	if extension, ok := r.cmd.Value("-e"); ok {
		pattern += "." + strings.TrimPrefix(extension.Text, ".")
	} else if len(r.cmd.Operands) > 0 && r.cmd.Operands[0].Text != "." {
		pattern = "*" + strings.Trim(strings.ReplaceAll(r.cmd.Operands[0].Text, `\.`, "."), "^$*") + "*"
	}
	var names []model.Word
	for _, root := range r.With(grammar.Name) {
		names = append(names, model.Listing(root.Word, "**/"+pattern))
	}
	if names == nil {
		names = []model.Word{model.Listing(model.Literal("."), "**/"+pattern)}
	}
	reach := r.ownReach()
	reach.Exact = len(r.cmd.Operands) == 0 || r.cmd.Operands[0].Text == "."
	const operators = `.\|()[]?+*` + model.Hole
	reach.AnyName = !reach.Exact && strings.ContainsAny(strings.ReplaceAll(r.cmd.Operands[0].Text, `\.`, ""), operators)
	names = listedBy(reach, partial(names))
	r.out = new(Lines(names, nil))
	for _, arg := range r.With(grammar.Command) {
		template := wordsOf(arg)
		if end := slices.IndexFunc(template, func(w model.Word) bool { return w.Text == ";" }); end > 0 {
			if end+1 < len(template) {
				r.cmd.Raise(model.RuleUnresolvedCode, "")
			}
			template = template[:end]
		}
		r.out = new(r.startEach(r.withPlaceholder(template), "{}", names))
	}
}
