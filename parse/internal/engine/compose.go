package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang"
)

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
	for _, file := range files {
		if slices.ContainsFunc(Paths(r.ctx, file), r.exists) {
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
	for line := range strings.Lines(compose) {
		if alone := strings.Trim(line, " \t\r\n-:"); lang.IsName(alone) && alone == strings.ToUpper(alone) {
			names = append(names, alone)
		}
		for _, reference := range strings.Split(strings.ReplaceAll(line, "$$", ""), "$")[1:] {
			reference = strings.TrimPrefix(reference, "{")
			if name := reference[:lang.Span(reference, 0, lang.IsWord)]; name != "" {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	return names[:min(len(names), maxNames)]
}
