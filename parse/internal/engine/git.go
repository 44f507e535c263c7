package engine

import (
	"iter"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/parse/internal/lang"
)

// checkouts gives each folder that the command may run in with the top of its checkout, where we can see one.
func (r *run) checkouts() iter.Seq2[string, string] {
	return func(yield func(dir, top string) bool) {
		for _, dir := range r.ctx.Dirs {
			if r.ctx.Remote || strings.Contains(dir, model.Hole) {
				continue
			}
			if top := repository.Root(r.Machine, dir); top != "" && !yield(dir, top) {
				return
			}
		}
	}
}

// checkRepository suspects git where it would take its settings from files that a clone can bring.
func (r *run) checkRepository() {
	if r.Root.Handler != grammar.GitHandler || r.ctx.Remote || r.cmd.Info {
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
	if r.Root.Handler == grammar.GitHandler && !r.cmd.Info && repository.ForcedBySettings(r.Machine, &r.script, r.cmd) {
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
		git = append(git, "-c", lang.Quote(arg.Word.Text))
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
