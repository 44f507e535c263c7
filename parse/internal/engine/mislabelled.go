package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// readAsPowerShell looks again at a command that Bash does not have and PowerShell
// does, since some clients label every shell as Bash. What it finds only tightens.
func (r *run) readAsPowerShell() {
	isRecursiveSwitch := func(w model.Word) bool { return strings.EqualFold(w.Text, "/s") }
	takenForCmd := r.cmd.Program == "rmdir" && slices.ContainsFunc(r.cmd.Args, isRecursiveSwitch)
	bashHasIt := r.cmd.Known && !takenForCmd
	givenByPath := r.cmd.Local && strings.Contains(r.cmd.Typed, "/")
	if r.ctx.Shell != model.Bash || bashHasIt || givenByPath {
		return
	}
	name := r.cmd.Program
	if cmdlet, _, _ := r.Catalogue.Builtin(model.PowerShell, name); cmdlet == nil && name != "%" && name != "?" {
		return
	}
	ctx, text := r.child(), r.cmd.Source
	ctx.Origin = model.Origin{Kind: model.InOtherShell}
	if ctx.Stdin != nil {
		text = "$input | " + text
	}
	r.out = new(r.interpret(ctx, shellText{shell: model.PowerShell, text: text}).Out)
}

// readLineAsPowerShell does the same for a whole line that makes no sense as Bash and names a cmdlet.
func (e *Engine) readLineAsPowerShell(ctx Context, text string) {
	assigns := func(cmd *model.Command) bool { return cmd.Typed != "" && grammar.Fits("$*=*", cmd.Source) }
	if ctx.Shell != model.Bash || e.script.Parsed && !slices.ContainsFunc(e.script.Commands, assigns) {
		return
	}
	endsName := func(c rune) bool { return c != '-' && (c|0x20 < 'a' || c|0x20 > 'z') }
	for word := range strings.FieldsFuncSeq(text, endsName) {
		if strings.Index(word, "-") <= 0 || word[0] > 'Z' {
			continue
		}
		if cmdlet, _, _ := e.Catalogue.Builtin(model.PowerShell, strings.ToLower(word)); cmdlet != nil {
			ctx.Shell, ctx.Origin = model.PowerShell, model.Origin{Kind: model.InOtherShell}
			asBash := len(e.script.Commands)
			e.Shells[model.PowerShell](e, ctx, text, nil)
			if !slices.ContainsFunc(e.script.Commands[asBash:], isRejected) {
				acquit(e.script.Commands[:asBash])
			}
			return
		}
	}
}

func isRejected(cmd *model.Command) bool {
	return len(cmd.Concerns) == 1 && cmd.Concerns[0].Rule == model.RuleSyntax
}

// acquit takes back the finding of broken syntax, as the text is sound in the shell that it was meant for.
func acquit(commands []*model.Command) {
	for _, cmd := range commands {
		if isRejected(cmd) {
			cmd.Concerns[0].Rule = model.RuleUnparsed
		}
	}
}
