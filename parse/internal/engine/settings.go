package engine

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/internal/repository"
)

// Some commands print settings that lie in files they are never given. Those files can be looked at.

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

// takeComposeProject records what `docker compose config` prints: its files, the env files
// that they name, and the variables that they fill in.
func (r *run) takeComposeProject() {
	for _, file := range r.composeFiles() {
		text, ok := r.Machine.Head(file, limit.LookBytes)
		if !ok {
			continue
		}
		r.takeView(model.Read, model.Literal(file), model.View{Filters: notUnderstood()})
		for _, name := range envFilesIn(text) {
			if p := model.Resolve(path.Dir(file), model.Literal(name)); r.Machine.Kind(p.Name) == model.RegularFile {
				r.takeView(model.Read, model.Literal(p.Name), model.View{Filters: notUnderstood()})
			}
		}
		if !r.cmd.Has("--no-interpolate") {
			r.takeVariables(variablesIn(text), path.Dir(file)+"/.env")
		}
	}
}

func (r *run) composeFiles() (files []string) {
	for _, given := range r.cmd.Values("--file") {
		for _, p := range Paths(r.ctx, given) {
			files = append(files, p.Name)
		}
	}
	if len(files) > 0 || r.ctx.Remote {
		return files
	}
	for _, dir := range r.ctx.Dirs {
		for name := range strings.FieldsSeq(r.Catalogue.Lists().ComposeFiles) {
			if file := model.FindUpward(r.Machine, dir, name); file != "" {
				files = append(files, file)
			}
		}
	}
	return files
}

// takeVariables records that variables are printed, be they from the environment or from a file of defaults.
func (r *run) takeVariables(names []string, defaults string) {
	if len(names) == 0 {
		return
	}
	assigned := model.Match{Pattern: model.Pattern{Dialect: model.PerlRegexp}}
	for _, name := range names {
		assigned.Choices = append(assigned.Choices, `^(export )?`+name+`\s*=`)
		isSet := r.Machine.Getenv(name) != "" || r.ctx.Env.Has(name)
		if flow := r.Inherited(r.ctx, name).Flow.Only(model.Credential); isSet && flow != nil {
			r.taken = r.taken.Then(Opaque(flow))
		}
	}
	files := append(r.cmd.Values("--env-file"), model.Literal(defaults))
	exists := func(p model.Path) bool { return r.Machine.Kind(p.Name) != model.Missing }
	for _, file := range files {
		if slices.ContainsFunc(Paths(r.ctx, file), exists) {
			r.takeView(model.Read, file, model.View{Filters: []model.Filter{assigned, model.Other{}}})
		}
	}
}

// envFilesIn lists the words that follow env_file, on its line or in the list below it.
// A YAML library would add to every event's start-up.
func envFilesIn(compose string) (names []string) {
	inList := false
	isBreak := func(c rune) bool { return strings.ContainsRune(" \t[]{},\"'", c) }
	for line := range strings.Lines(compose) {
		line = strings.TrimSpace(line)
		rest, starts := strings.CutPrefix(line, "env_file:")
		continues := line == "" || grammar.FitsList("-* #* path:* required:* format:*", line)
		if inList = starts || inList && continues; inList {
			names = append(names, strings.FieldsFunc(rest, isBreak)...)
		}
	}
	return names
}

// variablesIn lists the names in $NAME and ${NAME}, and those that stand alone in a list to be passed through.
func variablesIn(compose string) (names []string) {
	const maxNames = 200
	isBreak := func(c rune) bool { return c != '_' && (c < '0' || c > '9') && (c|' ' < 'a' || c|' ' > 'z') }
	for line := range strings.Lines(compose) {
		if alone := strings.Trim(line, " \t\r\n-:"); isWholeName(alone) && alone == strings.ToUpper(alone) {
			names = append(names, alone)
		}
		for _, reference := range strings.Split(strings.ReplaceAll(line, "$$", ""), "$")[1:] {
			reference = strings.TrimPrefix(reference, "{") + " "
			if name := reference[:strings.IndexFunc(reference, isBreak)]; name != "" {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	return names[:min(len(names), maxNames)]
}
