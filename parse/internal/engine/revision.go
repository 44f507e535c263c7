package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// takeRevision records the file that git shows for "REV:path" or a pathspec. A
// bare revision names none.
func (r *run) takeRevision(word model.Word) {
	if _, excludes := excludedPathspec(word.Text); excludes {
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
	case start == 0 && r.isBareRevision(word):
		r.takeObject(word)
		return
	}
	isFolder := func(p model.Path) bool { return r.Machine.Kind(p.Name) == model.Folder }
	file, op := word.From(start), model.Read
	switch {
	case file.Text == "":
		return
	case file.Known() && strings.ContainsAny(file.Text, "*?["):
		// Git matches a quoted glob itself, at any depth.
		file = model.Listing(model.Literal("."), "**/"+file.Text)
	case slices.ContainsFunc(Paths(r.ctx, file), isFolder):
		op = model.Search
	}
	r.readsRevision = true
	r.take(op, file)
	r.readsRevision = false
	if start > 0 && op == model.Read {
		r.takeBlob(word, file)
	}
}

// isPathspec reports whether an operand of git names files to work on, as against a revision or an exclusion.
func (r *run) isPathspec(arg grammar.Arg) bool {
	_, excludes := excludedPathspec(arg.Word.Text)
	return !excludes && (strings.Contains(arg.Word.Text, ":") || !r.isBareRevision(arg.Word))
}

// mayReadHistory reports whether git shows another content of a file than the one on the disk.
func (r *run) mayReadHistory() bool {
	operands := r.cmd.Operands
	if r.cmd.DoubleDash {
		operands = operands[:r.cmd.BeforeDash]
	}
	if !r.traits.Has(grammar.Matches) || r.cmd.Has("--cached") {
		return true
	}
	// The first operand may be the pattern.
	pattern := r.patterns()
	return slices.ContainsFunc(operands, func(word model.Word) bool {
		if _, excludes := excludedPathspec(word.Text); excludes || slices.Contains(pattern, word) {
			return false
		}
		return strings.Contains(word.Text, ":") || !r.namesFile(word)
	})
}

// isBareRevision reports whether nothing about a word or its place says that it is a path.
func (r *run) isBareRevision(word model.Word) bool {
	looksLikePath := word.Wild() || strings.HasPrefix(word.Text, ".") || hasExtension(word.Text)
	return !r.cmd.DoubleDash && !looksLikePath && !r.namesFile(word)
}

// namesFile reports whether an operand that could be a git ref is meant as a path.
func (r *run) namesFile(word model.Word) bool {
	word = r.ShellPath(r.ctx, word)
	if word.Pattern != "" || strings.HasPrefix(word.Text, ":") || strings.ContainsAny(word.Text, "*") {
		return true
	}
	ctx := r.ctx
	if dir, ok := r.cmd.Value("-C"); ok {
		ctx.Dirs, _ = r.Enter(ctx, dir)
	}
	if word.Known() && (strings.HasSuffix(word.Text, "/") || slices.ContainsFunc(Paths(ctx, word), r.exists)) {
		return true
	}
	if !hasExtension(word.Text) {
		return false
	}
	// A branch may be named like a file, as in "deps/next.js".
	isRef := false
	if word.Known() && !ctx.Remote {
		_, isRef = r.Machine.Git(ctx.Dirs[0], "show-ref", "--", word.Text)
	}
	return !isRef
}

func hasExtension(name string) bool {
	extension := strings.TrimPrefix(path.Ext(name), ".")
	return len(extension) >= 2 && len(extension) <= 4 && strings.Trim(extension, "abcdefghijklmnopqrstuvwxyz") == ""
}

// excludedPathspec gives the glob of git's ":!glob" or ":(exclude)glob". Only a wildcard reaches below the top.
func excludedPathspec(text string) (pattern string, ok bool) {
	switch {
	case grammar.FitsList(":!* :^*", text):
		pattern = text[len(":!"):]
	case grammar.Fits(":(*exclude*)*", text):
		_, pattern, _ = strings.Cut(text, ")")
	default:
		return "", false
	}
	if !strings.HasPrefix(pattern, "*") {
		pattern = "/" + pattern
	}
	return pattern, true
}
