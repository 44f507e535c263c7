package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/internal/repository"
)

// takeGitSettings records what `git remote -v` or `git config --list` prints, if the settings hold a credential.
func (r *run) takeGitSettings() {
	if r.ctx.Remote || len(r.With(grammar.Read, grammar.Revision)) > 0 {
		return
	}
	for _, dir := range r.ctx.Dirs {
		file := r.gitSettingsInDoubt(dir)
		if file == "" {
			continue
		}
		text, ok := r.Machine.Git(dir, r.gitQuery()...)
		if !ok {
			continue // With no such setting, git fails.
		}
		if text = r.pickGitSettings(text); redact.Examine(text, redact.Private).HoldsCredential() {
			r.takeView(model.Read, model.Literal(file), model.View{Text: text})
		}
	}
}

// gitSettingsInDoubt names a file of git's settings that has a credential, or includes others. Most have neither,
// and then git need not be started.
func (r *run) gitSettingsInDoubt(dir string) string {
	home := r.Home(r.ctx)
	config := cmp.Or(model.CleanPath(r.Machine.Getenv("XDG_CONFIG_HOME")), home+"/.config")
	checkout, _ := repository.CheckoutOf(r.Machine, dir)
	files := []string{
		checkout.Common + "/config", checkout.Data + "/config.worktree", config + "/git/config", "/etc/gitconfig",
		cmp.Or(model.CleanPath(r.Machine.Getenv("GIT_CONFIG_GLOBAL")), home+"/.gitconfig"),
	}
	for _, file := range files {
		text, _ := r.Machine.Head(file, limit.LookBytes)
		includesOthers := strings.Contains(strings.ToLower(text), "[include")
		if includesOthers || redact.Examine(text, redact.Private).HoldsCredential() {
			return file
		}
	}
	if r.Machine.Getenv("GIT_CONFIG_COUNT")+r.Machine.Getenv("GIT_CONFIG_PARAMETERS") != "" {
		return files[0]
	}
	return ""
}

// gitQuery is a call of our own that prints at least what the command would.
func (r *run) gitQuery() []string {
	if r.Spec.Output == grammar.PrintsRemotes {
		return []string{"remote", "--verbose"}
	}
	query := []string{"config", "--list", "--includes"}
	for _, flag := range r.cmd.Flags {
		if flag.Is("--global") || flag.Is("--local") || flag.Is("--system") {
			query = append(query, flag.Names)
		}
	}
	return query
}

// pickGitSettings keeps the lines for the remotes or the settings that the operands name.
func (r *run) pickGitSettings(text string) string {
	operands := slices.DeleteFunc(slices.Clone(r.cmd.Operands), func(w model.Word) bool {
		return r.Spec.Output != grammar.PrintsRemotes && (w.Text == "get" || w.Text == "list")
	})
	if len(operands) == 0 || !operands[0].Known() || r.traits.Has(grammar.PrintsMore) {
		return text
	}
	var picked strings.Builder
	for line := range strings.Lines(text) {
		name := line[:max(0, strings.IndexAny(line, "=\t"))]
		isNamed := func(operand model.Word) bool { return !operand.Known() || strings.EqualFold(operand.Text, name) }
		asPattern := model.Pattern{Choices: []string{operands[0].Text}, Dialect: model.ExtendedRegexp, IgnoreCase: true}
		isFound := r.traits.Has(grammar.ExtendedSyntax) && redact.MayMatch(asPattern, name)
		if isFound || slices.ContainsFunc(operands, isNamed) {
			picked.WriteString(line)
		}
	}
	return picked.String()
}
