package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

func (r *run) runScriptArg(arg grammar.Arg) {
	if !isStdin(arg.Word) || !r.runsInlineProgram() {
		r.cmd.Works("it runs a script")
	}
	if isStdin(arg.Word) {
		r.runStdin(r.Spec.Language, wordsOf(arg))
		return
	}
	r.runScript(arg.Word, arg.Rest, r.Spec.Language)
	// Some scripts are programs in their own right, such as Django's manage.py.
	if name := ProgramName(arg.Word.Text); r.Spec.Language != grammar.Sh && r.Catalogue.Has(name) {
		ctx := r.child()
		words := append(model.Literals(name), arg.Rest...)
		r.adopt(r.start(ctx, words))
	}
}

// runScript looks into a file of code. With no language given, the file says which it is.
func (r *run) runScript(word model.Word, args []model.Word, language grammar.Language) {
	args = slices.Concat([]model.Word{word}, args)
	for _, p := range Paths(r.ctx, word) {
		r.cmd.Runs = append(r.cmd.Runs, p.Name)
		content := r.content(p, true)
		switch {
		case content.File != nil:
			r.runFile(*content.File, content.Text.Flow, language, args)
		case strings.Trim(content.Text.Text, model.Hole+"\n") == "" && !strings.HasPrefix(p.Name, "/dev/fd/"):
			if language != grammar.SQL {
				r.refusesOrigin(content.Text.Flow)
			}
		case language == "":
			r.runText(content.Text, r.languageOfScript(p.Name, content.Text.Text), args)
		default:
			r.runText(content.Text, language, args)
		}
	}
}

// runFile looks into a script that is on the disk.
func (r *run) runFile(p model.Path, flow *model.Flow, language grammar.Language, args []model.Word) {
	r.cmd.Works("it runs a script")
	if language != grammar.SQL && r.refusesOrigin(flow) {
		return
	}
	_, isShell := shellOf(language)
	understood := isShell || language == "" || language == grammar.SQL
	if !understood || !p.IsOneFile() {
		return
	}
	if language == "" && r.isInAnotherLanguage(p.Name) {
		return
	}
	text, ok := r.readFile(p.Name)
	if !ok {
		return
	}
	if language == "" {
		language = r.languageOfScript(p.Name, text)
	}
	if shell, isShell := shellOf(language); isShell {
		r.hold(r.lookInto(p.Name, shell, text, args))
	} else if language == grammar.SQL && r.Expand(r.ctx, 0, len(text)) {
		r.runEmbedded(model.Literal(text), language)
	}
}

// isInAnotherLanguage reports whether a program would not be looked into, so that its size does not matter.
func (r *run) isInAnotherLanguage(file string) bool {
	const firstLine = 256
	head, isText := r.Machine.Head(file, firstLine)
	return isText && r.languageOfScript(file, head) == ""
}

// lookInto analyses shell text from one of the project's files. What it finds only tightens.
func (r *run) lookInto(file string, shell model.Shell, text string, args []model.Word) model.Task {
	visit := scriptVisit{
		file: file,
		text: text,
		args: model.JoinWords(args, model.Hole).Text,
		dirs: strings.Join(r.ctx.Dirs, model.Hole),
	}
	if held, seen := r.opened[visit]; seen {
		return held
	}
	r.opened[visit] = model.Task{} // A script may run itself.
	r.spent.text += len(text)
	ctx := r.child()
	ctx.Origin = model.Origin{Kind: model.InFile, Name: file}
	if first, _, _ := strings.Cut(text, "\n"); grammar.Fits("#!*sh -*x*", first) {
		ctx.Traced = true
	}
	start := len(r.script.Commands)
	r.opened[visit] = r.since(start, r.interpret(ctx, r.scriptIn(shell, withStandIns(text), args)))
	return r.opened[visit]
}

// scriptVisit is all that decides what looking into a script finds, so that a second look can be skipped.
type scriptVisit struct{ file, text, args, dirs string }

// languageOfScript tells a script's language by its first line, or else by its name.
func (e *Engine) languageOfScript(name, text string) grammar.Language {
	first, _, _ := strings.Cut(text, "\n")
	line, hasShebang := strings.CutPrefix(first, "#!")
	if !hasShebang {
		switch strings.ToLower(path.Ext(name)) {
		case ".ps1":
			return grammar.PowerShell
		case ".bat", ".cmd":
			return grammar.Cmd
		case ".sh", "":
			return grammar.Sh
		}
	}
	for field := range strings.FieldsSeq(line) {
		switch e.Catalogue.Canonical(path.Base(field)) {
		case "sh":
			return grammar.Sh
		case "pwsh":
			return grammar.PowerShell
		}
	}
	return ""
}
