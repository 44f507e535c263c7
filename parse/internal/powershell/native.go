package powershell

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// native runs a program or a script, once for each list of words that it may get.
func (w *walker) native(at place, in invocation, external bool) (out value) {
	program := engine.ProgramName(in.name.Text)
	isScript := strings.HasSuffix(program, ".ps1")
	if program == "taskkill" {
		in.args = byImageName(in.args)
	}
	lines, sure := commandLines(in, isPowerShell(program))
	ended := w.neutral()
	for i, words := range lines {
		run := engine.Invocation{Words: words, Source: at.source(in.node), External: external}
		switch {
		case !sure:
			run.Doubt = model.Suspicion("the order of its arguments is not resolved")
		case program == "sc" && !strings.Contains(in.name.Text, "."):
			run.Doubt = model.Suspicion("sc is Set-Content in Windows PowerShell; sc.exe is the program")
		case slices.ContainsFunc(words[1:], func(word model.Word) bool { return w.isRequoted(program, word) }):
			run.Doubt = model.Suspicion("Windows may read the quotes or operators in an argument again")
		}
		if in.dotted {
			run.Inline = w.inline(at)
		}
		ctx := w.context(at)
		if in.input != nil {
			ctx.Stdin = new(in.input.toStream())
		}
		result := w.Run(ctx, run)
		out = out.then(fromStream(result.Out, outputKind(result.Command, isScript)))
		if this := (status{succeeded: result.Succeeded, failed: result.Failed}); i == 0 {
			ended = this
		} else {
			ended, out = ended.or(this), out.sometimes()
		}
	}
	// A script, or a cmdlet that we don't know, may or may not set $LASTEXITCODE.
	if w.lastWasCmdlet = isScript || w.isVerbNoun(program); w.lastWasCmdlet {
		w.endCmdlet(ended)
		w.st.native = w.neutral()
		return out
	}
	w.natives++
	w.st.last, w.st.native = ended, ended
	return out
}

// byImageName reads /PID as /IM where the ids are those of all processes with some name.
func byImageName(args []argument) []argument {
	args = slices.Clone(args)
	for i := 1; i < len(args); i++ {
		if args[i].value.all(kindProcess) {
			args[i-1] = argument{value: literal("/IM")}
		}
	}
	return args
}

// endCmdlet notes how a command that is no program ended.
func (w *walker) endCmdlet(ended status) {
	if w.st.last, w.lastWasCmdlet = ended, true; w.natives > 0 {
		w.st.last = w.neutral()
	}
}

func outputKind(cmd *model.Command, isScript bool) kind {
	if isScript || !cmd.Known || isPowerShell(cmd.Program) {
		return kindObject
	}
	return kindText
}

func isPowerShell(program string) bool { return program == "pwsh" || program == "powershell" }

func (w *walker) isVerbNoun(name string) bool {
	verb, _, ok := strings.Cut(name, "-")
	return ok && grammar.FitsList(w.Catalogue.Lists().CmdletVerbs, verb)
}

// isRequoted finds an argument that may not arrive whole. Windows PowerShell does
// not escape the quotes in one, and a program that is a batch file goes through cmd.
func (w *walker) isRequoted(program string, word model.Word) bool {
	if !strings.ContainsAny(word.Text, `"&|<>`) {
		return false
	}
	lists := w.Catalogue.Lists()
	for i, stretch := range strings.Split(word.Text, `"`) {
		fallsApart := i%2 == 1 && program != "cmd" && strings.Contains(stretch, " ")
		addsCommand := strings.ContainsAny(stretch, ";&|") && grammar.FitsList(lists.Shells, program)
		if addsFlag := strings.Contains(stretch, " -"); fallsApart && (addsFlag || addsCommand) {
			return true
		}
	}
	hasBareOperator := strings.ContainsAny(word.Text, "&|<>") && !strings.Contains(word.Text, " ")
	return hasBareOperator && grammar.FitsList(lists.BatchFiles, program)
}

// commandLines lists the words that a program may be given.
func commandLines(in invocation, takesBlocks bool) (lines [][]model.Word, sure bool) {
	lines, sure = [][]model.Word{{in.name}}, true
	for _, arg := range in.args {
		choices := programWords(arg, takesBlocks)
		isOneUnknown := len(arg.value.items) == 1 && !arg.value.items[0].word.Known()
		sure = sure && (!arg.value.loose || isOneUnknown)
		if len(lines)*len(choices) > limit.Possibilities {
			choices, sure = [][]model.Word{slices.Concat(choices...)}, false
		}
		var longer [][]model.Word
		for _, line := range lines {
			for _, choice := range choices {
				if len(choices) > 1 {
					line = slices.Clip(line)
				}
				longer = append(longer, append(line, choice...))
			}
		}
		lines = longer
	}
	return lines, sure
}

// programWords lists what one argument may be to a program.
func programWords(arg argument, takesBlocks bool) (choices [][]model.Word) {
	if arg.name != "" && !arg.attached {
		return [][]model.Word{model.Literals("-" + arg.name)}
	}
	var words []model.Word
	for _, it := range arg.value.items {
		word := it.text()
		word.Splits = word.Wild() && (it.many || arg.splat)
		if it.kind == kindBlock && takesBlocks {
			it.closure.used = true
			word.Text = strings.TrimSuffix(strings.TrimPrefix(word.Text, "{"), "}")
		}
		if it.kind != kindNull {
			words = append(words, word)
		}
		if arg.value.either {
			choices, words = append(choices, words), nil
		}
	}
	if arg.commas {
		words = []model.Word{model.JoinWords(words, ",")}
	}
	if choices == nil {
		choices = [][]model.Word{words}
	}
	for i, words := range choices {
		if arg.attached && len(words) > 0 {
			choices[i][0] = model.Concat(model.Literal("-"+arg.name+":"), words[0])
		}
	}
	return choices
}
