package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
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

// noteStaging records what `git add` or `git commit` would put into the repository.
func (r *run) noteStaging() {
	has := r.traits.Has
	if !has(grammar.Stages) && !has(grammar.Commits) {
		return
	}
	staging := model.Staging{Commits: has(grammar.Commits)}
	staging.Untracked, staging.Ignored = has(grammar.StagesUntracked), has(grammar.StagesIgnored)
	for _, operand := range r.cmd.Operands {
		staging.Pathspecs = append(staging.Pathspecs, r.pathspecsOf(operand)...)
	}
	if len(r.cmd.Operands) == 0 && has(grammar.StagesAll) || len(staging.Pathspecs) > limit.Looks {
		staging.Pathspecs = []string{":/"}
	}
	r.cmd.Stages = &staging
}

// pathspecsOf gives what git gets for a word. One that is not known could be anything below the working folder.
func (r *run) pathspecsOf(word model.Word) (specs []string) {
	word = r.ShellPath(r.ctx, word)
	switch {
	case word.Known():
		return []string{word.Text}
	case word.Listed || word.HasHole():
		return []string{"."}
	}
	for _, p := range Paths(r.ctx, word) {
		matches, _ := r.Machine.Glob(p.Name)
		specs = append(specs, matches...)
	}
	return specs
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
	exists := func(p model.Path) bool { return r.Machine.Kind(p.Name) != model.Missing }
	if word.Known() && (strings.HasSuffix(word.Text, "/") || slices.ContainsFunc(Paths(ctx, word), exists)) {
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

// checkRepository suspects git where it would take its settings from files that a clone can bring.
func (r *run) checkRepository() {
	if r.Root.Handler != "git" || r.ctx.Remote || r.cmd.Info {
		return
	}
	for _, dir := range r.cmd.Dirs {
		if folder := r.embeddedRepository(dir); folder != "" {
			r.cmd.Suspects(folder + " is a bare repository among the checkout's files, whose config can name programs")
		}
	}
}

// checkPush finds a push that git's stored settings force.
func (r *run) checkPush() {
	const ruleForcedPush model.RuleID = "git.push-force"
	if r.Root.Handler == "git" && !r.cmd.Info && repository.ForcedBySettings(r.Machine, &r.script, r.cmd) {
		r.raiseShared(ruleForcedPush)
	}
}

// gitAlias looks up a subcommand that git does not have.
func (r *run) gitAlias() {
	if !r.Unmatched || len(r.cmd.Sub) > 0 || !r.cmd.Operands[0].Known() {
		return
	}
	name, args := r.cmd.Operands[0].Text, r.cmd.Operands[1:]
	ctx := r.child()
	definition, found := "", false
	git := []string{"git"}
	for _, arg := range r.With(grammar.Setting) {
		git = append(git, "-c", "'"+strings.ReplaceAll(arg.Word.Text, "'", `'\''`)+"'")
		if key, value, _ := strings.Cut(arg.Word.Text, "="); strings.EqualFold(key, "alias."+name) {
			definition, found = value, true
		}
	}
	if !found && !ctx.Remote {
		definition, found = r.Machine.Git(ctx.Dirs[0], "config", "--get", "alias."+name)
		ctx.Origin = model.Origin{Kind: model.InAlias, Name: name}
	}
	if !found {
		return
	}
	text, isShell := strings.CutPrefix(strings.TrimSpace(definition), "!")
	if !isShell {
		text = strings.Join(append(git, text), " ")
	}
	args = append(model.Literals(name), args...)
	r.interpret(ctx, shellText{shell: model.Bash, text: withStandIns(text) + ` "$@"`, args: args})
}
