package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang"
	"github.com/shellgate/shellgate/parse/internal/lang/awk"
	"github.com/shellgate/shellgate/parse/internal/lang/inline"
	"github.com/shellgate/shellgate/parse/internal/lang/jq"
	"github.com/shellgate/shellgate/parse/internal/lang/sed"
	"github.com/shellgate/shellgate/parse/internal/lang/sql"
)

// readerOf gives a language's reader, and whether the language is one for general programs.
func readerOf(language grammar.Language) (read func(string) lang.Report, general bool) {
	switch language {
	case grammar.Sed:
		return sed.Read, false
	case grammar.Awk:
		return awk.Read, false
	case grammar.Jq:
		return jq.Read, false
	case grammar.SQL:
		return sql.Read, false
	case grammar.Mongo:
		return inline.Mongo, false
	case grammar.Python:
		return inline.Python, true
	case grammar.JavaScript:
		return inline.JavaScript, true
	case grammar.Ruby:
		return inline.Ruby, true
	case grammar.Perl:
		return inline.Perl, true
	default:
		return func(string) lang.Report { return lang.Report{} }, true
	}
}

// runEmbedded turns what a piece of sed, SQL or Python would do into effects and commands.
func (r *run) runEmbedded(code model.Word, language grammar.Language) {
	read, general := readerOf(language)
	proven := r.prove(code)
	if code.Plain {
		code.Text = strings.ReplaceAll(code.Text, model.Hole, "1")
	}
	if general && code.HasHole() {
		r.unresolvedCode(code, "")
	}
	report := read(code.Text)
	if proven {
		// The proof has the exact reads. Anything else that the loose reader sees still counts.
		report.Actions = slices.DeleteFunc(report.Actions, func(a lang.Action) bool { return a.Verb == lang.Read })
		report.ReadOnly = len(report.Actions) == 0
	}
	if !report.ReadOnly || r.mayMatchFiles(code) {
		r.cmd.Doubts("its code is not proven to only read")
	}
	r.noteCode(code, language, report.ReadOnly, general)
	scratch := language == grammar.SQL && !report.ReadOnly && r.changeDatabase(code)
	for _, action := range report.Actions {
		if action.Verb != lang.Destroy || !scratch {
			r.act(action)
		}
	}
	r.followCode(report)
}

// changeDatabase records that SQL may change the file that its client opens, and reports whether that is a scratch one.
func (r *run) changeDatabase(code model.Word) (scratch bool) {
	for _, file := range r.With(grammar.Read) {
		if !file.Operand {
			continue
		}
		scratch = !grammar.FitsList("*attach* *.open* *.read*", strings.ToLower(code.Text))
		if file.Word.Text == ":memory:" {
			break
		}
		r.touch(model.Edit, file.Word)
		for _, p := range Paths(r.ctx, file.Word) {
			inTemp := !p.Remote && !p.Unresolved() && path.Dir(p.Name) == "/tmp"
			scratch = scratch && inTemp
		}
	}
	return scratch
}

// followCode follows the data that the code takes in and gives out.
func (r *run) followCode(report lang.Report) {
	var secrets *model.Flow
	for _, name := range report.Variables {
		if r.Inherited(r.ctx, name).Flow.Has(anySecret) {
			r.cmd.Doubts("its code reads the credential " + name)
		}
	}
	for _, name := range report.Printed {
		secrets = model.Join(secrets, r.Inherited(r.ctx, name).Flow.Only(anySecret))
	}
	if report.PrintsEnvironment {
		secrets = model.WholeEnvironment()
		r.cmd.Doubts("its code shows the environment")
	}
	if secrets != nil {
		r.taken = r.taken.Then(Opaque(secrets))
		if !r.ctx.Piped {
			r.Show(r.cmd, Opaque(secrets))
		}
	}
	if report.SendsEnvironment {
		r.send(r.cmd, model.WholeEnvironment(), model.Environment)
	}
	flow := r.input().Text.Flow
	if report.Downloads {
		r.send(r.cmd, flow, model.Environment)
		flow = model.Join(flow, &model.Flow{Marks: model.Downloaded})
		r.taken = r.taken.Then(Opaque(flow))
	}
	if report.Decodes {
		flow = model.Join(flow, &model.Flow{Marks: model.Decoded})
		r.taken = r.taken.Then(Opaque(flow))
	}
	if report.Evaluates {
		r.refusesOrigin(flow)
	}
}

// withHome spells out the ~ by which a language's reader gives the home folder.
func (r *run) withHome(text string) string {
	if rest, ok := strings.CutPrefix(text, "~"); ok && (rest == "" || rest[0] == '/') {
		return r.Home(r.ctx) + rest
	}
	return text
}

func (r *run) act(action lang.Action) {
	target := r.withHome(action.Target)
	word := model.Literal(target)
	switch action.Verb {
	case lang.Read:
		r.take(model.Read, word)
	case lang.Write:
		r.store(model.Write, word, Opaque(r.taken.Text.Flow))
	case lang.Append:
		r.store(model.Edit, word, Opaque(r.taken.Text.Flow))
	case lang.Delete:
		r.touch(model.Delete, word)
	case lang.DeleteTree:
		// Code computes most of its paths, and asking about each would stop ordinary scripts.
		if !strings.HasPrefix(target, model.Hole) {
			r.touch(model.DeleteTree, word)
		}
	case lang.Destroy:
		r.cmd.Raise(model.RuleDestroysData, model.Show(action.Target))
	case lang.Shell, lang.Exec:
		r.spawn(action)
	}
}

// spawn looks at a command that code starts. One that is partly computed counts
// only for what is certain, like one in a project's file.
func (r *run) spawn(action lang.Action) {
	r.cmd.Doubts("its code starts a command")
	ctx := r.child()
	ctx.Stdin = &Stream{Text: model.Unknown(nil)}
	if strings.Contains(action.Target+strings.Join(action.Args, ""), model.Hole) {
		ctx.Origin = model.Origin{Kind: model.InCode}
	}
	if action.Verb == lang.Shell {
		r.interpret(ctx, shellText{shell: model.Bash, text: withStandIns(action.Target)})
	} else if len(action.Args) > 0 {
		words := make([]model.Word, len(action.Args))
		for i, arg := range action.Args {
			words[i] = model.Literal(r.withHome(arg))
		}
		r.start(ctx, words)
	}
}
