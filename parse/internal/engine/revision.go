package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// takeRevision records the file that git shows for "REV:path" or a pathspec. A
// bare revision names none.
func (r *run) takeRevision(word model.Word) {
	if grammar.FitsList(":!* :^* :(*exclude*)*", word.Text) {
		return
	}
	start := strings.LastIndexByte(word.Text, ':') + 1
	switch {
	case grammar.Fits(":(*)*", word.Text):
		start = strings.IndexByte(word.Text, ')') + 1
	case strings.HasPrefix(word.Text, ":/"):
		start = len(":/")
	case model.HasDrive(word.Text):
		start = 0
	case start == 0 && !r.cmd.DoubleDash && !word.Wild() && !strings.HasPrefix(word.Text, ".") && !r.namesFile(word):
		return
	}
	file, op := word.From(start), model.Read
	switch {
	case file.Text == "":
		return
	case file.Known() && strings.ContainsAny(file.Text, "*?["):
		// Git matches a quoted glob itself, at any depth.
		file = model.Listing(model.Literal("."), "**/"+file.Text)
	case slices.ContainsFunc(Paths(r.ctx, file), func(p model.Path) bool { return r.Machine.Kind(p.Name) == model.Folder }):
		op = model.Search
	}
	r.take(op, file)
}
