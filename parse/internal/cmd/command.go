package cmd

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/cmd/syntax"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

const builtins = "call cd chdir cls copy del dir echo endlocal erase exit goto md mkdir mklink move path pause popd " +
	"pushd rd ren rename rmdir set setlocal shift start title type ver vol"

// splitName parts a built-in command from what touches it, as in cd.. or rd/s.
func splitName(node *syntax.Command) (name, rest string, builtin bool) {
	end := strings.IndexAny(node.Name+"/", `/\.:(+[]`)
	name = strings.ToLower(node.Name[:end])
	namesProgram := grammar.FitsList(".exe .bat .cmd .com", strings.ToLower(path.Ext(node.Name))) && name != "del"
	if !grammar.FitsList(builtins, name) || namesProgram {
		return strings.ReplaceAll(node.Name, `"`, ""), node.Rest, false
	}
	return name, node.Name[end:] + node.Rest, true
}

func (w *walker) command(at place, from position, node *syntax.Command) result {
	name, rest, builtin := splitName(node)
	switch {
	case name == "":
		return anyStatus(from)
	case name == ":":
		if !strings.HasPrefix(rest, ":") {
			from = position{dirs: engine.UniteDirs(from.dirs, w.visited), after: at.After}
		}
		return anyStatus(from)
	case len(name) == len("C:") && model.HasDrive(name):
		return w.changeFolder(at, from, name+"/")
	case !builtin:
		words := append([]model.Word{w.program(at, from, name)}, engine.SplitCommandLine(w.word(rest))...)
		return w.run(at, from, node.Source, words)
	}
	touching := node.Name[len(name):]
	looksLikePath := strings.IndexAny(touching, `.\`) == 0 && len(touching) > 1
	if name != "cd" && name != "chdir" && looksLikePath {
		w.Note(w.context(at, from), node.Source).Suspects("cmd would run a file of that name")
	}
	switch name {
	case "echo":
		return w.echo(at, from, node.Source, rest)
	case "set":
		return w.setCommand(at, from, node.Source, strings.TrimLeft(rest, " \t"))
	case "call":
		return w.call(at, from, node.Source, rest)
	case "start":
		w.start(at, from, node.Source, rest)
		return anyStatus(from)
	case "del", "erase", "dir":
		return w.run(at, from, node.Source, append(model.Literals(name), w.matched(at, from, w.fields(rest))...))
	}
	res := w.run(at, from, node.Source, append(model.Literals(name), w.fields(rest)...))
	switch name {
	case "cd", "chdir", "pushd":
		if target := strings.TrimSpace(rest); target != "" {
			if len(target) > 2 && strings.EqualFold(target[:2], "/d") && strings.IndexByte(` "`, target[2]) >= 0 {
				target = strings.TrimSpace(target[2:])
			}
			w.Last().MovesShell = true
			return w.changeFolder(at, from, strings.ReplaceAll(target, `"`, ""))
		}
	case "popd":
		w.Last().MovesShell = true
		res.ok.dirs, res.failed.dirs = w.visited, w.visited
	case "exit", "goto":
		w.jumps = true
	}
	return res
}

// program is the word for a program's name. Unlike other shells, cmd looks in the working folder first.
func (w *walker) program(at place, from position, name string) model.Word {
	if at.Remote || strings.ContainsAny(name, `/\:%`+model.Hole) {
		return w.word(name)
	}
	if grammar.Fits("*.bat", strings.ToLower(name)) {
		return model.Literal("./" + name)
	}
	for _, dir := range from.dirs {
		for _, file := range [...]string{name, name + ".com", name + ".exe", name + ".bat", name + ".cmd"} {
			isRunnable := grammar.FitsList("*.com *.exe *.bat *.cmd", strings.ToLower(file))
			if isRunnable && w.Machine.Kind(dir+"/"+file) == model.RegularFile {
				return model.Literal("./" + file)
			}
		}
	}
	return model.Literal(name)
}

func (w *walker) run(at place, from position, source string, words []model.Word) result {
	for i, word := range words {
		words[i] = w.fill(at, word)
	}
	ran := w.Run(w.context(at, from), engine.Invocation{Words: words, Source: source})
	// The built-in commands often leave the last program's status in place.
	if grammar.FitsList(builtins, words[0].Text) {
		return result{from, from, ran.Out}
	}
	return result{position{from.dirs, ran.Succeeded}, position{from.dirs, ran.Failed}, ran.Out}
}

func (w *walker) changeFolder(at place, from position, target string) result {
	dirs, sure := w.Enter(w.context(at, from), w.path(at, from, target))
	w.visited = engine.UniteDirs(w.visited, dirs)
	res := anyStatus(position{dirs: dirs, after: from.after})
	if !sure {
		res.failed = from
	}
	return res
}

