package engine

import (
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// runCode looks at the shell text, code and scripts that the command is given.
func (r *run) runCode() {
	given := len(r.With(grammar.Command)) > 0
	var pieces []model.Word
	for i, arg := range r.Args {
		switch arg.Role {
		case grammar.Shell:
			if arg.Unsafe && r.ctx.Stdin == nil {
				r.runHelper(arg.Word)
				break
			}
			r.runText(arg.Word, r.shellLanguage(), operandsAfter(r.Args, i))
		case grammar.ShellWords:
			r.runText(model.JoinWords(wordsOf(arg), " "), r.shellLanguage(), nil)
		case grammar.Code:
			pieces = append(pieces, arg.Word)
		case grammar.Script:
			r.runScriptArg(arg)
		case grammar.PackageCommand:
			if isStdin(arg.Word) {
				continue
			}
		default:
			continue
		}
		given = true
	}
	r.runPieces(pieces)
	// A database client may read statements from its input besides those in its flags.
	if r.ctx.Stdin != nil && (!given || r.Spec.Language == grammar.SQL) {
		switch r.Spec.Stdin {
		case grammar.Shell:
			r.runStdin(r.shellLanguage(), nil)
		case grammar.Code:
			r.runStdin(r.Spec.Language, nil)
		default:
		}
	}
}

// runHelper looks at a pager or filter that a flag names. The command feeds it, so it waits for no keyboard.
func (r *run) runHelper(text model.Word) {
	r.ctx.Stdin = &Stream{Text: model.Unknown(nil)}
	r.runText(text, r.shellLanguage(), nil)
	r.ctx.Stdin = nil
}

// runPieces reads each SQL argument alone, as its client does, and joins the -e pieces of other languages.
func (r *run) runPieces(pieces []model.Word) {
	if len(pieces) > 1 && r.Spec.Language != grammar.SQL {
		pieces = []model.Word{model.JoinWords(pieces, "\n")}
	}
	for _, piece := range pieces {
		r.runText(piece, r.Spec.Language, nil)
	}
}

func operandsAfter(args []grammar.Arg, i int) []model.Word {
	var words []model.Word
	for _, arg := range args[i+1:] {
		if args[i].Operand && arg.Operand {
			words = append(words, arg.Word)
		}
	}
	return words
}

func (r *run) shellLanguage() grammar.Language {
	if _, ok := shellOf(r.Spec.Language); ok {
		return r.Spec.Language
	}
	return grammar.Sh
}

func shellOf(language grammar.Language) (model.Shell, bool) {
	switch language {
	case grammar.Sh:
		return model.Bash, true
	case grammar.PowerShell:
		return model.PowerShell, true
	case grammar.Cmd:
		return model.Cmd, true
	default:
		return "", false
	}
}

func (r *run) runStdin(language grammar.Language, args []model.Word) {
	if r.ctx.Stdin == nil {
		return
	}
	in := *r.ctx.Stdin
	if in.touched {
		r.cmd.Doubts("an earlier command may have read a part of its input")
	}
	// The commands in the text inherit what is left of the same input.
	r.consumeInput()
	r.ctx.Stdin = &Stream{Text: model.Unknown(nil)}
	if in.File != nil && !r.isNew(*in.File) {
		r.runFile(*in.File, in.Text.Flow, language, args)
		return
	}
	r.runText(in.Text, language, args)
}

// unresolvedCode judges code whose text is not known by where it came from.
func (r *run) unresolvedCode(word model.Word, otherwise model.RuleID) {
	r.cmd.Doubts("it runs text that is not resolved")
	if !r.refusesOrigin(word.Flow) && otherwise != "" && !word.Flow.Has(model.Setup) {
		r.cmd.Raise(otherwise, "")
	}
}

func (r *run) refusesOrigin(flow *model.Flow) bool {
	switch {
	case flow.Has(model.Downloaded):
		r.cmd.Raise(model.RuleDownloadRun, "")
	case flow.Has(model.Decoded):
		r.cmd.Raise(model.RuleDecodedRun, "")
	case flow.Has(model.Unread):
		r.cmd.Raise(model.RuleUnreadRun, "")
	}
	return flow.Has(untrusted)
}

// UnresolvedStandIn takes a hole's place in shell text, so that the rest can still be read.
const UnresolvedStandIn = "${__unresolved}"

// runText analyses code that stands in the line itself.
func (r *run) runText(word model.Word, language grammar.Language, args []model.Word) {
	shell, isShell := shellOf(language)
	if !isShell {
		r.runEmbedded(word, language)
		return
	}
	text := strings.ReplaceAll(word.Text, model.Hole, "0")
	switch {
	case word.Wild():
		r.unresolvedCode(word, model.RuleUnresolvedCode)
		if strings.Trim(word.Text, model.Hole+" \n") == "" {
			return
		}
		text = withStandIns(word.Text)
	case !word.Known():
		r.cmd.Suspects("names or numbers found at run time become shell text")
	}
	r.adopt(r.interpret(r.child(), r.scriptIn(shell, text, args)))
}

func withStandIns(text string) string { return strings.ReplaceAll(text, model.Hole, UnresolvedStandIn) }

// shellText is text that a command hands to a shell.
type shellText struct {
	shell  model.Shell
	text   string
	args   []model.Word // from $0
	inline Interpreter  // set when it runs in the calling shell
}

// scriptIn is the text that the command is given as its script.
func (r *run) scriptIn(shell model.Shell, text string, args []model.Word) shellText {
	return shellText{shell: shell, text: text, args: args, inline: r.inline}
}

func (r *run) interpret(ctx Context, script shellText) Result {
	unread := Result{Out: Opaque(nil), Succeeded: ctx.After, Failed: ctx.After}
	ctx.Shell = script.shell
	if ctx.depth++; ctx.depth > limit.NestedShells {
		r.Fail(ctx, script.text, limit.ErrNestedShells)
		return unread
	}
	if !r.Expand(ctx, 0, len(script.text)) {
		return unread
	}
	interpreter := script.inline
	if interpreter == nil {
		interpreter = r.Shells[script.shell]
	}
	if interpreter == nil {
		r.cmd.Raise(model.RuleUnresolvedCode, "")
		return unread
	}
	return interpreter(r.Engine, ctx, script.text, script.args)
}