func (w *walker) echo(at place, from position, source, rest string) result {
	text := w.fill(at, w.word(rest[min(1, len(rest)):]))
	ctx := w.context(at, from)
	ran := w.Run(ctx, engine.Invocation{Words: []model.Word{model.Literal("echo"), text}, Source: source})
	out := engine.Stream{Text: model.Concat(text, model.Literal("\n"))}
	if !ctx.Piped {
		w.Show(ran.Command, out)
	}
	if grammar.FitsList("on off", strings.ToLower(strings.TrimSpace(text.Text))) {
		out = engine.Stream{}
	}
	return result{from, from, out}
}

func (w *walker) setCommand(at place, from position, source, rest string) result {
	computed := len(rest) >= 2 && rest[0] == '/'
	prompts := computed && strings.EqualFold(rest[:2], "/p")
	if computed {
		rest = strings.TrimSpace(rest[2:])
	}
	if quoted, ok := strings.CutPrefix(rest, `"`); ok {
		rest = quoted[:max(strings.LastIndexByte(quoted, '"'), 0)]
	}
	name, text, assigns := strings.Cut(rest, "=")
	if !assigns {
		if !grammar.FitsList("*PATH *_HOME TEMP TMP", strings.ToUpper(strings.TrimSpace(name))) {
			w.Note(w.context(at, from), source).Suspects("it shows every variable whose name starts that way")
		}
		return w.run(at, from, source, append(model.Literals("set"), w.fields(rest)...))
	}
	value := w.fill(at, w.word(text))
	switch {
	case prompts && at.Stdin != nil:
		value = model.Unknown(at.Stdin.Text.Flow)
	case prompts:
		if value = model.Unknown(nil); !at.Bounded {
			w.Note(w.context(at, from), source).Raise(model.RuleWaitsForInput, "")
		}
	case computed:
		name, value = strings.TrimRight(name, "+-*/ "), model.Unknown(nil)
	}
	w.set(at, from, source, name, value)
	return anyStatus(from)
}

// call expands and reads its text a second time.
func (w *walker) call(at place, from position, source, rest string) result {
	if at.Nesting += limit.Nesting / limit.NestedShells; at.Nesting > limit.Nesting {
		w.Fail(at.Context, source, limit.ErrNestedShells)
		return anyStatus(from)
	}
	if strings.HasPrefix(strings.TrimSpace(rest), ":") {
		w.jumps = true
		return anyStatus(from)
	}
	return w.lines(at, from, rest)
}

func (w *walker) start(at place, from position, source, rest string) {
	words := w.fields(rest)
	at.Parent = w.Run(w.context(at, from), engine.Invocation{Words: model.Literals("start"), Source: source}).Command
	at.Background, at.Bounded, at.Stdin = true, true, nil
	for titled := false; len(words) > 0; words = words[1:] {
		switch word := words[0].Text; {
		case strings.EqualFold(word, "/d") && len(words) > 1:
			from, words = w.changeFolder(at, from, words[1].Text).ok, words[1:]
		case strings.HasPrefix(word, "/"):
		case !titled && strings.Contains(rest, `"`+word+`"`):
			titled = true // the first quoted word is the window's title
		default:
			if !grammar.Fits("http*://*", word) {
				w.run(at, from, source, words)
			}
			return
		}
	}
}

// matched is what the operands of del and dir stand for:
// a folder is the files in it, and /s looks in every folder below.
func (w *walker) matched(at place, from position, words []model.Word) []model.Word {
	below := ""
	if slices.ContainsFunc(words, func(word model.Word) bool {
		return grammar.FitsList("/s /s/* /?/s /?/s/* /?/?/s", strings.ToLower(word.Text))
	}) {
		below = "**/"
	}
	ctx := w.context(at, from)
	for i, word := range words {
		isSwitch := strings.HasPrefix(word.Text, "/") && !strings.Contains(word.Text[min(3, len(word.Text)):], "/")
		if isSwitch || grammar.Fits("/?/?/*", word.Text) {
			continue
		}
		word = w.ShellPath(ctx, w.fill(at, word))
		folder, leaf := path.Split(word.Text)
		switch {
		case word.Listed || word.Text == "":
		case word.Known() && (leaf == "" || w.Machine.Kind(engine.Paths(ctx, word)[0].Name) == model.Folder):
			words[i] = model.Listing(word, below+"*")
		case below != "" && !word.HasHole():
			words[i] = model.Listing(w.ShellPath(ctx, model.Literal(folder+".")), below+leaf)
		}
	}
	return words
}
